"""What a referee's file says, where it says it, and what is wrong with it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.errors import Fault, Place, RuleError
from rules.model import Json
from rules.words import listed

MOST_BYTES = 2_000_000
MOST_KEYS = 100
MOST_PROBLEMS = 200
MOST_NAMED = 12


class PackError(RuleError):
    """Its message is `lines`: every problem, with its file and line."""

    def __init__(self, lines: list[str], *faults: Fault) -> None:
        super().__init__(*faults or [Fault("bad-file", line) for line in lines])
        self.args = ("\n".join(lines),)
        self.lines = lines


class Named(NamedTuple):
    id: str
    name: str


@dataclass
class Source:
    """What one file has for one game.

    A weapon list has `columns`, the heading of each key, and its bad rows are left out one by one.
    """

    name: str
    game: str = ""
    data: Json = field(default_factory=dict)
    columns: dict[str, str] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)
    by_entry: dict[Place, list[Fault]] = field(default_factory=dict)  # the faults so far
    left_out: dict[int, str] = field(default_factory=dict)  # why, by the weapon's place in `data`
    remarks: dict[str, list[str]] = field(default_factory=dict)  # whom each is about
    tally: dict[str, list[Named]] = field(default_factory=dict)  # by what happened to them

    @property
    def faults(self) -> list[Fault]:
        return [fault for faults in self.by_entry.values() for fault in faults]

    @property
    def notices(self) -> list[str]:
        """All that was left out, passed over or assumed."""
        return self.omissions + self.assumptions

    @property
    def omissions(self) -> list[str]:
        return [self.left_out[at] for at in sorted(self.left_out)]

    @property
    def assumptions(self) -> list[str]:
        """The remarks, less those on rows that were then left out."""
        loaded = {f"“{shown(one.name)}”" for named in self.tally.values() for one in named}
        gone = {self._entry("weapons", at) for at in self.left_out} - loaded
        lines = []
        for text, names in self.remarks.items():
            if kept := [name for name in dict.fromkeys(names) if name not in gone]:
                lines.append(f"{self.name}: {text.replace('{}', some(kept), 1)}")
            elif not names:
                lines.append(f"{self.name}: {text}")
        return lines

    def remark(self, text: str, *names: str) -> None:
        """One notice serves all the entries that it is true of. Their names go in its {}."""
        self.remarks.setdefault(text, []).extend(f"“{shown(name)}”" for name in names)

    def refuse(self, id: str, text: str, *place: str | int) -> None:
        self.add(Fault(id, text, *place))

    def add(self, fault: Fault) -> None:
        if not self.columns and len(self.faults) == MOST_PROBLEMS:
            more = f"{self.name}: stopped after {MOST_PROBLEMS} problems; fix these and try again"
            raise PackError([*self.error().lines, more], *self.faults)
        self.by_entry.setdefault(fault.place[:2], []).append(fault)

    def faults_at(self, place: Place) -> list[Fault]:
        among = self.by_entry.get(place, []) if len(place) == 2 else self.faults
        return [fault for fault in among if fault.place[: len(place)] == place]

    def withdraw(self, entry: Place) -> None:
        del self.by_entry[entry]

    def stop(self, id: str, text: str, *place: str | int) -> PackError:
        """The error for a problem that makes the rest unreadable."""
        self.by_entry.setdefault((), []).append(Fault(id, text, *place))
        return self.error()

    def error(self) -> PackError:
        ordered = sorted(self.faults, key=lambda fault: self._line(fault.place))
        return PackError([f"{self._where(one.place)}: {one.text}" for one in ordered], *ordered)

    def leave_out_bad_rows(self) -> bool:
        """Whether every fault was in some row of a weapon list."""
        if not self.columns or any(len(fault.place) < 2 for fault in self.faults):
            return False
        reasons: dict[int, list[str]] = {}
        for fault in self.faults:
            column = [f"{self.heading(str(key))}:" for key in fault.place[2:3]]
            reasons.setdefault(int(fault.place[1]), []).append(" ".join([*column, fault.text]))
        for at, texts in reasons.items():
            self.left_out[at] = f"{self._where(('weapons', at))} is left out. {'. '.join(texts)}"
        self.by_entry = {}
        return True

    def heading(self, key: str) -> str:
        return shown(self.columns.get(key, key))

    def _line(self, place: Place) -> int:
        nearest = (self.lines.get(place[:end]) for end in range(len(place), 0, -1))
        return next(filter(None, nearest), 0)

    def _where(self, place: Place) -> str:
        line, unit = self._line(place), "row" if self.columns else "line"
        file = f"{self.name}, {unit} {line}" if line else self.name
        words = [f"no. {key + 1}" if isinstance(key, int) else shown(key) for key in place]
        if len(place) > 1 and isinstance(place[1], int):
            nameless = "a weapon" if self.columns else " ".join(words[:2])
            words[:2] = [self._entry(str(place[0]), place[1]) or nameless]
        return f"{file}: {', '.join(words)}" if words else file

    def _entry(self, section: str, index: int) -> str:
        entries = self.data.get(section)
        entry = entries[index] if isinstance(entries, list) and index < len(entries) else None
        said = {key.lower(): text for key, text in entry.items()} if isinstance(entry, dict) else {}
        name = said.get("name") or said.get("id")
        return f"“{shown(name)}”" if isinstance(name, str) else ""


def shown(text: str) -> str:
    """A referee's own words, short and safe enough to quote on one line of a terminal."""
    plain = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return plain.strip() + ("…" if len(text) > 60 else "")


def some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 1 else names)
