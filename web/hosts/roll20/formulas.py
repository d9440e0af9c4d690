"""Roll20's macro language.

A macro has no conditions, and queries only nest through escapes that Roll20's editor undoes.
So each answer is its position in a menu, and a table of the engine's numbers becomes arithmetic.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

from rules.games import Registry
from rules.packs import Pack
from rules.reference import reference, statements
from rules.statements import whole_text
from web.ui.roll20 import card, plain


class Question(NamedTuple):
    name: str
    options: Sequence[tuple[str, Any]]  # a label, and what it stands for

    def asked(self) -> str:
        labels = [plain(label).replace(",", "‚") for label, _ in self.options]
        menu = "".join(f"|{label},{at}" for at, label in enumerate(labels))
        return f"?{{{self.name}{menu}}}"


class Macro(NamedTuple):
    name: str
    about: str
    text: str


MACROS = Registry[Callable[[Any], list[Macro]]]("web.hosts.roll20")


def numbers(name: str, values: Sequence[int]) -> Question:
    return Question(name, [(str(value), value) for value in values])


def entries(name: str, among: Sequence[Any]) -> Question:
    return Question(name, [(entry.name, entry) for entry in among])


def table(value: Callable[..., int], *questions: Question) -> str:
    """`value` of the answers, as a number in a roll. Questions that change nothing aren't asked."""
    answers = product(*[[meant for _, meant in one.options] for one in questions])
    formula = _arithmetic([int(value(*answer)) for answer in answers], questions)
    return formula if formula.isdigit() else roll(formula)


def _arithmetic(values: list[int], questions: Sequence[Question]) -> str:
    """The value at the first option, plus the change at each later one that the answer reaches."""
    if not any(values) or not questions:
        return str(values[0])
    count = len(questions[-1].options)
    formula = _arithmetic(values[::count], questions[:-1])
    for at in range(1, count):
        change = [now - before for now, before in zip(values[at::count], values[at - 1 :: count])]
        if any(change):
            reached = f"floor((?{{{questions[-1].name}}}+{count - at})/{count})"
            formula += f"+{reached}*({_arithmetic(change, questions[:-1])})"
    return formula.removeprefix("0+")


def roll(formula: str) -> str:
    # Roll20 misreads brackets that touch.
    return f"[[ {formula} ]]"


def at_least_0(dice: str) -> str:
    # A group can't mix dice with a bare number, so the 0 is a roll of no dice.
    return roll(f"{{{dice},0d1}}kh1")


def macro(
    name: str, about: str, title: str, rows: list[tuple[str, str]], *questions: Question
) -> Macro:
    """Roll20 asks a question where it first meets it, and reuses the answer after that."""
    text = card(title, rows)
    for one in questions:
        text = text.replace(f"?{{{one.name}}}", one.asked(), 1)
    return Macro(name, about, text)


def rule_lines(pack: Pack) -> dict[str, str]:
    """Each sentence and table of the rules as one line of chat, by its id."""
    lines = {}
    for id, one in statements(reference(pack)).items():
        rows = one["table"]["rows"] if "table" in one else []
        cells = " · ".join(f"{row[0]}: {' '.join(row[1:])}".strip() for row in rows)
        lines[id] = plain(cells or whole_text(one))
    return lines
