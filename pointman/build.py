"""`pointman build`."""

import argparse
import sys
from pathlib import Path

from pointman.output import replace_build
from pointman.packs import pack_for
from printables import ready_set, unprintable
from rules.address import site_address
from rules.games import every_game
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
    out, address = arguments.out, site_address(arguments.site) if arguments.site else ""
    packs = [pack_for(game.id, arguments) for game in every_game()]
    for notice in [notice for pack in packs for notice in unprintable(pack)]:
        print(f"pointman: {notice}", file=sys.stderr)
    edition = build.edition(packs, address)
    printed = ready_set(packs, address or None)
    replace_build(out, site.files(edition, printed, workshop.files(edition)))
    print(f"Open      {out / 'pointman.html'}")
    print(f"Print     {out / 'print'}")
    print(f"Publish   {out / 'site'}")
    print(f"Foundry   {out / 'foundry/pointman.zip'}")
