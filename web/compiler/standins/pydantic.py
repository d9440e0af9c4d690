"""As much of pydantic as `rules.model.Model` uses, driven by each model's exported schema."""

import json
import re
from functools import lru_cache
from typing import Any

from library import read  # type: ignore[import-not-found]

_SHAPES: dict[Any, Any] = {}  # by model, and by the name that a `$ref` gives
_PATTERNS: dict[str, Any] = {}
_TYPES: Any = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}


class ValidationError(ValueError):
    def errors(self) -> Any:
        return self.args[0]


class _Definitions:
    def __getitem__(self, name: str) -> Any:
        return _named(name)


@lru_cache(256)
def _model(name: str) -> Any:
    module, _, model = name.rpartition(".")
    return getattr(__import__(module, None, None, ("*",)), model)


def _named(name: str) -> Any:
    if name not in _SHAPES:
        _SHAPES[name] = _shape(_model(name))
    return _SHAPES[name]


def _shape(model: Any) -> Any:
    """A model's schema. On first use its defaults become attributes of its class."""
    if model not in _SHAPES:
        shape = _SHAPES[model] = json.loads(read(f"/{model.__module__}.{model.__name__}.json"))
        shape["class"] = model
        _SHAPES.update(shape["$defs"])
        for key, field in shape["properties"].items():
            if "default" in field:
                setattr(model, key, _value(field, field["default"], (), []))
    return _SHAPES[model]


def _fields(shape: Any, data: Any, at: Any, errors: list[Any]) -> Any:
    """The checked keys of a model or a TypedDict."""
    fields, checked = shape["properties"], {}
    for key, value in data.items():
        if key in fields:
            checked[key] = _value(fields[key], value, at + (key,), errors)
        else:
            errors.append({"loc": at + (key,), "type": "extra_forbidden"})
    for key in shape.get("required", ()):
        if key not in data:
            errors.append({"loc": at + (key,), "type": "missing"})
    return checked


def _instance(shape: Any, data: Any, at: Any, errors: list[Any], made: Any = None) -> Any:
    if isinstance(data, shape["class"]):
        return data
    if type(data) is not dict:
        return errors.append({"loc": at, "type": "model_type"})
    known = len(errors)
    made = made or object.__new__(shape["class"])
    for key, value in _fields(shape, data, at, errors).items():
        setattr(made, key, value)
    if len(errors) == known:
        try:
            made.model_post_init(None)
        except ValueError as error:
            errors.append({"loc": at, "type": "value_error", "ctx": {"error": error}})
    return made


def _value(shape: Any, value: Any, at: Any, errors: list[Any]) -> Any:
    if "anyOf" in shape:
        if value is None:
            return None
        shape = shape["anyOf"][0]
    if "$ref" in shape:
        shape = _named(shape["$ref"][8:])
        if "class" in shape:
            return _instance(shape, value, at, errors)
    kind = shape.get("type")
    if kind is None and "enum" not in shape:
        return value
    if kind == "number" and type(value) is int:
        value = float(value)
    typed = kind is None or type(value) is _TYPES.get(kind, float)
    if not (typed and _fits(shape, kind, value)):
        return errors.append({"loc": at, "type": "value"})
    if kind == "array":
        item = shape["items"]
        return [_value(item, one, at + (index,), errors) for index, one in enumerate(value)]
    if kind == "object":
        return _dictionary(shape, value, at, errors)
    return value


def _dictionary(shape: Any, data: Any, at: Any, errors: list[Any]) -> Any:
    if "properties" in shape:
        return _fields(shape, data, at, errors)
    item = shape["additionalProperties"]
    if item is True:
        return dict(data)
    return {key: _value(item, value, at + (key,), errors) for key, value in data.items()}


def _fits(shape: Any, kind: str, value: Any) -> Any:
    if "enum" in shape or "const" in shape:
        return value in shape.get("enum", ()) or value == shape.get("const")
    if kind == "array":
        return shape.get("minItems", 0) <= len(value) <= shape.get("maxItems", len(value))
    if kind == "string":
        sized = shape.get("minLength", 0) <= len(value) <= shape.get("maxLength", len(value))
        return sized and ("pattern" not in shape or _pattern(shape["pattern"]).search(value))
    if kind == "integer" or kind == "number":
        if "exclusiveMinimum" in shape and value <= shape["exclusiveMinimum"]:
            return False
        return shape.get("minimum", value) <= value <= shape.get("maximum", value)
    return True


def _pattern(text: str) -> Any:
    if text not in _PATTERNS:
        _PATTERNS[text] = re.compile(text)
    return _PATTERNS[text]


def _dumped(value: Any) -> Any:
    if type(value) is list:
        return [_dumped(one) for one in value]
    if type(value) is dict:
        return {key: _dumped(one) for key, one in value.items()}
    return value.model_dump() if isinstance(value, BaseModel) else value


class BaseModel:
    model_fields: tuple[str, ...] = ()
    _parts: dict[str, str]

    def __init__(self, **data: Any) -> None:
        self._checked(data, self)

    @classmethod
    def _checked(cls, data: Any, made: Any = None) -> Any:
        errors: list[Any] = []
        made = _instance(_shape(cls), data, (), errors, made)
        if errors:
            raise ValidationError(errors)
        return made

    model_validate = _checked

    @classmethod
    def _restored(cls, dumped: Any) -> Any:
        """What pydantic has checked and dumped whole, as models again. This needs no schema."""
        if type(dumped) is list:
            return list(map(cls._restored, dumped))
        made = object.__new__(cls)
        for key in dumped:
            setattr(made, key, dumped[key])
        for key in cls._parts:
            if dumped[key] is not None:
                setattr(made, key, _model(cls._parts[key])._restored(dumped[key]))
        return made

    @classmethod
    def model_json_schema(cls) -> Any:
        return _shape(cls) | {"$defs": _Definitions()}

    def __eq__(self, other: object) -> bool:
        if self is other or type(self) is not type(other):
            return self is other
        return all(getattr(self, key) == getattr(other, key) for key in self.model_fields)

    def __hash__(self) -> int:
        """By identity, which is quick. A cache only loses a hit on an equal copy."""
        return id(self)

    def model_post_init(self, context: Any) -> None:
        pass

    def model_dump(self) -> Any:
        return {key: _dumped(getattr(self, key)) for key in self.model_fields}

    def model_copy(self, update: Any) -> Any:
        copy = object.__new__(type(self))
        for source in (self.__dict__, update):
            for key, value in source.items():
                setattr(copy, key, value)
        return copy
