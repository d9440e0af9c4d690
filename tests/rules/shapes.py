"""Hypothesis strategies that follow the models' own schemas, out to their limits."""

from functools import cache

from hypothesis import strategies as st

from rules.builtin import builtin_pack
from rules.history import Logged
from rules.model import check
from rules.records import Report
from rules.reference import reference

SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
JUNK = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=4,
)
POOLS = st.builds("{}d{}".format, st.integers(1, 20), st.sampled_from([4, 6, 8, 10, 12, 20]))
NAMES = st.sampled_from(["Ann", "Стрелок 2", "<img onerror=x>", "🧟", " ", "n" * 80])


def fields(model, named, without=()):
    """A strategy for each of a model's keys. `named` gives those that its schema can't."""
    schema = model.model_json_schema()

    def each(shapes):
        return {key: values(key, shapes[key]) for key in shapes if key not in without}

    def values(key, shape):
        if key in named:
            return named[key]
        if key == "own":
            return st.none()
        if "anyOf" in shape:
            return values(key, shape["anyOf"][0]) | st.none()
        if "$ref" in shape:
            shape = schema["$defs"][shape["$ref"].split("/")[-1]]
            return record(each(shape["properties"]), shape.get("required", []))
        if "enum" in shape or "const" in shape:
            return st.sampled_from(shape.get("enum") or [shape["const"]])
        if shape["type"] == "array":
            return st.lists(values(key, shape["items"]), max_size=3)
        if shape["type"] in ("integer", "number"):
            least, most = shape["minimum"], shape["maximum"]
            anywhere = (st.integers if shape["type"] == "integer" else st.floats)(least, most)
            usual = st.integers(0, 9).map(lambda n: min(most, max(least, n)))
            return usual | anywhere | st.sampled_from([least, most])
        if shape["type"] == "string":
            return NAMES if key in ("name", "title", "trait") else POOLS
        return {"boolean": st.booleans()}[shape["type"]]

    return each(schema["properties"])


def record(strategies, required):
    optional = {key: strategies[key] for key in strategies if key not in required}
    return st.fixed_dictionaries({key: strategies[key] for key in required}, optional=optional)


def valid(model, named, without=()):
    required = model.model_json_schema().get("required", [])
    return record(fields(model, named, without), [key for key in required if key not in without])


@cache
def topics(game):
    return {topic["id"] for topic in reference(builtin_pack(game))}


def assert_fits_the_log(game, result):
    report = check(
        Logged, {"report": {key: result[key] for key in Report.__required_keys__}}
    ).report
    assert report["headline"]
    assert {line["rule"] for line in report["lines"]} <= topics(game)
    for sentence in report["summary"] + report["lines"]:
        assert sentence["id"]
        assert "	" not in sentence["text"]


def faces_of(result):
    thrown = [die for line in result["lines"] for roll in line["rolls"] for die in roll["dice"]]
    return [face for die in thrown for face in die]
