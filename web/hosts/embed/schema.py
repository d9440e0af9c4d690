"""The JSON Schema of a message to the frame, from the models that check it."""

from pydantic.json_schema import models_json_schema

from rules.model import Json
from rules.shotgun.request import ShotgunRequest
from rules.zone.request import ZoneRequest
from web.widget.api import Call

VERSION = 1


def message_schema() -> Json:
    models = (Call, ShotgunRequest, ZoneRequest)
    shapes = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    call = shapes.pop("Call")
    envelope = {"pointman": {"const": VERSION}, "id": {"type": ["string", "number"]}}
    common = {"type": "object", "additionalProperties": False, "required": ["pointman", "type"]}
    request = {"oneOf": [{"$ref": f"#/$defs/{model.__name__}"} for model in models[1:]]}
    needs_request = {
        "if": {"properties": {"type": {"enum": ["roll", "odds"]}}},
        "then": {"required": ["request"], "properties": {"request": request}},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A message to Pointman's frame, version {VERSION}",
        "oneOf": [
            common | {"properties": envelope | {"type": {"const": "hello"}}},
            common | {"properties": envelope | call["properties"]} | needs_request,
        ],
        "$defs": shapes,
    }
