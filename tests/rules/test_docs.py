import doctest
import re
import shlex

import pytest

import rules
from pointman.cli import main
from rules.fight import SHARED_ACTIONS
from rules.games import every_game
from rules.saves import Save
from rules.shotgun.request import ShotgunRequest
from rules.zone.request import ZoneRequest
from tests.rules.rules_page import PAGE, page
from tests.rules.table import ATTACK, SHOT

REQUESTS = PAGE.with_name("requests.md").read_text("utf-8")


def blocks(language):
    return "".join(re.findall(f"```{language}\n(.*?)```", REQUESTS, re.DOTALL))


def keys_in(data):
    if isinstance(data, dict):
        return set(data) | keys_in(list(data.values()))
    return {key for item in data for key in keys_in(item)} if isinstance(data, list) else set()


def test_the_rules_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "run: python -m tests.rules.rules_page"


def test_the_python_examples_run_as_shown():
    examples = doctest.DocTestParser().get_doctest(blocks("pycon"), {}, "requests.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert (result.failed, result.attempted) == (0, blocks("pycon").count(">>>"))


@pytest.mark.parametrize("example", blocks("console").split("$ pointman ")[1:], ids=lambda e: e[:4])
def test_a_command_prints_what_is_shown(example, capsys):
    line, _, shown = example.partition("\n")
    main(shlex.split(line))
    assert capsys.readouterr().out == shown


def test_every_key_and_action_is_documented():
    keys = set(Save.model_fields)
    for model in (ShotgunRequest, ZoneRequest):
        schema = model.model_json_schema()
        keys |= {key for one in [schema, *schema["$defs"].values()] for key in one["properties"]}
    for request in (SHOT, ATTACK | {"switch": {}}):
        keys |= keys_in([rules.roll(request | {"seed": 0}), rules.odds(request)])
    for game in every_game():
        for name, action in (SHARED_ACTIONS | game.fights().actions).items():
            keys |= {name, *action.shape.model_fields}
    assert keys - set(re.findall(r"`(\w+)`", REQUESTS)) == set()
