"""The strict base of every shape, and the wording of its refusals."""

from collections.abc import Iterator
from typing import Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from rules.errors import Fault, Place, RuleError, spell
from rules.words import listed

Json: TypeAlias = dict[str, Any]  # outside data, until it is checked
Id: TypeAlias = Annotated[
    str,
    Field(
        max_length=60,
        pattern="^[a-z0-9][a-z0-9-]*$",
        json_schema_extra={"expects": "an id of up to 60 small letters, digits and hyphens"},
    ),
]
Name: TypeAlias = Annotated[str, Field(min_length=1, max_length=80, pattern="^[^\n\r\t]*$")]
Text: TypeAlias = Annotated[str, Field(max_length=2000)]


def _for_forms(schema: Json, model: type[BaseModel]) -> None:
    """Forms show the keys that were given a title, in an order that MicroPython's dicts lose."""
    schema["keys"] = list(model.model_fields)
    schema.pop("title", None)  # or pydantic would drop a field's title that is the same
    for name, field in model.model_fields.items():
        if not field.title:
            schema["properties"][name].pop("title", None)


class Model(BaseModel):
    model_config = ConfigDict(
        strict=True,
        frozen=True,
        extra="forbid",
        defer_build=True,  # so that a command only pays for the shapes that it reads
        json_schema_extra=_for_forms,
    )

    def but(self, **changes: object) -> Self:
        """A changed copy. It is not checked: outside data goes through `check`."""
        return self.model_copy(update=changes)


class Coherent(Model):
    """A shape whose parts must agree with each other."""

    def faults(self) -> Iterator[Fault]:
        raise NotImplementedError

    def model_post_init(self, context: object) -> None:
        faults = list(self.faults())
        if faults:
            raise RuleError(*faults)


M = TypeVar("M", bound=Model)


def check(model: type[M], data: object, *at: str | int) -> M:
    """Outside data as a model, or a RuleError that names each bad key and what it takes."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        schema = model.model_json_schema()
        faults = [fault.within(*at) for one in error.errors() for fault in _word(schema, one)]
    # A misspelt key also leaves one missing, and the misspelling is the cause.
    faults.sort(key=lambda fault: (fault.id == "missing", spell(fault.place)))
    raise RuleError(*faults)


def part_of(model: type[M], whole: Model) -> M:
    """The keys that one model has, taken from a larger one that includes them."""
    return check(model, {key: getattr(whole, key) for key in model.model_fields})


def shape_at(schema: Json, place: Place) -> Json:
    """The part of a JSON Schema that governs one place in the data."""
    shape = unwrap(schema, schema)
    for key in place:
        inner = shape["items"] if isinstance(key, int) else shape["properties"][key]
        shape = unwrap(schema, inner)
    return shape


def unwrap(schema: Json, shape: Json) -> Json:
    if "anyOf" in shape:
        shape = shape["anyOf"][0] | shape
    return schema["$defs"][shape["$ref"].split("/")[-1]] | shape if "$ref" in shape else shape


def _word(schema: Json, error: Any) -> list[Fault]:
    place, kind = tuple(error["loc"]), error["type"]
    if kind == "value_error":
        return [fault.within(*place) for fault in error["ctx"]["error"].faults]
    if kind == "invalid_key" or "[key]" in place:
        return [Fault("bad-key", "keys must be text", *place[: -2 if "[key]" in place else -1])]
    if kind == "extra_forbidden":
        keys = sorted(shape_at(schema, place[:-1])["properties"])
        return [Fault("unknown-key", f"unknown key; the choices are {listed(keys)}", *place)]
    return [wanting(kind == "missing", expects(shape_at(schema, place)), *place)]


def wanting(missing: bool, wanted: str, *place: str | int) -> Fault:
    if missing:
        return Fault("missing", f"missing; give {wanted}", *place)
    return Fault("wrong-value", f"must be {wanted}", *place)


def expects(shape: Json) -> str:
    """What a key takes, in words."""
    if "expects" in shape:
        return str(shape["expects"])
    if "enum" in shape or "const" in shape:
        return listed(shape.get("enum") or [shape["const"]], "or")
    kind = shape["type"]
    if kind in ("integer", "number"):
        noun = "a whole number" if kind == "integer" else "a number"
        return f"{noun} from {shape['minimum']} to {shape['maximum']}"
    if kind == "string":
        noun = "one line of text" if "pattern" in shape else "text"
        return f"{noun}, {shape.get('minLength', 0)} to {shape['maxLength']} characters long"
    if kind == "array":
        return f"a list of {shape.get('minItems', 0)} to {shape['maxItems']} items"
    return "true or false" if kind == "boolean" else "a set of keys and values"
