"""A model's JSON Schema, as the stand-in for pydantic reads it."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from rules.model import Json, Model

# What the stand-in can check.
KEYWORDS = {
    *("type", "enum", "const", "anyOf", "$ref", "default", "title", "description"),
    *("minimum", "maximum", "exclusiveMinimum", "minLength", "maxLength", "pattern"),
    *("items", "minItems", "maxItems", "properties", "required", "additionalProperties"),
}


class Lacking(Exception):
    """What the stand-in lacks, and the key of the field that needs it."""

    def __init__(self, what: str, key: str = "") -> None:
        self.what, self.key = what, key


class _Generator(GenerateJsonSchema):
    """Names each class by its module too, and makes up no titles."""

    def __init__(self) -> None:
        super().__init__()
        self.extras: set[str] = set()
        self.models: dict[str, str] = {}

    def get_defs_ref(self, core_mode_ref: Any) -> Any:
        name: Any = core_mode_ref[0].partition(":")[0]
        self._prioritized_defsref_choices[name] = [name]
        return name

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        self.extras.update(schema.get("metadata", {}).get("pydantic_js_extra") or ())
        if schema["type"] == "model":
            model = schema["cls"]
            self.models[f"{model.__module__}.{model.__name__}"] = model.__module__
        return super().generate_inner(schema)


def shape_of(model: type[BaseModel]) -> tuple[Json, set[str]]:
    """The schema, and the modules of the models in it. Its `$defs` has only the TypedDicts."""
    if model.model_config != Model.model_config:
        raise Lacking("model_config but that of rules.model.Model")
    for key, field in model.model_fields.items():
        if field.alias or field.default_factory:
            raise Lacking("aliases" if field.alias else "default_factory", key)
        for validator in field.metadata:
            if hasattr(validator, "func"):
                raise Lacking(type(validator).__name__, key)
    model.model_rebuild()
    generator = _Generator()
    shape = generator.generate(model.__pydantic_core_schema__)
    defined = shape.pop("$defs", {})
    if "$ref" in shape:  # It holds others of its own kind.
        shape = defined[shape["$ref"].split("/")[-1]]
    records = {name: one for name, one in defined.items() if name not in generator.models}
    for one in [shape, *records.values()]:
        one.pop("description", None)
        for key, field in one["properties"].items():
            for what in _lacking(field, KEYWORDS | generator.extras):
                raise Lacking(what, key)
    needed = {name: records[name] for name in _records_in(shape, records, set())}
    return shape | {"$defs": needed}, set(generator.models.values())


def parts_of(shape: Json) -> dict[str, str]:
    """By key, the model that a field holds: one, one or none, or a list of them."""
    parts = {}
    for key, field in shape["properties"].items():
        while "anyOf" in field or "items" in field:
            field = field["anyOf"][0] if "anyOf" in field else field["items"]
        name = field.get("$ref", "").rpartition("/")[2]
        if name and name not in shape["$defs"]:
            parts[key] = name
    return parts


def _records_in(shape: Json, records: Json, found: set[str]) -> list[str]:
    for name in re.findall(r"#/\$defs/([\w.]+)", str(shape)):
        if name in records and name not in found:
            found.add(name)
            _records_in(records[name], records, found)
    return sorted(found)


def _lacking(shape: Json, known: set[str]) -> Iterator[str]:
    yield from (f"schema keyword {key}" for key in shape if key not in known)
    if shape.get("anyOf", [None, {"type": "null"}])[1:] != [{"type": "null"}]:
        yield "unions, except with None"
    if re.search(r"\{\d|\(\?", shape.get("pattern", "")):
        yield "counted repeats or (?...) in a pattern"
    if "$ref" in str(shape.get("additionalProperties")):
        yield "dicts of models or records"
    if "[" in shape.get("$ref", ""):
        yield "generic models as fields"
    for inner in [*shape.get("anyOf", []), shape.get("items"), shape.get("additionalProperties")]:
        if isinstance(inner, dict):
            yield from _lacking(inner, known)
