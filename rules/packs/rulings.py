"""The points on which tables disagree.

A ruling is a field of its game's rulings. Its `json_schema_extra` has the `topic` that states it,
and what it `says`: for each value, a label and a sentence. A number has one sentence for all its
values under "", with {} for the value. The values in `unsaid` add nothing to the rules' own words.
"""

from typing_extensions import TypedDict

from rules.fields import Key, keys
from rules.packs import Pack


class RulingChoice(TypedDict):
    value: str | int | bool
    label: str
    text: str


class Ruling(RulingChoice):
    """A ruling, with the choice in force."""

    key: str
    title: str
    topic: str
    choices: list[RulingChoice]
    stated: bool  # whether help and cards should say it


def rulings(pack: Pack) -> list[Ruling]:
    return [ruling_on(pack, key.name) for key in keys(type(pack.rulings))]


def ruling_on(pack: Pack, name: str) -> Ruling:
    [key] = [one for one in keys(type(pack.rulings)) if one.name == name]
    choices, value = _choices(pack, key), getattr(pack.rulings, name)
    chosen = next(choice for choice in choices if choice["value"] == value)
    stated = value not in key.shape.get("unsaid", []) and name not in pack.idle_rulings()
    topic = key.shape["topic"]
    return Ruling(key=name, title=key.label, topic=topic, choices=choices, stated=stated, **chosen)


def _choices(pack: Pack, key: Key) -> list[RulingChoice]:
    says = key.shape["says"]
    values = key.shape.get("enum", [True, False])
    if key.kind == "whole":
        values = range(key.shape["minimum"], key.shape["maximum"] + 1)
    numbers, choices = pack.ruling_numbers(), []
    for value in values:
        label, text = says.get(str(value).lower()) or says[""]
        label, text = label.format(value, **numbers), text.format(value, **numbers)
        choices.append(RulingChoice(value=value, label=label, text=text))
    return choices
