"""Builds only as much as a test needs."""

from web import build, page


def write(out, *makers, packs=(), address=""):
    """The widget, with the files of any hosts' `build` modules: no PDFs and no workshop."""
    edition = build.edition(list(packs), address)
    for maker in (page, *makers):
        build.write(out, maker.files(edition))
    return out
