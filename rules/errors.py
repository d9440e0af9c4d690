"""The one error that bad input or an illegal move raises."""

from typing import TypeAlias

Place: TypeAlias = tuple[str | int, ...]


class Fault:
    """One thing that is wrong. Code tells faults apart by `id`, never by their words."""

    def __init__(self, id: str, text: str, *place: str | int) -> None:
        self.id, self.text, self.place = id, text, place

    def within(self, *place: str | int) -> "Fault":
        return Fault(self.id, self.text, *place + self.place)

    def __str__(self) -> str:
        return f"{spell(self.place)}: {self.text}" if self.place else self.text


class RuleError(ValueError):
    """Its message and `id` are those of the first fault."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(str(faults[0]))
        self.id, self.faults = faults[0].id, faults
        self.problems = [(fault.place, fault.text) for fault in faults]


def spell(place: Place) -> str:
    """("bystanders", 0, "size") is bystanders[0].size."""
    parts = [f"[{key}]" if isinstance(key, int) else f".{key[:60]}" for key in place]
    return "".join(parts).lstrip(".")


def refusal(id: str, text: str, *place: str | int) -> RuleError:
    return RuleError(Fault(id, text, *place))
