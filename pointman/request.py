"""A request from the command line: flags for people, or JSON for programs."""

import argparse
import json
import sys

from pointman.flags import PREFIX, add_flags, flags_of, value_of
from pointman.packs import pack_for
from rules.builtin import game_ids
from rules.errors import refusal
from rules.fields import Key, key_at
from rules.games import GAMES, game_of
from rules.model import Json
from rules.packs import Pack
from rules.paths import put
from rules.words import listed

MOST_BYTES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser, leave_out: list[str]) -> None:
    games = listed(game_ids(), "or")
    parser.usage = "%(prog)s GAME [flags]"
    parser.add_argument("game", metavar="GAME", help=f"{games}; or - to read JSON from input")
    parser.add_argument("--json", action="store_true", help="print the reply as JSON")
    parser.add_argument(
        "--ruling", action="append", default=[], metavar="NAME=VALUE", help="may be repeated"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="any key of a request by its path, such as bystanders.0.armor=1; may be repeated",
    )
    add_flags(parser, leave_out)


def request_and_pack(arguments: argparse.Namespace) -> tuple[Json, Pack]:
    request = _from_input() if arguments.game == "-" else {"game": arguments.game.lower()}
    game = game_of(request)
    pack = pack_for(game.id, arguments)
    choices = game.attacks().choices(pack)
    for path, text in _typed(game.id, arguments):
        put(request, path, value_of(text, _key(pack, path), choices))
    return request, pack


def _typed(game: str, arguments: argparse.Namespace) -> list[tuple[str, str]]:
    """Each path that was given a value, and the value's text."""
    flags, found = flags_of(game), []
    for name, text in vars(arguments).items():
        if name.startswith(PREFIX) and text is not None:
            name = name.removeprefix(PREFIX)
            found.append((flags[name][0] if name in flags else name, text))
    for pair in [f"rulings.{pair}" for pair in arguments.ruling] + arguments.set:
        path, equals, text = pair.partition("=")
        if not equals:
            raise refusal("no-value", "give a value after an equals sign", path)
        found.append((path.strip().replace("-", "_"), text))
    return found


def _key(pack: Pack, path: str) -> Key | None:
    if path.startswith("rulings."):
        return key_at(type(pack.rulings), path.removeprefix("rulings."))
    return key_at(GAMES[pack.game].attacks().request, path)


def _from_input() -> Json:
    if sys.stdin is None:
        raise refusal("no-input", "There is no input to read a request from.")
    data = sys.stdin.buffer.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise refusal("too-large", f"The request is over {MOST_BYTES:,} bytes.")
    try:
        request = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise refusal("not-json", f"The request is not JSON: {error}") from None
    if not isinstance(request, dict):
        raise refusal("wrong-value", "The request must be a JSON object.")
    return request
