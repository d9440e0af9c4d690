"""A preset's picks and rulings as text."""

from rules.errors import refusal
from rules.fields import number_in
from rules.model import Json

COMMA = "%2c"  # within a value


def pairs(text: str, key: str) -> list[tuple[str, object]]:
    """Read "yards:15,aim:true", a form that is safe in addresses and wiki templates."""
    found = []
    for pair in [pair for pair in text.split(",") if pair.strip()]:
        name, colon, word = [part.strip() for part in pair.partition(":")]
        if not colon:
            raise refusal("not-pairs", "write each as name:value, with commas between", key)
        found.append(
            (name, {"true": True, "false": False}.get(word, number_in(word.replace(COMMA, ","))))
        )
    return found


def changes(now: Json, usual: Json, path: str = "") -> list[str]:
    """What differs, as `pairs` reads it. Sorted, a choke comes before its setting."""
    found = []
    for key in sorted(now):
        value, before = now[key], usual.get(key)
        if isinstance(value, list) and all(isinstance(one, str) for one in value + (before or [])):
            value, before = "_".join(value), "_".join(before or [])
        elif isinstance(value, list):
            value, before = len(value), len(before or [])
        if isinstance(value, dict):
            found += changes(value, before or {}, f"{path}{key}.")
        elif value is not None and value != before and key != "name":
            word = f"{value:f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
            found.append(f"{path}{key}:{word.lower().replace(',', COMMA)}")
    return found
