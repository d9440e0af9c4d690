"""`pointman build`."""

import argparse
import shutil
from pathlib import Path

from pointman.cli import pack_for
from printables import defaults
from rules.games import GAMES
from web import site
from web.hosts.embed import build as embed
from web.hosts.roll20 import build as roll20
from web.hosts.tabletop import build as tabletops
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
    # The paper goes first: it may refuse a name, and then nothing has been replaced.
    printed = defaults.write(out / "print", packs, address or None)
    site.write_print_index(out / "print", printed)
    site.write(out, packs, address)
    for adapter in (embed.write, roll20.write, tabletops.write):
        adapter(out, packs, address)
    workshop.write(out / "site", packs, site.single_template())
    shutil.copytree(out / "print", out / "site/print", dirs_exist_ok=True)
    print(f"Open      {out / 'pointman.html'}")
    print(f"Print     {out / 'print'}")
    print(f"Publish   {out / 'site'}")
    print(f"Foundry   {out / 'foundry/pointman.zip'}")
