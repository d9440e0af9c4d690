"""Keys and values as people type them, turned into what the strict models take."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from rules.custom.sections import Keys, by_name
from rules.custom.source import MOST_KEYS, Source, shown
from rules.custom.spelling import fold, new_id, suggest
from rules.errors import Place, RuleError, refusal
from rules.fields import Key
from rules.model import Json
from rules.words import listed

YES = ("true", "yes", "y", "x", "1", "on", "✓", "✔", "да", "так", "истина")
NO = ("false", "no", "n", "0", "off", "", "нет", "ні", "ложь")
SYNONYMS = {"hidden": "hide", "armour": "armor", "note": "notes", "description": "notes"}
SAID = {"nodamage": "none", "meters": "metres"}
AT_THE_TOP = ("title", "credit", "game", "version")

WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?")
SCIENTIFIC = re.compile(r"[0-9](\.[0-9]+)?[Ee]\+?0?[0-9]")  # as a spreadsheet may format a number
CONTROL = re.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\ud800-\\udfff]")
DIE = re.compile(r"(?:1?[dдкk])?([0-9]{1,3})")


def spellings(among: Keys, synonyms: Mapping[str, str] = {}) -> dict[str, str]:
    """Each key's name by every word for it: the name itself, its label and its synonyms."""
    common = {word: name for word, name in SYNONYMS.items() if name in among}
    labels = {key.label.lower(): name for name, key in among.items() if key.label}
    return {name: name for name in among} | common | labels | dict(synonyms) | {n: n for n in among}


@lru_cache(100)
def _folded(words: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {fold(word): name for word, name in words}


class Tidier:
    """Reads a source's tables. What it can't read is reported, and left out.

    `data` is the pack so far, in which a name finds the entry that it refers to.
    """

    def __init__(self, source: Source, data: Json) -> None:
        self.source, self.data = source, data

    def table(self, place: Place, typed: Json, among: Keys) -> Json:
        return self.values(place, self.keys(place, typed, spellings(among)), among)

    def keys(self, place: Place, typed: Json, words: dict[str, str]) -> Json:
        """The same values, under the models' own names for their keys."""
        source = self.source
        if len(typed) > MOST_KEYS:
            raise source.stop("too-many-keys", f"there are over {MOST_KEYS} keys here", *place)
        found: Json = {}
        spelt: dict[str, str] = {}
        for word, value in typed.items():
            name, at = (
                words.get(word) or _folded(tuple(words.items())).get(fold(word)),
                (*place, word),
            )
            if name in spelt:
                source.refuse("used-twice", f"says the same as {shown(spelt[name])}; keep one", *at)
            elif name:
                found[name], spelt[name] = value, word
                if at in source.lines:
                    source.lines[*place, name] = source.lines[at]
            elif place and fold(word) in AT_THE_TOP:
                text = "move this line to the top, above the first [heading]"
                source.refuse("misplaced", text, *at)
            elif word != "origin":  # a copy of a built-in entry has one, but it isn't the referee's
                source.refuse(
                    "unknown-key", suggest(word, words, dict.fromkeys(words.values())), *at
                )
        return found

    def values(self, place: Place, table: Json, among: Keys) -> Json:
        tidied = {}
        for name, value in table.items():
            try:
                tidied[name] = self._value((*place, name), value, among[name])
            except RuleError as error:
                self.source.refuse(error.id, str(error), *place, name)
        return tidied

    def _value(self, place: Place, value: Any, key: Key, refers_to: str = "") -> Any:
        """What is still wrong afterwards is the models' to refuse."""
        if isinstance(value, str):
            value = unicodedata.normalize("NFC", value[:10_000]).strip()
        if value == "" and key.optional:
            return None
        if key.kind == "list":
            items = _items(value, key)
            return [self._value((*place, at), one, key.item(), key.source) for at, one in items]
        if key.kind == "group":
            return self._group(place, value, key)
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            return value
        if not isinstance(value, str) and not abs(value) < 1e9:
            raise refusal("too-big", "this number is far too big")
        if isinstance(value, float) and key.shape.get("type") == "string":
            raise refusal("wrong-value", "put this in quotes")
        if (key.source or refers_to) and "expects" in key.shape and value != "":
            # A name that nothing has is still an id, for the pack to say that it lacks.
            named = self._names[key.source or refers_to]
            return named.get(fold(str(value))) or new_id(str(value))
        named = self._names.get(key.source, {})
        return named.get(fold(str(value))) or plain_value(str(value), key)

    def _group(self, place: Place, value: Any, key: Key) -> Any:
        """A name alone stands for a group that needs no more, such as a carried weapon."""
        needed = [part for part in key.parts() if part.required]
        if isinstance(value, str) and len(needed) == 1 and needed[0].source:
            value = {needed[0].name: value}
        return self.table(place, value, by_name(key.parts())) if isinstance(value, dict) else value

    @cached_property
    def _names(self) -> dict[str, dict[str, str]]:
        lists = {name: part for name, part in self.data.items() if isinstance(part, list)}
        return {name: ids_by_name(entries) for name, entries in lists.items()}


def ids_by_name(entries: Iterable[Json]) -> dict[str, str]:
    """Each entry's id, by its folded name and id. Of two with one name, the later has it."""
    named = [entry for entry in entries if isinstance(entry, dict) and "id" in entry]
    return {fold(entry[by]): entry["id"] for by in ("id", "name") for entry in named}


def plain_value(text: str, key: Key) -> object:
    if key.kind == "die":
        return read_die(text, key.shape["enum"])
    if key.kind in ("whole", "number"):
        return key.tidy(str(whole(text)))
    if key.kind in ("flag", "choice"):
        return _choice(text, key)
    if key.kind == "dice":
        return key.tidy("".join(text.replace("−", "-").split()))
    if "expects" in key.shape:  # an id
        return "-".join(text.lower().replace("_", " ").split())
    text = " ".join(text.split()) if key.kind == "line" else "\n".join(text.splitlines())
    if control := CONTROL.search(text):
        code = f"U+{ord(control[0]):04X}"
        raise refusal("invisible", f"holds an invisible character ({code}); type it again")
    return text


def whole(text: str) -> int | str:
    """The text itself, if it is no whole number."""
    plain = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text))
    number = WHOLE.fullmatch(str(float(plain)) if SCIENTIFIC.fullmatch(plain) else plain)
    return int(number[1]) if number else text


def read_die(text: str, sides: list[int]) -> int:
    die = DIE.fullmatch("".join(str(whole(text)).lower().split()))
    if die and int(die[1]) in sides:
        return int(die[1])
    dice = listed([f"d{number}" for number in sides], "or")
    raise refusal("wrong-value", f"“{shown(text)}” can't be rolled here; give one die: {dice}")


def _items(value: Any, key: Key) -> Iterable[tuple[int, Any]]:
    if isinstance(value, str):
        breaks = r"[,;\s]" if key.item().kind in ("whole", "die") else "[,;\n]"
        value = [part for part in re.split(breaks, value) if part.strip()]
    items = value if isinstance(value, list) else [value]
    return enumerate(items[: int(key.most or MOST_KEYS) + 1])


def _choice(text: str, key: Key) -> object:
    """A choice by its value, or by the label that a form or a ruling shows for it."""
    word, labels = fold(text).removesuffix("."), dict(key.choices())
    values = list(labels) if key.kind == "choice" else [True, False]
    for value in values:
        said = key.shape.get("says", {}).get(str(value).lower(), [])[:1]
        names = [str(value), labels.get(value, str(value)), *said]
        if word in map(fold, names) or SAID.get(word) == value:
            return value
    if "const" in key.shape:
        return whole(text)
    if key.kind == "choice":
        hint = suggest(text, [str(value) for value in values])
        raise refusal("wrong-value", f"there is no “{shown(text)}”; {hint}")
    if word not in YES + NO:
        raise refusal("wrong-value", f"“{shown(text)}” must be yes or no")
    return word in YES
