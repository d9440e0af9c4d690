"""A form for any model, from its schema: each field that was given a title gets a control."""

from typing import Any

from rules.model import Json, shape_at
from web.ui.markup import Message, button, esc, named, number, row, select, text, toggle
from web.widget.screen import put

FIRST = ("name", "side")


def form(
    model: Any, message: Message, pack: Any, path: str = "", skip: tuple[str, ...] = ()
) -> str:
    schema = type(model).model_json_schema()
    fields, groups = [], []
    keys = list(type(model).model_fields)
    for key in [key for key in FIRST if key in keys] + [key for key in keys if key not in FIRST]:
        title = schema["properties"][key].get("title")
        if not title or key in skip:
            continue
        shape, value, place = shape_at(schema, (key,)), getattr(model, key), path + key
        if shape["type"] == "object":
            groups.append(_group(title, form(value, message, pack, place + ".")))
        elif shape["type"] == "array" and "$ref" in shape["items"]:
            groups.append(_group(title, _items(value, message, pack, place)))
        else:
            optional = "anyOf" in shape
            fields.append(_control(title, message + [place, "set"], shape, value, pack, optional))
    return row(*fields) + "".join(groups)


def _group(title: str, html: str) -> str:
    return f'<fieldset class="group"><legend>{esc(title)}</legend>{html}</fieldset>'


def _items(items: list[Any], message: Message, pack: Any, place: str) -> str:
    shown = [
        f'<div class="item">{form(item, message, pack, f"{place}.{at}.")}'
        f"{button('Take away', message + [place, 'drop', at], 'quiet')}</div>"
        for at, item in enumerate(items)
    ]
    return "".join(shown) + button("Add one", message + [place, "add"], "quiet")


def _control(
    title: str, message: Message, shape: Json, value: Any, pack: Any, optional: bool
) -> str:
    if "from" in shape or "enum" in shape:
        listed = (
            named(getattr(pack, shape["from"]))
            if "from" in shape
            else [(one, str(one)) for one in shape["enum"]]
        )
        extra = [(value, str(value))] if value and value not in [one for one, _ in listed] else []
        return select(
            title, message, ([(None, "—")] if optional else []) + list(listed) + extra, value
        )
    if shape["type"] == "boolean":
        return toggle(title, message, value)
    if shape["type"] == "array":
        return text(title, message[:-1] + ["faces"], ", ".join([str(face) for face in value or []]))
    return (
        text(title, message, value or "")
        if shape["type"] == "string"
        else number(title, message, value)
    )


def changes(model: Any, pack: Any, path: str, how: str, value: Any) -> Json:
    """What one control's message changes in a model, by top-level key."""
    data, key = model.model_dump(), path.split(".")[0]
    if how == "add":
        value = data[key] + [{"weapon": pack.weapons[0].id} if key == "weapons" else {}]
    elif how == "drop":
        value = data[key][:value] + data[key][value + 1 :]
    elif how == "faces":
        value = [int(word) if word.isdigit() else word for word in value.replace(",", " ").split()]
    elif path.endswith(("skill", "vigor", "damage")):
        value = value.replace(" ", "").lower()
    put(data, path, value)
    return {key: data[key]} | ({"setting": None} if key == "choke" else {})
