"""`pointman print`."""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any, get_args

from pointman.packs import pack_for
from printables import Options, character_sheets, documents
from printables.cards.deck import Deck
from printables.cards.imposition import Progress
from printables.files import write_all
from printables.options import Part
from rules.errors import refusal
from rules.games import GAMES, Pack
from rules.model import check
from rules.words import count, listed

PICTURES = ("png", "tts")
PARTS = get_args(Part) + PICTURES
CHOICES = {
    "paper": "the paper's size",
    "size": "the cards' size; euro is 63 x 88 mm",
    "theme": "outline saves ink",
    "layout": "fold puts each back beside its front; shop is one face a page, with bleed",
    "backs": "print backs, for paper that flips on this edge",
}
MOST_LISTED = 24


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{listed(PARTS, 'or')} (default: the first four)")
    add("--game", choices=GAMES, help="default: both")
    add("--out", type=Path, default=Path("dist/print"), metavar="DIR", help="default: dist/print")
    for key, meaning in CHOICES.items():
        field = Options.model_fields[key]
        said = f"{meaning} (default: {field.default})"
        add(f"--{key}", choices=get_args(field.annotation), default=field.default, help=said)
    add("--cards", metavar="IDS", help="which cards and how many, such as range,12-gauge:4")
    add("--copies", type=int, default=1, metavar="N", help="of every chosen card, up to 99")
    add("--list", action="store_true", help="list the cards' ids, and print nothing")
    offset = "move the backs by so many millimetres, up to 10"
    add("--offset", type=float, nargs=2, default=[0, 0], metavar=("RIGHT", "DOWN"), help=offset)
    add("--site", metavar="URL", help="the widget's address, for the weapon sheets' QR codes")
    add("--fight", type=Path, metavar="FILE", help="print a sheet for each character of a save")


def run(arguments: argparse.Namespace) -> None:
    options, progress, files = _options(arguments), _progress(), {}
    if arguments.fight:
        if arguments.parts or arguments.pack or arguments.cards or arguments.game:
            raise refusal("A fight has its own pack, so give no part, --game, --cards or --pack.")
        files = character_sheets(_fight(arguments.fight), options, progress)
    elif arguments.list:
        for pack, _ in _jobs(arguments, options):
            print(pack.title)
            for key, title in Deck(pack, options).titles():
                print(f"  {key:14} {title}")
        return
    else:
        for pack, own in _jobs(arguments, options):
            files |= documents(pack, own, progress)
            if set(arguments.parts) & set(PICTURES):
                files |= _pictures(pack, own, arguments.parts, progress)
    if not files:
        raise refusal("There is nothing to print: no weapon is among the chosen cards.")
    written = write_all(arguments.out, files)
    print(*written[:MOST_LISTED], sep="\n")
    if len(written) > MOST_LISTED:
        print(f"and {count(len(written) - MOST_LISTED, 'more file')} in {arguments.out}")


def _options(arguments: argparse.Namespace) -> Options:
    asked = {key: getattr(arguments, key) for key in (*CHOICES, "copies", "site")}
    asked["offset_right"], asked["offset_down"] = arguments.offset
    for name in arguments.parts:
        if name not in PARTS:
            raise refusal(f"There is no part “{name}”. The choices are {listed(PARTS)}.")
    if arguments.cards is not None:
        asked["cards"] = [pick.strip() for pick in arguments.cards.split(",")]
        asked["parts"] = ["cards"]
    if arguments.parts:
        asked["parts"] = sorted(set(arguments.parts) - set(PICTURES))
    return check(Options, asked)


def _jobs(arguments: argparse.Namespace, options: Options) -> list[tuple[Pack, Options]]:
    """Each game, with its share of the chosen cards."""
    packs = [pack_for(game, arguments) for game in ([arguments.game] if arguments.game else GAMES)]
    if not options.cards or len(packs) == 1:
        return [(pack, options) for pack in packs]
    shares = [Deck(pack, options).known_picks() for pack in packs]
    for pick in set(options.cards).difference(*shares):
        raise refusal(f"neither game has “{pick}”; `pointman print --list` shows them", "cards")
    return [(pack, options.but(cards=share)) for pack, share in zip(packs, shares) if share]


def _pictures(
    pack: Pack, options: Options, parts: list[str], progress: Progress
) -> dict[str, bytes]:
    from printables.cards.images import card_pngs, tabletop_sheets

    files = card_pngs(pack, options, progress) if "png" in parts else {}
    return files | (tabletop_sheets(pack, options, progress) if "tts" in parts else {})


def _fight(path: Path) -> Any:
    from rules.saves import MOST_BYTES, read_save

    with path.open("rb") as file:
        text = file.read(MOST_BYTES + 1)
    if len(text) > MOST_BYTES:
        raise refusal(f"{path} is over {MOST_BYTES // 10**6} MB, too large for a saved fight.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise refusal(f"{path} is not a saved Pointman fight: it isn't JSON.") from None
    return read_save(data)[0]


def _progress() -> Progress:
    """A line a second, so that short jobs say nothing."""
    spoke = time.monotonic()

    def report(what: str, done: int, total: int) -> None:
        nonlocal spoke
        if time.monotonic() - spoke >= 1:
            spoke = time.monotonic()
            print(f"{what}: {done} of {total}", file=sys.stderr, flush=True)

    return report
