"""A pack file."""

import re
import tomllib
from collections import Counter

from rules.builtin import game_ids
from rules.custom.reader import reader_of
from rules.custom.source import Source, shown
from rules.custom.spelling import fold, suggest
from rules.custom.values import whole
from rules.errors import Place, RuleError
from rules.games import GAMES
from rules.versions import Format
from rules.words import listed

MOST_DEPTH = 32

# tomllib's time grows with the square of a dotted key's length.
DEEP_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){%d}""" % MOST_DEPTH  # noqa: UP031
)
HEADING = re.compile(r"\s*+(\[\[?)\s*+([\w-]++)\s*+\]")
KEY = re.compile(r"""\s*+["']?([\w -]++)["']?\s*+=""")
TOO_DEEP = "the file is nested too deeply; a pack needs only headings, keys and plain lists"
ADVICE = {
    "Invalid value": 'text and dice need straight quotes, as in die = "d8"; true has small letters',
    "Cannot overwrite": "this key is given twice; is a [[heading]] missing above it?",
    "Cannot declare": "this heading is given twice; a list's entries take [[two brackets]]",
    "Illegal character": "is a closing quote missing?",
    "Unescaped": "write a backslash twice, or put the text in 'single quotes'",
}


def read_toml(name: str, text: str) -> Source:
    source, text = Source(name), text.replace("\r\n", "\n").replace("\r", "\n")
    if DEEP_KEY.search(text):
        raise source.stop("too-deep", TOO_DEEP)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = _advice(str(error), text)
        raise source.stop("not-toml", f"{str(error)[-200:]}: {advice}") from None
    except RecursionError:
        raise source.stop("too-deep", TOO_DEEP) from None
    except ValueError:
        raise source.stop("too-big", "a number in the file is far too big") from None
    return identified(Source(name, data=data, lines=_lines(text)))


def identified(source: Source) -> Source:
    """A pack file's data with its game known, and brought up to the present version."""
    spelt = {fold(key): key for key in source.data}
    game = source.data.get(spelt.get("game", ""))
    if not isinstance(game, str):
        lines = listed([f'game = "{one}"' for one in game_ids()], "or")
        raise source.stop("missing", f"start the file with {lines}", "game")
    if fold(game) not in game_ids():
        text = f"there is no “{shown(game)}”; {suggest(game, game_ids())}"
        raise source.stop("wrong-value", text, "game")
    source.game = fold(game)
    version = whole(str(source.data.pop(spelt.get("version", "version"), 1)))
    steps = [reader_of(source.game).upgrade][: GAMES[source.game].pack_format().version - 1]
    try:
        source.data = Format("pack", *steps).upgrade(source.data | {"version": version})
    except RuleError as error:
        raise source.stop(error.id, error.faults[0].text, "version") from None
    return source


def _advice(error: str, text: str) -> str:
    at = re.search(r"at line (\d+), column (\d+)\)$", error)
    if at and text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :].startswith("\xa0"):
        return "this is a no-break space, as copied from a web page; type a plain one"
    tips = (tip for start, tip in ADVICE.items() if error.startswith(start))
    return next(tips, 'a line is a [heading], a # comment, or key = "value"')


def _lines(text: str) -> dict[Place, int]:
    """Where each heading and key stands, which tomllib doesn't tell."""
    lines: dict[Place, int] = {}
    seen: Counter[str] = Counter()
    table: Place = ()
    for number, line in enumerate(text.split("\n"), 1):
        if heading := HEADING.match(line):
            name = heading[2].lower()
            table = (name, seen[name]) if heading[1] == "[[" else (name,)
            seen[name] += 1
            lines.setdefault((heading[2],), number)
            lines.setdefault(table, number)
        elif key := KEY.match(line):
            lines.setdefault((*table, key[1].strip()), number)
    return lines
