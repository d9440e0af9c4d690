"""A weapon list: which column is which, and which game each row is for."""

import re
from collections import Counter
from functools import cache

from rules.custom.homebrew import stock_data
from rules.custom.reader import Cells, reader_of
from rules.custom.source import Source, shown
from rules.custom.spelling import fold, nearest
from rules.custom.spreadsheet import Row, read_rows
from rules.custom.values import ids_by_name
from rules.errors import RuleError
from rules.games import every_game
from rules.model import Json

NAMES = ("weapon", "weapons", "weapon name", "gun", "guns", "firearm", "item")
NOTHING = ("", "n/a", "n.a.")  # as folded, which drops dashes
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
AS_WRITTEN = ("name", "id", "notes")
JOINED = ("kind", "notes", "tags")  # two columns may both give these

# How much each thing says that a row is for a game, beside the 0 to 10 of its reader's `fit`.
OWN_COLUMN, OWN_CELL, KNOWN_NAME, LIKE_THE_REST = 6, 4, 4, 4


def read_list(name: str, text: str) -> list[Source]:
    """A source for each game that has rows in the list."""
    games = [game.id for game in every_game()]
    header, rows = read_rows(Source(name), text, lambda title: any(_key(g, title) for g in games))
    tables = [Table(Source(name, game), header, rows) for game in games]
    scores = [[table.score(row) for table in tables] for row in rows]
    usual = Counter(_best(one) for one in scores).most_common(1)[0][0]
    for row, score in zip(rows, scores):
        score[usual] += LIKE_THE_REST
        tables[_best(score)].take(row)
    return [table.source for table in tables if table.weapons]


def _best(scores: list[int]) -> int:
    return scores.index(max(scores))


@cache
def _words(game: str) -> dict[str, str]:
    words = dict.fromkeys(NAMES, "name") | reader_of(game).headings
    return {_bare(word): key for word, key in words.items()}


def _bare(title: str) -> str:
    """The same for "Range (yds)" and "RANGE:", and for "R.O.F." and "RoF"."""
    return re.sub(r"\W", "", fold(BRACKETS.sub("", title[:200])))


def _key(game: str, title: str) -> str | None:
    return _words(game).get(_bare(title))


class Table:
    """A list as one game reads it."""

    def __init__(self, source: Source, header: Row, rows: list[Row]) -> None:
        self.source, self.reader, self.titles = source, reader_of(source.game), header.cells
        self.width = max(at for at, title in enumerate(self.titles) if title) + 1
        self.stock = ids_by_name(stock_data(source.game)["weapons"])
        self.read_as: dict[int, str] = {}
        self.columns = {at: key for at in range(self.width) if (key := self._column(at))}
        self._find_names(rows)
        self.weapons: list[Json] = []
        version = stock_data(source.game)["version"]
        source.data = {"version": version, "weapons": self.weapons}
        titled = {
            key: self.titles[at] for at, key in reversed(self.columns.items()) if self.titles[at]
        }
        source.columns = {
            name: key.label or name for name, key in self.reader.keys.items()
        } | titled

    def _column(self, at: int) -> str | None:
        game, title = self.source.game, self.titles[at]
        if any(_key(other.id, title) for other in every_game()):
            key = _key(game, title)
            if key in self.reader.keys and BRACKETS.search(title):
                # Its brackets may name a unit that isn't ours.
                said = self.reader.keys[key]
                self.read_as[at] = f"{said.label}. {said.hint}".strip()
            return key
        close = nearest(_bare(title), self.reader.headings, 0.8) if len(title) > 4 else None
        if close:
            self.read_as[at] = f"{close}."
        return self.reader.headings.get(close or "")

    def _find_names(self, rows: list[Row]) -> None:
        """Under Name if there is one, and failing all else in the first column of words."""
        named = [at for at, key in self.columns.items() if key == "name"]
        named.sort(key=lambda at: _bare(self.titles[at]) != "name")
        for at in named[1:]:
            del self.columns[at]
        if named or "id" in self.columns.values():
            return
        for at in range(self.width):
            cells = [row.cells[at] for row in rows if at < len(row.cells)]
            if self.columns.get(at) in ("die", "damage"):
                return
            if self.columns.get(at) == "gauge" or "".join(cells).strip("0123456789"):
                self.columns[at] = "name"
                self.read_as.pop(at, None)
                return

    def _filled(self, row: Row) -> list[tuple[int, str, str]]:
        """Each cell that is read and says something: its column, its key and its text."""
        found = []
        for at, text in enumerate(row.cells[: self.width]):
            key = self.columns.get(at, "")
            if key and text and fold(text) in NOTHING:
                text = self.reader.dashes.get(key, "")
            if key and text:
                found.append((at, key, text))
        return found

    def score(self, row: Row) -> int:
        own = set(self.reader.own_columns)
        cells = {key: row.cells[at] for at, key, _ in self._filled(row) if fold(row.cells[at])}
        signs = [
            (OWN_COLUMN, own & set(self.columns.values())),
            (OWN_CELL, own & set(cells)),
            (KNOWN_NAME, fold(cells.get("id") or cells.get("name", "")) in self.stock),
        ]
        return self.reader.fit(cells) + sum(worth for worth, seen in signs if seen)

    def take(self, row: Row) -> None:
        source, place = self.source, ("weapons", len(self.weapons))
        source.lines[place] = row.number
        if any(row.cells[self.width :]):
            text = "It has more cells than the header; put quotes round text with a comma"
            source.refuse("extra-cells", text, *place)
        self._remark_on_columns(row)
        cells, bracketed = self._cells(row, place)
        try:
            weapon = self.reader.row(cells, bracketed, source.remark)
        except RuleError as error:
            source.add(error.faults[0].within(*place))
            weapon = {"name": cells.get("name", "")}
        notes = [note for note in [weapon.get("notes"), *bracketed] if note]
        self.weapons.append(weapon | ({"notes": _sentences(notes)} if notes else {}))

    def _remark_on_columns(self, row: Row) -> None:
        for at, text in enumerate(row.cells[: self.width]):
            title = f"“{shown(self.titles[at])}”" if self.titles[at] else f"number {at + 1}"
            if fold(text) and at not in self.columns:
                self.source.remark(
                    f"The column {title} is not used, so no card says what is in it."
                )
            elif at in self.read_as:
                self.source.remark(f"The column {title} is read as {self.read_as[at]}")

    def _cells(self, row: Row, place: tuple[str, int]) -> tuple[Cells, list[str]]:
        """The cells by key, and the words that were in brackets."""
        cells: Cells = {}
        bracketed: list[str] = []
        for at, key, text in self._filled(row):
            if key not in AS_WRITTEN:
                bracketed += [words.strip() for words in BRACKETS.findall(text)]
                text = BRACKETS.sub(" ", text).strip()
            if key in cells and key in JOINED:
                text = f"{cells[key]}, {text}"
            elif key in cells and fold(cells[key]) != fold(text):
                clash = f"the column “{shown(self.titles[at])}” says otherwise; keep one"
                self.source.refuse("used-twice", clash, *place, key)
            if text:
                cells[key] = text
        return cells, bracketed


def _sentences(notes: list[str]) -> str:
    """A referee's one note stays as it is. Several are kept apart by full stops."""
    if len(notes) == 1:
        return notes[0]
    return " ".join(note if note[-1] in ".!?" else f"{note}." for note in notes)
