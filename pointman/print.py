"""`pointman print`."""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import get_args

from pointman.packs import pack_for
from printables import Options, documents, people_documents, unprintable
from printables.cards.deck import Deck
from printables.cards.imposition import Progress
from printables.files import write_all
from printables.options import Part
from rules.errors import refusal
from rules.games import every_game
from rules.model import Model, check
from rules.packs import Pack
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
MOST_FIGHT_BYTES = 20_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{listed(PARTS, 'or')} (default: the first five)")
    add("--game", choices=[game.id for game in every_game()], help="default: all")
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
    add("--site", metavar="URL", help="the widget's address, for QR codes")
    add("--fight", type=Path, metavar="FILE", help="print a saved fight's party and foes")


def run(arguments: argparse.Namespace) -> None:
    options, progress, files = _options(arguments), _progress(), {}
    if arguments.fight:
        if arguments.parts or arguments.pack or arguments.cards or arguments.game:
            why = "A fight has its own pack, so give no part, --game, --cards or --pack."
            raise refusal("fight-and-pack", why)
        files = _people(arguments.fight, options, progress)
    elif arguments.list:
        for pack, _ in _jobs(arguments, options):
            print(pack.title)
            for key, title in Deck(pack, options).titles():
                print(f"  {key:14} {title}")
        return
    else:
        for pack, own in _jobs(arguments, options):
            _report_unprintable(pack)
            files |= documents(pack, own, progress)
            if set(arguments.parts) & set(PICTURES):
                files |= _pictures(pack, own, arguments.parts, progress)
    if not files:
        raise refusal("nothing-to-print", f"There is nothing to print: {_why_nothing(options)}.")
    written = write_all(arguments.out, files)
    print(*written[:MOST_LISTED], sep="\n")
    if len(written) > MOST_LISTED:
        print(f"and {count(len(written) - MOST_LISTED, 'more file')} in {arguments.out}")


def _why_nothing(options: Options) -> str:
    return "no weapon is among the chosen cards" if options.cards else "the game has no such part"


def _report_unprintable(source: Model) -> None:
    for notice in unprintable(source):
        print(f"pointman: {notice}", file=sys.stderr)


def _options(arguments: argparse.Namespace) -> Options:
    asked = {key: getattr(arguments, key) for key in (*CHOICES, "copies", "site")}
    asked["offset_right"], asked["offset_down"] = arguments.offset
    for name in arguments.parts:
        if name not in PARTS:
            raise refusal("no-part", f"There is no part “{name}”. The choices are {listed(PARTS)}.")
    if arguments.cards is not None:
        asked["cards"] = [pick.strip() for pick in arguments.cards.split(",")]
        asked["parts"] = ["cards"]
    if arguments.parts:
        asked["parts"] = sorted(set(arguments.parts) - set(PICTURES))
    return check(Options, asked)


def _jobs(arguments: argparse.Namespace, options: Options) -> list[tuple[Pack, Options]]:
    """Each game, with its share of the chosen cards."""
    games = [game.id for game in every_game() if arguments.game in (None, game.id)]
    packs = [pack_for(game, arguments) for game in games]
    if not options.cards or len(packs) == 1:
        return [(pack, options) for pack in packs]
    shares = [Deck(pack, options).known_picks() for pack in packs]
    for pick in set(options.cards).difference(*shares):
        why = f"no game has “{pick}”; `pointman print --list` shows them"
        raise refusal("no-such-card", why, "cards")
    return [(pack, options.but(cards=share)) for pack, share in zip(packs, shares) if share]


def _pictures(
    pack: Pack, options: Options, parts: list[str], progress: Progress
) -> dict[str, bytes]:
    from printables.cards.images import card_pngs, tabletop_sheets

    files = card_pngs(pack, options, progress) if "png" in parts else {}
    return files | (tabletop_sheets(pack, options, progress) if "tts" in parts else {})


def _people(path: Path, options: Options, progress: Progress) -> dict[str, bytes]:
    from rules.saves import read_save

    with path.open("rb") as file:
        text = file.read(MOST_FIGHT_BYTES + 1)
    if len(text) > MOST_FIGHT_BYTES:
        limit = f"{MOST_FIGHT_BYTES // 10**6} MB"
        raise refusal("too-large", f"{path} is over {limit}, too large for a saved fight.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        why = f"{path} is not a saved Pointman fight: it isn't JSON."
        raise refusal("not-a-fight", why) from None
    fight = read_save(data)[0]
    _report_unprintable(fight)
    party = [one for one in fight.people if one.side == "friend"]
    foes = [one for one in fight.people if one.side == "foe"]
    return people_documents(fight.pack, party, foes, options, progress, fight.title)


def _progress() -> Progress:
    """A line a second, so that short jobs say nothing."""
    spoke = time.monotonic()

    def report(what: str, done: int, total: int) -> None:
        nonlocal spoke
        if time.monotonic() - spoke >= 1:
            spoke = time.monotonic()
            print(f"{what}: {done} of {total}", file=sys.stderr, flush=True)

    return report
