"""A control for each field of the models, chosen by the field's shape."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from rules.custom.shapes import is_die, sections, top_fields
from rules.icons import Icon
from rules.model import Json
from rules.words import sentence
from web.ui.art import SHAPES
from web.ui.markup import Message, does, esc, icon

Choices = Sequence[tuple[Any, str]]  # each value, and its HTML

WORDS = {
    "none": "No damage",
    "a4": "A4",
    "euro": "European",
    "outline": "Outline, to save ink",
    "layout.sheet": "Sheets to cut",
    "layout.fold": "Fold-over",
    "layout.shop": "Print shop",
    "backs.none": "None",
    "backs.long": "Flip on long edge",
    "backs.short": "Flip on short edge",
}


class Field(NamedTuple):
    key: str
    label: str
    hint: str
    message: Message  # the control adds its value
    value: Any
    why: str = ""  # the value was refused

    @property
    def id(self) -> str:
        return "-".join(map(str, self.message))


def form_fields(game: str, section: str) -> dict[str, Json]:
    """The keys that have a control. Ids are made for the referee, and hiding is a button."""
    if not section:
        return {"title": top_fields(game)["title"]}
    found = sections(game).get(section)
    if not found or not (found.named or section == "rulings"):
        return {}
    return {key: shape for key, shape in found.fields.items() if key not in ("id", "hide")}


def control(field: Field, shape: Json) -> str:
    if is_die(shape):
        return choose(field, [(sides, die(sides)) for sides in shape["enum"]], "dice")
    if shape.get("enum") == list(get_args(Icon)):
        pictures = [(name, icon(name) + unseen(name.replace("-", " "))) for name in shape["enum"]]
        return choose(field, pictures, "pictures")
    if "enum" in shape:
        return choose(field, [(value, _word(field.key, value)) for value in shape["enum"]])
    if shape["type"] == "boolean":
        box = f'<input type="checkbox" {does(field.message)}{" checked" * (field.value is True)}>'
        return f'<label class="tick">{box}<span>{esc(field.label)}</span></label>'
    return _written(field, shape)


def die(sides: int) -> str:
    shape = f'<svg viewBox="-5 -5 110 110" aria-hidden="true"><polygon points="{SHAPES[sides]}"/>'
    return f'<span class="die d{sides}">{shape}</svg><b>d{sides}</b></span>'


def unseen(text: str) -> str:
    return f'<span class="unseen">{esc(text)}</span>'


def choose(field: Field, choices: Choices, look: str = "", several: bool = False) -> str:
    kind = "checkbox" if several else "radio"
    picked = field.value if isinstance(field.value, list) else [field.value]
    chips = "".join(
        f'<label class="chip"><input type="{kind}" name="{field.id}"'
        f" {does([*field.message, value])}{' checked' * (value in picked)}>"
        f"<span>{html}</span></label>"
        for value, html in choices
    )
    return (
        f'<fieldset aria-describedby="{field.id}-note"><legend>{esc(field.label)}</legend>'
        f'<div class="chips {look}">{chips}</div>{_note(field)}</fieldset>'
    )


def _word(key: str, value: str) -> str:
    return esc(WORDS.get(f"{key}.{value}") or WORDS.get(value) or sentence(value))


def _written(field: Field, shape: Json) -> str:
    value = "" if field.value is None else field.value
    text = esc(", ".join(map(str, value)) if isinstance(value, list) else value)
    common = f'id="{field.id}" aria-describedby="{field.id}-note" {does(field.message)}'
    common += ' aria-invalid="true"' * bool(field.why)
    look = "field"
    if shape["type"] in ("integer", "number"):
        look, step = "field short", 1 if shape["type"] == "integer" else 0.5
        bounds = f'min="{shape["minimum"]}" max="{shape["maximum"]}" step="{step}"'
        box = f'<input type="number" {bounds} {common} value="{text}">'
    elif shape["type"] == "string" and "pattern" not in shape:
        box = f'<textarea rows="2" {common}>{text}</textarea>'
    else:
        box = f'<input type="text" autocomplete="off" spellcheck="false" {common} value="{text}">'
    label = f'<label for="{field.id}">{esc(field.label)}</label>'
    return f'<div class="{look}">{label}{box}{_note(field)}</div>'


def _note(field: Field) -> str:
    look, text = ("why", f"Not used: {field.why}") if field.why else ("hint", field.hint)
    return f'<p id="{field.id}-note" class="{look}" aria-live="polite">{esc(text)}</p>'
