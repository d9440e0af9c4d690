"""Lays what a referee wrote over a pack, and finds every problem on the way."""

from typing import Any

from rules.custom.entries import Entries, checked
from rules.custom.homebrew import Homebrew, by_id, played, stock_data
from rules.custom.sections import Reference, Section, references, sections, top_keys
from rules.custom.source import Source
from rules.custom.values import Tidier, spellings
from rules.errors import Fault, Place, RuleError
from rules.games import GAMES
from rules.model import Json, check


def lay(homebrew: Homebrew, source: Source) -> Homebrew:
    """With the source's changes, or a PackError that lists what is wrong with them.

    A weapon list is laid again without its bad rows, unless that leaves none.
    """
    remarks = source.remarks
    while True:
        source.tally, source.remarks = {}, {text: list(names) for text, names in remarks.items()}
        laid = Merge(homebrew, source).result()
        if laid:
            return laid
        if not source.leave_out_bad_rows():
            raise source.error()


class Merge:
    def __init__(self, homebrew: Homebrew, source: Source) -> None:
        self.source, self.game = source, homebrew.pack.game
        self.data, self.hidden = dict(homebrew.data), set(homebrew.hidden)
        self.written: dict[Reference, Place] = {}  # where the source has each entry

    def result(self) -> Homebrew | None:
        top = top_keys(self.game)
        given = Tidier(self.source, self.data).keys((), self.source.data, spellings(top))
        # Foes come last, as they name the entries of other lists.
        for name in sorted(
            given.keys() - {"game", "version"}, key=lambda one: (one == "foes", one)
        ):
            tidier, section = Tidier(self.source, self.data), sections(self.game).get(name)
            if section:
                self.data[name] = self._section(tidier, section, given[name])
            else:
                self.data |= tidier.values((), {name: given[name]}, top)
        if self.source.faults and self.source.columns:
            return None
        hidden = frozenset(self.hidden)
        data = played(self.game, self.data, hidden)
        whole = by_id(self.data["foes"])
        for foe in data["foes"]:
            if foe != whole[foe["id"]]:
                self.source.remark("What is hidden is left out of the stock foe {}.", foe["name"])
        try:
            pack = check(GAMES[self.game].pack_model(), data)
        except RuleError as error:
            for fault in error.faults:
                self.source.add(self._as_written(data, fault))
        return None if self.source.faults else Homebrew(pack, self.data, hidden)

    def _section(self, tidier: Tidier, section: Section, given: Any) -> Any:
        name, old, stock = (
            section.name,
            self.data[section.name],
            stock_data(self.game)[section.name],
        )
        if section.key.kind != "list":
            return self._table(tidier, (name,), section, given, old, stock) or old
        most = int(section.key.most or 0)
        if not isinstance(given, list):
            self.source.refuse(
                "wrong-value", f"start each entry with [[{name}]], in two brackets", name
            )
        elif len(given) > most + len(stock):
            self.source.refuse("too-many", f"there can be {most:,} at most", name)
        elif section.named:
            return self._entries(tidier, section, given)
        else:
            # A list with no ids, such as the range steps, is given whole.
            rows = [
                self._table(tidier, (name, at), section, row, {}, stock[at] if stock[at:] else {})
                for at, row in enumerate(given)
            ]
            return rows if all(rows) else old
        return old

    def _entries(self, tidier: Tidier, section: Section, given: list[Any]) -> list[Json]:
        name = section.name
        hidden = {id for among, id in self.hidden if among == name}
        self.hidden -= {(name, id) for id in hidden}
        entries = Entries(tidier, section, hidden)
        merged = entries.merge(given)
        self.hidden |= {(name, id) for id in hidden}
        self.written |= {(name, id): place for id, place in entries.places.items()}
        return merged

    def _table(
        self, tidier: Tidier, place: Place, section: Section, typed: Any, old: Json, stock: Json
    ) -> Json | None:
        if not isinstance(typed, dict):
            text = f"must be a heading, [{section.name}], with keys under it"
            self.source.refuse("wrong-value", text, *place)
            return None
        new = old | tidier.table(place, typed, section.keys)
        return checked(self.source, place, section, new, stock)

    def _as_written(self, data: Json, fault: Fault) -> Fault:
        """A fault of the whole pack, at the place where the referee can mend it."""
        name, *within = fault.place
        part, at = data[str(name)], within[0] if within else None
        entry = part[at] if isinstance(at, int) else {}
        if "id" not in entry:
            return Fault("too-few", "keep at least one", name) if part == [] else fault
        section = sections(self.game)[str(name)]
        for needed in self.hidden.intersection(references(section.keys, entry)):
            if needed in self.written:
                return Fault("needed", f"“{entry['name']}” needs it", *self.written[needed])
        if (section.name, entry["id"]) in self.written:
            return Fault(
                fault.id, fault.text, *self.written[section.name, entry["id"]], *within[1:]
            )
        return Fault(fault.id, f"this breaks “{entry['name']}”: {fault.text}", name)
