"""The rows of a table, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rules.custom.source import MOST_KEYS, Source
from rules.packs import MOST_WEAPONS

MOST_TITLE_ROWS = 50
DICE = re.compile(r"\b\d?d\d", re.I)
END = "\0"  # a last row of our own, which an unclosed quote swallows


class Row(NamedTuple):
    number: int
    cells: list[str]


def read_rows(source: Source, text: str, known: Callable[[str], bool]) -> tuple[Row, list[Row]]:
    """The header, which has `known` headings, and the rows under it."""
    try:
        header, rows = _find_header(source, text, known)
        body = list(islice((row for row in rows if _is_data(row, header)), MOST_WEAPONS + 1))
    except csv.Error:
        raise source.stop(
            "long-cell", "a cell is far too long; is a closing quote missing?"
        ) from None
    if any(header.cells[MOST_KEYS:]):
        raise source.stop("too-many-keys", f"there are over {MOST_KEYS} columns")
    if len(body) > MOST_WEAPONS:
        raise source.stop("too-many", f"there are over {MOST_WEAPONS:,} weapons")
    if not body:
        raise source.stop("empty", "there are no weapons under the header row")
    if body[-1].cells[-1].endswith(END):
        raise source.stop("open-quote", f"a quote opens in row {body[-1].number} and never closes")
    return Row(header.number, header.cells[:MOST_KEYS]), body


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    file = io.StringIO(f"{text}\n{END}", newline=None)
    for number, row in enumerate(csv.reader(file, delimiter=delimiter, skipinitialspace=True), 1):
        if "".join(row).strip():
            yield Row(number, [cell.strip() for cell in row])


def _is_data(row: Row, header: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    comment = len(filled) == 1 and re.match(r"#(?!\d)", filled[0])
    ruled = not "".join(filled).strip("-=:`")  # a line drawn across the table
    return not (comment or ruled or row.cells in ([END], header.cells))


def _find_header(
    source: Source, content: str, known: Callable[[str], bool]
) -> tuple[Row, Iterator[Row]]:
    """The first row that names two columns, with whichever delimiter makes it name most.

    Failing that, one will do, as the names may be under any heading. But a row with dice is data.
    """
    for needed in (2, 1):
        found = []
        for delimiter in ",;\t|":
            rows = _rows(content, delimiter)
            with suppress(csv.Error):  # the wrong delimiter can make one cell of the whole file
                for row in islice(rows, MOST_TITLE_ROWS):
                    named = sum(map(known, row.cells[:MOST_KEYS]))
                    doubtful = named == 1 and DICE.search(" ".join(row.cells))
                    if named >= needed and any(row.cells[1:]) and not doubtful:
                        found.append(((-row.number, named), row, rows))
                        break
        if found:
            return max(found, key=lambda one: one[0])[1:]
    text = "there is no header row. Name the columns above the weapons, as in: Name, Damage, Range"
    if re.search(r"\d ?hp\b", content, re.I):
        text = "these look like foes, not a weapon list. Paste stat lines on the board, under Foes"
    raise source.stop("no-header", text)
