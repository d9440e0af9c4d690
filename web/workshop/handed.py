"""What the widget's Print hands over in a link. It is printed as it is, and never stored."""

import zlib
from base64 import urlsafe_b64decode
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qs

from pydantic import Field

from rules.characters import Character, fitted
from rules.errors import RuleError, refusal
from rules.fight.actions import fights_of
from rules.games import game_of, read_pack
from rules.model import Json, Model, Text, check
from rules.packs import Pack, with_rulings
from rules.versions import Format
from web.workshop.stored import MOST_CHARACTERS, parse

MOST_PEOPLE = 500
GZIP = 31
LINK = Format("link")


class Link(Model):
    version: int = Field(ge=1, le=1000)
    pack: Json
    party: list[Json] = Field(default=[], max_length=MOST_PEOPLE)
    foes: list[Json] = Field(default=[], max_length=MOST_PEOPLE)
    title: Text = ""


class Handed(NamedTuple):
    pack: Pack
    party: list[Character] = []
    foes: list[Character] = []
    title: str = ""


def read_link(fragment: str, packs: Mapping[str, Pack]) -> Handed | None:
    """None if the link isn't Print's. The first release's has only rulings, for one of `packs`."""
    asked = {key: values[-1] for key, values in parse_qs(fragment).items()}
    try:
        if "print" in asked:
            return _handed(check(Link, LINK.upgrade(parse(_unpacked(asked["print"])))))
        if "game" in asked:
            given = parse(asked.get("rulings", "{}"))
            if not isinstance(given, dict):
                raise refusal("wrong-value", "Its rulings are damaged.")
            return Handed(with_rulings(packs[game_of(asked).id], given))
    except RuleError as error:
        raise refusal(error.id, f"Print's link couldn't be read. {error}") from None
    return None


def _unpacked(packed: str) -> bytes:
    inflater = zlib.decompressobj(GZIP)
    try:
        text = inflater.decompress(urlsafe_b64decode(f"{packed}=="), MOST_CHARACTERS)
    except (ValueError, zlib.error):
        text = b""
    if not inflater.eof:
        raise refusal("damaged", "It is cut short or too long. Press Print again.")
    return text


def _handed(link: Link) -> Handed:
    pack = read_pack(link.pack)

    def people(among: list[Json]) -> list[Character]:
        return [fitted(pack, check(fights_of(pack.game).character, one)) for one in among]

    return Handed(pack, people(link.party), people(link.foes), link.title)
