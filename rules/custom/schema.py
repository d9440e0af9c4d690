"""A pack file's JSON Schema, with which an editor completes keys and marks mistakes."""

from rules.custom.reader import reader_of
from rules.custom.sections import Keys, Section, by_name, sections, top_keys
from rules.custom.values import spellings
from rules.fields import Key
from rules.model import Json

BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")
TEXT: Json = {"type": "string"}


def editor_schema(game: str) -> Json:
    """The models' own schema, loosened to what a file that extends a pack may leave out."""
    found = {
        name: _section(game, sections(game)[name]) if name in sections(game) else _described(key)
        for name, key in top_keys(game).items()
    }
    found["version"] = {"type": "integer"}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"Pointman {game} pack"}
    return head | _closed(found) | {"required": ["game"]}


def _closed(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _section(game: str, section: Section) -> Json:
    table = _table(section.keys, reader_of(game).words if section.name == "weapons" else {})
    return {"type": "array", "items": table} if section.key.kind == "list" else table


def _table(among: Keys, words: dict[str, str]) -> Json:
    """Labels of several words are read too, but nobody would want them completed."""
    named = {
        word: name for word, name in (words or spellings(among)).items() if word.isidentifier()
    }
    return _closed(
        {word: _described(among[name]) if name in among else {} for word, name in named.items()}
    )


def _described(key: Key) -> Json:
    choices = key.shape.get("says", {})
    hint = key.hint or " ".join(f"{label}: {text}" for label, text in choices.values())
    about = {"title": key.label, "description": hint.replace("{}", "N")}
    return {word: text for word, text in about.items() if text} | _value(key)


def _value(key: Key, by_name_too: bool = False) -> Json:
    shape = key.shape
    value = {word: shape[word] for word in ("type", "enum", "const", *BOUNDS) if word in shape}
    if key.kind == "die":
        dice = [f"{start}{sides}" for start in ("d", "D", "1d") for sides in shape["enum"]]
        value = {"enum": dice + shape["enum"]}
    elif key.kind == "dice":
        value = TEXT
    elif key.kind == "list":
        value["items"] = _value(key.item(), by_name_too=True)
    elif key.kind == "group":
        table = _table(by_name(key.parts()), {})
        value = {"anyOf": [table, TEXT]} if by_name_too else table
    return {"anyOf": [value, {"const": ""}]} if key.optional else value
