"""`pointman check`."""

import argparse
import sys
from pathlib import Path

from printables import unprintable
from rules.custom import PackError, load
from rules.custom.source import Named
from rules.errors import refusal
from rules.words import count, listed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help="TOML or CSV, in order")


def run(arguments: argparse.Namespace) -> None:
    paths = arguments.pack + arguments.files
    if not paths:
        raise refusal("no-file", "name a file to check, as in: pointman check my-guns.toml")
    try:
        packs, sources = load(paths)
    except PackError as error:
        sys.exit(f"{error}\n{count(len(error.lines), 'problem')} to fix.")
    for source in sources:
        verdict = "a {} pack, with rows left out" if source.left_out else "a good {} pack"
        print(f"{source.name}: {verdict.format(source.game)}.")
        for happened, entries in source.tally.items():
            print(f"  It {happened} {listed([_with_id(entry) for entry in entries])}.")
        for notice in source.notices:
            print(notice)
    for pack in packs.values():
        for notice in unprintable(pack):
            print(notice)
    if left_out := sum(len(source.left_out) for source in sources):
        sys.exit(f"{count(left_out, 'row')} to fix. The rest can be played.")


def _with_id(entry: Named) -> str:
    """Commands take the id, so it is given where the name doesn't show it."""
    return entry.name if entry.name.lower() == entry.id else f"{entry.name} ({entry.id})"
