import json
from pathlib import Path

import pytest

import rules
from tests.rules.table import assert_within

FILES = sorted(Path(__file__).parent.glob("*examples.json"))
EXAMPLES = [example for file in FILES for example in json.loads(file.read_bytes())]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["shows"])
def test_a_worked_case_gives_its_reply(example):
    assert_within(getattr(rules, example["call"])(example["request"]), example["reply"])
