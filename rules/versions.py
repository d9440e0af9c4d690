"""The one gate through which everything that users store comes back."""

from collections.abc import Callable
from typing import TypeAlias

from rules.errors import refusal
from rules.model import Json

Step: TypeAlias = Callable[[Json], Json]


class Format:
    """A stored shape. Each step turns one version into the next, starting from version 1.

    A step gets unchecked data. It passes on whatever it doesn't recognise, for the model to refuse.
    """

    def __init__(self, noun: str, *steps: Step) -> None:
        self.noun, self.steps = noun, steps
        self.version = len(steps) + 1

    def version_of(self, data: object) -> int:
        """Data that names no version is of the first."""
        if not isinstance(data, dict):
            raise refusal("wrong-value", f"This {self.noun} must be a set of keys and values.")
        version = data.get("version", 1)
        if type(version) is not int or version < 1:
            text = f"must be a whole number from 1 to {self.version}"
            raise refusal("wrong-value", text, "version")
        if version > self.version:
            raise refusal(
                "newer",
                f"This {self.noun} was saved by a newer Pointman "
                f"(format {version}; this one reads up to {self.version}).",
            )
        return version

    def upgrade(self, data: object) -> Json:
        """The data as the present version has it, still to be checked by its model."""
        version = self.version_of(data)
        upgraded: Json = dict(data)  # type: ignore[call-overload]
        for step in self.steps[version - 1 :]:
            upgraded = step(upgraded)
        return upgraded | {"version": self.version}


def each(data: Json, key: str, step: Step) -> Json:
    """The data with a step applied to each item of one of its lists."""
    items = data.get(key)
    if not isinstance(items, list):
        return data
    return data | {key: [step(item) if isinstance(item, dict) else item for item in items]}


def with_new_parts(pack: Json, builtin: Json, is_new: Callable[[Json], bool]) -> Json:
    """An older pack with the sections, rulings and weapons that its game has gained since."""
    weapons, rulings = pack.get("weapons"), pack.get("rulings")
    if not isinstance(weapons, list) or not isinstance(rulings, dict):
        return pack
    taken = [one.get("id") for one in weapons if isinstance(one, dict)]
    gained = [one for one in builtin["weapons"] if is_new(one) and one["id"] not in taken]
    return (
        builtin
        | {"foes": [one for one in builtin["foes"] if one["origin"] != "custom"]}
        | pack
        | {"weapons": weapons + [one for one in gained if one["origin"] != "custom"]}
        | {"rulings": builtin["rulings"] | rulings}
    )


def report_with_ids(report: Json) -> Json:
    """A report that has only a headline and lines, as version 1 of every format holds them."""
    report = each(report, "lines", lambda line: {"id": line.get("rule", ""), "about": []} | line)
    return {"summary": [], "rows": []} | report
