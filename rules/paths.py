"""Places in plain data, written as "target.wounds.guts" or "weapons.0.shells"."""

from typing import Any

from rules.errors import refusal
from rules.model import Json


def put(data: Json, path: str, value: object) -> None:
    """Set one place. A group of keys that is missing on the way is made."""
    holder: Any = data
    place: list[str | int] = []
    steps = path.split(".")
    for step in steps[:-1]:
        at = _index(holder, step, place)
        if isinstance(at, str) and holder.get(at) is None:
            holder[at] = {}
        holder = holder[at]
        place.append(at)
    holder[_index(holder, steps[-1], place)] = value


def _index(holder: object, step: str, place: list[str | int]) -> str | int:
    if isinstance(holder, dict):
        return step
    if not isinstance(holder, list):
        raise refusal("wrong-value", "must be a set of keys and values", *place)
    if step not in [str(at) for at in range(len(holder))]:
        text = f"has no item {step}; it holds {len(holder)}, counted from 0"
        raise refusal("no-such-item", text, *place)
    return int(step)
