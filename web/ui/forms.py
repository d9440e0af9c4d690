"""A form for any model: each key that has a label gets a control, chosen by its kind.

A control sends `message + [path, how, ...]`, and `edited` turns that into changed data.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.errors import refusal
from rules.fields import Key, key_at, keys
from rules.model import Json, Model
from rules.paths import put
from web.ui import markup
from web.ui.art import die
from web.ui.markup import Message, Options, button, does, esc

FIRST = ("name", "side")
MOST_CHIPS = 6


class Form:
    """Draws controls. Keys that pick from a list of the pack find it in `pack`.

    `refused` gives, by path, why a value was not taken; the data then holds it as it was typed.
    `skip` lists paths to leave out. A `roomy` form shows hints, and chips in place of short menus.
    """

    def __init__(
        self,
        message: Message,
        pack: object = None,
        skip: Sequence[str] = (),
        refused: Mapping[str, str] | None = None,
        roomy: bool = False,
    ) -> None:
        self.message, self.pack, self.skip = message, pack, skip
        self.refused, self.roomy = refused or {}, roomy

    def group(self, among: list[Key], data: Json, prefix: str = "", folds: bool = True) -> str:
        """The controls for some keys. Those seldom needed are folded away, unless refused."""
        kind = self._weapon_kind(among, data)
        shown = [
            key
            for key in among
            if key.label
            and (not kind or key.applies_to(kind))
            and prefix + key.name not in self.skip
        ]
        folded = [key for key in shown if folds and key.folded]
        html = self._laid_out([key for key in shown if key not in folded], data, prefix)
        if not folded:
            return html
        paths = [prefix + key.name for key in folded]
        rest = self._laid_out(folded, data, prefix)
        if any(path in self.refused for path in paths):
            return html + rest
        return html + markup.more("More", rest)

    def control(self, key: Key, value: Any, path: str) -> str:
        if key.kind == "group":
            return _boxed(key.label, self.group(key.parts(), value or {}, path + "."))
        if key.kind == "list" and key.item().kind == "group":
            return self._items(key, value or [], path)
        message = self.message + [path, "set"]
        if key.kind == "flag":
            return self._noted(key, path, markup.toggle(key.label, message, value is True))
        if key.kind == "list" and (key.source or key.item().choices()):
            return self._noted(key, path, self._several(key, value or [], path))
        if key.source or key.choices():
            return self._noted(key, path, self._one(key, value, message))
        return self._noted(key, path, self._written(key, value, path))

    def _weapon_kind(self, among: list[Key], data: Json) -> str:
        """The kind of the weapon that the data is, or that it names."""
        for key in among:
            if key.name == "kind":
                return str(data.get("kind", key.default))
            if key.source == "weapons" and key.kind != "list":
                if data.get("own"):
                    return str(data["own"].get("kind", ""))
                named = [one for one in self._entries(key) if one.id == data.get(key.name)]
                return str(getattr(named[0], "kind", "")) if named else ""
        return ""

    def _laid_out(self, shown: list[Key], data: Json, prefix: str) -> str:
        ordered = [key for name in FIRST for key in shown if key.name == name]
        ordered += [key for key in shown if key.name not in FIRST]
        fields: list[str] = []
        groups: list[str] = []
        for key in ordered:
            html = self.control(key, data.get(key.name, key.default), prefix + key.name)
            (groups if _holds_groups(key) else fields).append(html)
        return markup.row(*fields) + "".join(groups)

    def _items(self, key: Key, items: list[Json], path: str) -> str:
        parts, shown = key.item().parts(), []
        for at, item in enumerate(items):
            name = f"Take away number {at + 1} of {key.label}"
            drop = button("Take away", self.message + [path, "drop", at], "quiet danger", name)
            shown.append(
                f'<div class="item">{self.group(parts, item, f"{path}.{at}.")}{drop}</div>'
            )
        if key.most is None or len(items) < key.most:
            name = f"Add one to {key.label}"
            shown.append(button("Add one", self.message + [path, "add"], "quiet", name))
        return _boxed(key.label, self._noted(key, path, "".join(shown)))

    def _entries(self, key: Key) -> Sequence[Any]:
        return getattr(self.pack, key.source, [])

    def _options(self, key: Key) -> Options:
        if key.source:
            return markup.named(self._entries(key))
        return key.item().choices() if key.kind == "list" else key.choices()

    def _one(self, key: Key, value: object, message: Message) -> str:
        options = list(self._options(key))
        if value is not None and value not in [one for one, _ in options]:
            options.append((value, str(value)))
        # A die is blank only for the kinds of weapon that have no such control.
        if key.optional and not (key.kind == "die" and key.kinds):
            options.insert(0, (None, "—"))
        elif key.kind == "die":
            dice = [die(sides, words) for sides, words in options]
            return markup.chips(key.label, message, [(one, "") for one, _ in options], value, dice)
        if key.name == "icon" and self.roomy:
            pictures = [(one, markup.icon(one) + markup.unseen(words)) for one, words in options]
            return _boxes("radio", key.label, message, pictures, [value])
        if self.roomy and len(options) <= MOST_CHIPS:
            written = [(one, esc(words)) for one, words in options]
            return _boxes("radio", key.label, message, written, [value])
        return markup.select(key.label, message, options, value)

    def _several(self, key: Key, picked: list[object], path: str) -> str:
        options = [(one, esc(words)) for one, words in self._options(key)]
        return _boxes("checkbox", key.label, self.message + [path, "tick"], options, picked)

    def _written(self, key: Key, value: object, path: str) -> str:
        message = self.message + [path, "set"]
        extras = does(message)
        if path in self.refused:
            extras += ' aria-invalid="true"'
        if self._note(key, path):
            extras += f' aria-describedby="{_id(self.message + [path])}"'
        text = esc(_as_typed(value))
        if key.kind == "text":
            box = f'<textarea rows="2" {extras}>{text}</textarea>'
        elif key.kind in ("whole", "number") and not isinstance(value, str):
            step = 1 if key.kind == "whole" else "any"
            bounds = f'min="{key.least}" max="{key.most}" step="{step}"'
            box = f'<input type="number" {bounds} {extras} value="{text}">'
        else:
            box = f'<input type="text" autocomplete="off" class="is-{key.kind}" {extras} value="{text}">'
        return markup.labelled(key.label, box)

    def _note(self, key: Key, path: str) -> str:
        if path in self.refused:
            return f"Not used: {self.refused[path]}"
        return key.hint if self.roomy else ""

    def _noted(self, key: Key, path: str, html: str) -> str:
        note = self._note(key, path)
        if not (note or self.roomy):
            return html
        look = "why" if path in self.refused else "hint"
        said = f'<p id="{_id(self.message + [path])}" class="{look}" aria-live="polite">{esc(note)}</p>'
        return f'<div class="noted is-{key.kind}">{html}{said}</div>'


def form(
    model: type[Model],
    data: Json,
    message: Message,
    pack: object = None,
    only: Sequence[str] = (),
    skip: Sequence[str] = (),
) -> str:
    """A model's form, or with `only` just those keys, none of them folded."""
    among = [key for key in keys(model) if not only or key.name in only]
    return Form(message, pack, skip).group(among, data, folds=not only)


def edited(
    model: type[Model], data: Json, pack: object, path: str, how: str, *details: Any
) -> Json:
    """The one top-level key that a control changes, with its new value. It is not yet checked."""
    key = key_at(model, path)
    if key is None:
        raise refusal("unknown-key", "there is no such key", path)
    top = path.split(".")[0]
    changed = {top: _copied(data.get(top))}
    if how == "set":
        value = details[0]
        put(changed, path, key.tidy(value) if isinstance(value, str) else value)
        return changed
    items = _items_at(changed, path)
    if how == "add":
        items = items + [_first_item(key.item(), pack)]
    elif how == "drop":
        items = [item for at, item in enumerate(items) if at != details[0]]
    else:
        choice, ticked = details
        items = [item for item in items if item != choice] + ([choice] if ticked else [])
    put(changed, path, items)
    return changed


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return [_copied(item) for item in value]
    return {key: _copied(value[key]) for key in value} if isinstance(value, dict) else value


def _items_at(data: Any, path: str) -> list[object]:
    for step in path.split("."):
        data = data[int(step)] if isinstance(data, list) else (data or {}).get(step)
    return data or []


def _first_item(item: Key, pack: object) -> Json:
    """A new item starts on the first choice for each key that it can't do without."""
    needed = [key for key in item.parts() if key.required and key.source]
    return {key.name: getattr(pack, key.source)[0].id for key in needed}


def _holds_groups(key: Key) -> bool:
    return (key.item() if key.kind == "list" else key).kind == "group"


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ", ".join([str(item) for item in value])
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)


def _id(message: Message) -> str:
    return esc("-".join([str(part) for part in message]).replace(" ", "-"))


def _boxed(label: str, html: str) -> str:
    return f'<fieldset class="group"><legend>{esc(label)}</legend>{html}</fieldset>'


def _boxes(kind: str, label: str, message: Message, html: Options, picked: list[object]) -> str:
    items = [
        f'<label class="chip"><input type="{kind}" name="{_id(message)}" {does(message + [value])}'
        f"{' checked' if value in picked else ''}><span>{shown}</span></label>"
        for value, shown in html
    ]
    return f'<fieldset><legend>{esc(label)}</legend><div class="chips">{"".join(items)}</div></fieldset>'
