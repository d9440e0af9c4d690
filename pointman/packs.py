"""The packs that a command works with."""

import argparse
import sys

from rules.builtin import builtin_pack
from rules.packs import Pack


def pack_for(game: str, arguments: argparse.Namespace) -> Pack:
    """The game's pack, with any --pack files laid over it."""
    if not arguments.pack:
        return builtin_pack(game)
    from rules.custom import load  # a roll without a pack doesn't wait for it

    packs, sources = load(arguments.pack)
    for source in sources:
        if source.game == game:
            for notice in source.notices:
                print(f"pointman: {notice}", file=sys.stderr)
    return packs[game]
