"""Adding, changing and hiding the entries of one list, such as the weapons."""

import re
from typing import Any

from rules.custom.homebrew import by_id, stock_data
from rules.custom.reader import reader_of
from rules.custom.sections import Section
from rules.custom.source import Named, Source, shown
from rules.custom.spelling import fold, nearest, new_id, suggest
from rules.custom.values import Tidier, ids_by_name, spellings
from rules.errors import Fault, Place, RuleError
from rules.model import Json, check
from rules.words import listed


def checked(
    source: Source, place: Place, section: Section, table: Json, stock: Json
) -> Json | None:
    """The table checked, and marked as the referee's unless it is the built-in one."""
    try:
        new = check(section.model, table).model_dump()
    except RuleError as error:
        # A key that was misspelt or unreadable is reported already, and so is an id's name.
        words = spellings(section.keys)
        typed = [str(key) for fault in source.faults_at(place) for key in fault.place[len(place) :]]
        reported = {words.get(word) or words.get(nearest(word, words) or "") for word in typed}
        reported |= {"id", "die"} if "damage" in reported else {"id"}
        for fault in error.faults:
            if fault.id != "missing" or fault.place[0] not in reported:
                source.add(_in_plain_words(fault, section).within(*place))
        return None
    if "origin" not in new:
        return new
    return stock if new | {"origin": stock.get("origin")} == stock else new | {"origin": "custom"}


def _in_plain_words(fault: Fault, section: Section) -> Fault:
    """The models speak of a die by its sides, and of a name by its length."""
    key = section.keys.get(str(fault.place[0])) if len(fault.place) == 1 else None
    if key and key.kind == "die" and fault.id == "missing":
        return Fault(fault.id, "missing; give one die, such as d8", *fault.place)
    if key and key.name == "name" and fault.id == "missing":
        return Fault(fault.id, "missing; give it a name", *fault.place)
    return fault


class Entries:
    """One list, as a source changes it. An entry is known by its id, or else by its name."""

    def __init__(self, tidier: Tidier, section: Section, hidden: set[str]) -> None:
        self.tidier, self.source, self.section = tidier, tidier.source, section
        self.reader = reader_of(self.source.game) if section.name == "weapons" else None
        self.stock = by_id(stock_data(self.source.game)[section.name])
        self.earlier = by_id(tidier.data[section.name])
        self.entries, self.hidden = dict(self.earlier), hidden
        self.ids = ids_by_name(self.earlier.values())
        self.given: dict[str, Json] = {}  # what the source says of each, as it was typed
        self.places: dict[str, Place] = {}

    def merge(self, given: list[Any]) -> list[Json]:
        places = [(self.section.name, at) for at in range(len(given))]
        wanted = {
            place: typed
            for place, one in zip(places, given)
            if place[1] not in self.source.left_out
            and (typed := self._keyed(place, one)) is not None
        }
        taken = set(self.earlier) | {typed["id"] for typed in wanted.values() if "id" in typed}
        for typed in wanted.values():
            self._identify(typed, taken)
        for place, typed in wanted.items():
            self._apply(place, typed)
        return list(self.entries.values())

    def _keyed(self, place: Place, given: Any) -> Json | None:
        """Under the model's names for its keys, with those that say which entry it is tidied."""
        if not isinstance(given, dict):
            text = f"start each entry with [[{place[0]}]], and put keys under it"
            self.source.refuse("wrong-value", text, *place)
            return None
        words = self.reader.words if self.reader else spellings(self.section.keys)
        typed = self.tidier.keys(place, given, words)
        kinds = {"id": str, "name": str, "hide": bool}
        which = {key: typed.pop(key) for key in kinds if key in typed}
        tidied = self.tidier.values(place, which, self.section.keys)
        for key, value in tidied.items():
            if not isinstance(value, kinds[key]):
                wanted = "true or false" if key == "hide" else "text, in quotes"
                self.source.refuse("wrong-value", f"must be {wanted}", *place, key)
                return None
        return tidied | typed

    def _identify(self, typed: Json, taken: set[str]) -> None:
        if "id" not in typed and "name" in typed:
            name = fold(typed["name"])
            typed["id"] = self.ids[name] = self.ids.get(name) or new_id(typed["name"], taken)
            taken.add(typed["id"])
            if typed["id"] in self.earlier:
                typed["name"] = self.earlier[typed["id"]]["name"]  # it only said which one
        self.given.setdefault(typed.get("id", ""), typed)

    def _find(self, name: str) -> Json | None:
        id = self.ids.get(fold(name), "")
        if id in self.places:
            return self.entries.get(id)
        return self.earlier.get(id, {}) | self.given.get(id, {}) if id else None

    def _apply(self, place: Place, typed: Json) -> None:
        source, id, hide = self.source, typed.get("id", ""), typed.pop("hide", False)
        if id in self.places:
            text = (
                f"“{shown(typed.get('name') or id)}” is used twice; give one of them another name"
            )
            source.refuse("used-twice", text, *place)
            return
        was = self.earlier.get(id, {})
        if not was and hide and not typed.keys() - {"id", "name"}:
            text = suggest(
                (typed.get("name") or id), [one["name"] for one in self.earlier.values()]
            )
            source.refuse("not-among", f"there is no such entry to hide; {text}", *place)
            return
        if id:
            self.places[id] = place
        table, new = self._table(place, dict(typed), was), None
        if table is not None:
            new = checked(source, place, self.section, table, self.stock.get(id, {}))
        if new is None:
            if not was:
                self._blame_the_name(place, typed)
            return
        seen = bool(was) and id not in self.hidden
        self.entries[id] = new
        (self.hidden.add if hide else self.hidden.discard)(id)
        if seen if hide else not seen or new != was:
            happened = "hides" if hide else "changes" if seen else "adds"
            source.tally.setdefault(happened, []).append(Named(id, new["name"]))

    def _table(self, place: Place, typed: Json, was: Json) -> Json | None:
        """The whole entry, still to be checked."""
        if not self.reader:
            return was | self.tidier.values(place, typed, self.section.keys)
        try:
            typed = self.reader.weapon(typed, was, self._find)
        except RuleError as error:
            if not self.source.faults_at(place):
                self.source.add(error.faults[0].within(*place))
            return None
        changes = self.tidier.values(place, typed, self.section.keys)
        new = not was or self.reader.replaces(changes, was)
        if self.source.columns:
            changes = self.reader.listed_weapon(changes, new, self.source.remark)
        if not new:
            return was | changes
        if was.get("id") in self.stock:
            text = "A built-in weapon gives way to {}, in stock foes' hands too. Rename yours to keep both."
            self.source.remark(text, (was | changes)["name"])
        return {key: was[key] for key in ("id", "name") if key in was} | changes

    def _blame_the_name(self, place: Place, typed: Json) -> None:
        """An entry with too little to be a new one may misspell a built-in one."""
        by, faults = "name" if "name" in typed else "id", self.source.faults_at(place)
        if by in typed and faults and all(fault.id == "missing" for fault in faults):
            close = nearest(typed[by], [entry[by] for entry in self.stock.values()], 0.8)
            needs = listed([self.source.heading(str(fault.place[-1])) for fault in faults])
            # A 16-gauge is no slip for a 12-gauge.
            if close and re.findall(r"\d", close) == re.findall(r"\d", typed[by]):
                self.source.withdraw(place)
                text = f"did you mean {close}? If this one is new, give its {needs}"
                self.source.refuse("not-among", text, *place)
