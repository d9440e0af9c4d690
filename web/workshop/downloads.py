"""The files that the workshop makes."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import NamedTuple, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import printables
from printables import Options
from printables.cards.imposition import Progress
from rules.custom import MOST_BYTES, Homebrew
from rules.custom.spelling import new_id
from rules.errors import refusal
from rules.packs import Pack
from web.edition import Edition, Files, this_minute
from web.workshop.handed import Handed

# Gives files of the site, by their paths in it.
Fetch: TypeAlias = Callable[[Sequence[str]], Files]

TEMPLATES = "workshop/runtime/templates.zip"
COMPRESSED = (".zip", ".pdf", ".png", ".woff2")
PEOPLE_PARTS = {"party-cards": "party cards", "characters": "character sheets", "foes": "foes"}


class Site(NamedTuple):
    """The site that the workshop is part of. `files` lists those that a copy of it needs."""

    address: str
    files: list[str]
    fetch: Fetch

    def edition(self, packs: list[Pack], address: str) -> Edition:
        with ZipFile(BytesIO(self.fetch([TEMPLATES])[TEMPLATES])) as archive:
            templates = {name: archive.read(name) for name in archive.namelist()}
        return Edition(packs, address, templates)


class Download(NamedTuple):
    name: str
    content: bytes


def pdf(handed: Handed, part: str, options: Options, progress: Progress) -> Download:
    pack, party, foes, title = handed
    if part in PEOPLE_PARTS:
        party, foes = ([], foes) if part == "foes" else (party, [])
        made = printables.people_documents(pack, party, foes, options, progress, title)
        made = {name: one for name, one in made.items() if name.startswith(f"{pack.game}-{part}")}
    else:
        made = printables.documents(pack, options.but(parts=[part]), progress)
    if not made:
        raise refusal("nothing", "This game has no such pages.")
    return Download(*made.popitem())


def pack_file(homebrew: Homebrew) -> Download:
    from rules.custom import changes

    content, pack = changes.pack_file(homebrew).encode(), homebrew.pack
    if len(content) > MOST_BYTES:
        raise refusal("too-big", f"A pack file holds {MOST_BYTES:,} bytes. Shorten some notes.")
    return Download(f"{new_id(pack.title)}-{pack.game}.toml", content)


def single_file(site: Site, packs: list[Pack]) -> Download:
    """Its Print button leads back to this site."""
    from web import page  # The first card doesn't wait for the widget's code.

    return Download("pointman.html", page.single_file(site.edition(packs, site.address)).encode())


def whole_site(site: Site, packs: list[Pack], address: str, progress: Progress) -> Download:
    """The site as `pointman build` makes it, with its workshop, in one archive."""
    from web import site as built
    from web.workshop import page

    unchanged = site.fetch(site.files)
    edition = site.edition(packs, address)._replace(published=this_minute() if address else "")
    printed = []
    for done, pack in enumerate(packs):
        progress("site", done, len(packs) + 1)
        printed += printables.ready_set([pack], address or None)
    progress("site", len(packs), len(packs) + 1)
    made = built.files(edition, printed, page.files(edition, unchanged))
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for path, content in made.items():
            # What a build keeps beside its site, such as the single file, goes inside.
            name = path.removeprefix("site/")
            if name != path or f"site/{name}" not in made:
                how = ZIP_STORED if name.endswith(COMPRESSED) else ZIP_DEFLATED
                archive.writestr(name, content, how, compresslevel=1)
    return Download("pointman-site.zip", zipped.getvalue())
