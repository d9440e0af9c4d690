"""The JSON Schema of a message to the frame, from the models that check it."""

from pydantic.json_schema import models_json_schema

from rules.games import every_game
from rules.model import Json
from web.widget.api import CALLS

VERSION = 1


def message_schema() -> Json:
    calls = list(dict.fromkeys(model for model, _ in CALLS.values()))
    requests = [game.attacks().request for game in every_game()]
    refs, schema = models_json_schema([(model, "validation") for model in calls + requests])
    shapes = schema["$defs"]
    messages = [{"properties": {"type": {"const": "hello"}}, "required": ["type"]}]
    messages += [shapes.pop(model.__name__) for model in calls]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A message to Pointman's frame, version {VERSION}",
        "oneOf": [
            _sent(one, [refs[model, "validation"] for model in requests]) for one in messages
        ],
        "$defs": shapes,
    }


def _sent(call: Json, requests: list[Json]) -> Json:
    """A call as the frame takes it."""
    keys = call["properties"] | {
        "pointman": {"const": VERSION},
        "id": {"type": ["string", "number"]},
    }
    if "request" in keys:
        keys["request"] = {"oneOf": requests}
    required = ["pointman", *call["required"]]
    return {
        "type": "object",
        "properties": keys,
        "required": required,
        "additionalProperties": False,
    }
