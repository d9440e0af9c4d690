"""One game's work in progress: a pack that always passes, and the values that don't yet."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from rules.custom import Homebrew, PackError, Source, lay
from rules.custom.homebrew import by_id, played, stock_data
from rules.custom.sections import references, sections
from rules.custom.spelling import fold, new_id
from rules.errors import Fault, refusal
from rules.fields import Key
from rules.model import Json, Model
from rules.packs import Pack
from web.ui.forms import edited

MOST_TYPED = 5000  # more than any field takes, and little enough to store


class Spot(NamedTuple):
    """A form. `at` counts hidden entries too, so it lasts while a name changes.

    The section "" is the top of the pack.
    """

    section: str
    at: int = 0


class Refused(NamedTuple):
    """What a form holds that its pack doesn't, by key, and why, by each control's path."""

    values: Json = {}
    why: dict[str, str] = {}


class Row(NamedTuple):
    entry: Json
    stock: Json | None  # None for the referee's own
    hidden: bool


@dataclass(frozen=True)
class Draft:
    homebrew: Homebrew
    refused: dict[Spot, Refused] = field(default_factory=dict)

    @property
    def pack(self) -> Pack:
        return self.homebrew.pack

    @cached_property
    def rows(self) -> dict[str, list[Row]]:
        """For each list: the built-in entries, hidden or not, and then the referee's own."""
        found, hidden = {}, self.homebrew.hidden
        for name, section in sections(self.pack.game).items():
            if section.named:
                stock = by_id(stock_data(self.pack.game)[name])
                entries = self.homebrew.data[name]
                found[name] = [
                    Row(e, stock.get(e["id"]), (name, e["id"]) in hidden) for e in entries
                ]
        return found

    def row(self, spot: Spot) -> Row:
        if spot.at >= len(self.rows[spot.section]):
            raise refusal("gone", "That entry is no longer there.")
        return self.rows[spot.section][spot.at]

    def spot_of(self, section: str, id: str) -> Spot | None:
        ids = [row.entry["id"] for row in self.rows[section]] if section in self.rows else [id]
        return Spot(section, ids.index(id)) if id in ids else None

    def id_at(self, spot: Spot) -> str:
        return str(self.row(spot).entry["id"]) if spot.section in self.rows else ""

    def model(self, section: str) -> type[Model]:
        return sections(self.pack.game)[section].model if section else type(self.pack)

    def shown(self, spot: Spot) -> Json:
        """What a form shows."""
        data = self.homebrew.data
        saved = self.row(spot).entry if spot.section in self.rows else data.get(spot.section, data)
        return saved | self.refused.get(spot, Refused()).values

    def edit(self, spot: Spot, path: str, how: str, *details: Any) -> "Draft":
        """A control's message, as web.ui.forms sends it."""
        typed = [one[:MOST_TYPED] if isinstance(one, str) else one for one in details]
        changes = edited(self.model(spot.section), self.shown(spot), self.pack, path, how, *typed)
        return self.enter(spot, self._for_new_kind(spot, changes) | changes)

    def enter(self, spot: Spot, changes: Json) -> "Draft":
        """A refused value stays on the form with its reason, and the pack keeps the last good one.

        Those that were refused are tried again, as some pass only together with the new one.
        """
        earlier = self.refused.get(spot, Refused())
        values, why, homebrew = earlier.values | changes, {}, self.homebrew
        trying = dict(values)
        if "name" in trying and self._name_is_taken(spot, trying["name"]):
            why["name"] = f"there is already one called “{trying.pop('name')}”"
        while trying:
            try:
                homebrew = self._with(spot, trying)
                break
            except PackError as error:
                blamed = {self._path(spot, fault): fault.text for fault in error.faults}
                blamed = _about(blamed, trying) or _about(
                    earlier.why, trying.keys() - changes.keys()
                )
                why |= blamed or dict.fromkeys(trying, error.faults[0].text)
            trying = {key: value for key, value in trying.items() if not _about(why, [key])}
        left = {key: value for key, value in values.items() if key not in trying}
        refused = self._refused_but(spot) | ({spot: Refused(left, why)} if left else {})
        return Draft(homebrew, refused)

    def add(self, like: Spot, name: str) -> "Draft":
        """A new entry, with the numbers of the one in hand and none of its words."""
        section, end = like.section, Spot(like.section, len(self.rows[like.section]))
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        free = next(one for one in numbered if not self._name_is_taken(end, one))
        keys = sections(self.pack.game)[section].keys
        copied = self.row(like).entry if self.rows[section] else {}
        entry = {key: copied[key] for key in keys if key in copied and not _is_prose(keys[key])}
        entry |= {"id": new_id(free, self._ids(section)), "name": free}
        return replace(self, homebrew=self._laid({section: [entry]}))

    def hide(self, spot: Spot, hidden: bool) -> "Draft":
        """It keeps its place and its edits."""
        return Draft(self._with(spot, {"hide": hidden}), self._refused_but(spot))

    def remove(self, spot: Spot) -> "Draft":
        gone = frozenset({(spot.section, self.id_at(spot))})
        hiding = self._with(spot, {"hide": True})
        data = played(self.pack.game, hiding.data, gone)
        return self.moved_to(Homebrew(hiding.pack, data, hiding.hidden - gone))

    def reset(self, spot: Spot) -> "Draft":
        return Draft(self._with(spot, self.row(spot).stock or {}), self._refused_but(spot))

    def moved_to(self, homebrew: Homebrew) -> "Draft":
        """With another pack. Refused values stay with their entries, which may have moved."""
        new = Draft(homebrew)
        for spot, refused in self.refused.items():
            moved = new.spot_of(spot.section, self.id_at(spot))
            if moved and (spot.section, self.id_at(spot)) not in homebrew.hidden:
                new = new.enter(moved, refused.values)
        return new

    def with_id_from_name(self, spot: Spot) -> "Draft":
        """Unless something refers to the id that it has."""
        game, data, (entry, stock, _) = self.pack.game, self.homebrew.data, self.row(spot)
        id = new_id(entry["name"], self._ids(spot.section) - {entry["id"]})
        used = (
            reference == (spot.section, entry["id"])
            for name in self.rows
            for other in data[name]
            for reference in references(sections(game)[name].keys, other)
        )
        if stock or id == entry["id"] or any(used):
            return self
        entries = [one | {"id": id} if one is entry else one for one in data[spot.section]]
        renamed = replace(self.homebrew, data=data | {spot.section: entries})
        return replace(self, homebrew=lay(renamed, Source("", game)))

    def _for_new_kind(self, spot: Spot, changes: Json) -> Json:
        """A weapon of another kind starts from the numbers of the first such in the game."""
        if "kind" not in changes or changes["kind"] == self.shown(spot)["kind"]:
            return {}
        game = self.pack.game
        own = [key.name for key in sections(game)[spot.section].keys.values() if key.kinds]
        like = [one for one in stock_data(game)[spot.section] if one["kind"] == changes["kind"]]
        if not (own and like):
            return {}
        kept = {key: value for key, value in self.shown(spot).items() if key != "origin"}
        return kept | {key: like[0][key] for key in [*own, "icon"]}

    def _name_is_taken(self, spot: Spot, name: str) -> bool:
        others = [row for at, row in enumerate(self.rows[spot.section]) if at != spot.at]
        return fold(str(name)) in {fold(row.entry["name"]) for row in others}

    def _path(self, spot: Spot, fault: Fault) -> str:
        """The control that a fault is about. A list of plain values has one for them all."""
        steps = list(fault.place[2 if spot.section in self.rows else len(spot.section[:1]) :])
        while steps and isinstance(steps[-1], int):
            steps.pop()
        return ".".join(map(str, steps))

    def _refused_but(self, spot: Spot) -> dict[Spot, Refused]:
        return {other: refused for other, refused in self.refused.items() if other != spot}

    def _ids(self, section: str) -> set[str]:
        return {row.entry["id"] for row in self.rows[section]}

    def _with(self, spot: Spot, changes: Json) -> Homebrew:
        if spot.section in self.rows:
            return self._laid({spot.section: [changes | {"id": self.id_at(spot)}]})
        return self._laid({spot.section: changes} if spot.section else changes)

    def _laid(self, data: Json) -> Homebrew:
        return lay(self.homebrew, Source("", self.pack.game, data))


def _about(why: dict[str, str], keys: Any) -> dict[str, str]:
    return {path: text for path, text in why.items() if path.split(".")[0] in keys}


def _is_prose(key: Key) -> bool:
    if key.kind == "list":
        return key.item().kind == "line" and not key.source
    return key.kind == "text"
