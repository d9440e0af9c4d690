"""`pointman build`."""

import argparse
from pathlib import Path

from pointman.cli import pack_for
from pointman.output import replace_build
from printables import defaults
from rules.games import GAMES
from web import build, site
from web.workshop import build as workshop


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist"
    )
    parser.add_argument(
        "--site", metavar="URL", help="where the site will live, for QR codes and links"
    )


def run(arguments: argparse.Namespace) -> None:
    out, packs = arguments.out, [pack_for(game, arguments) for game in GAMES]
    address = arguments.site.removesuffix("index.html").rstrip("/") + "/" if arguments.site else ""
    edition = build.edition(packs, address)
    printed = defaults.ready_set(packs, address or None)
    replace_build(out, site.files(edition, printed, workshop.files(edition)))
    print(f"Open      {out / 'pointman.html'}")
    print(f"Print     {out / 'print'}")
    print(f"Publish   {out / 'site'}")
    print(f"Foundry   {out / 'foundry/pointman.zip'}")
