"""The widget's MicroPython must agree with CPython and pydantic, refusals included."""

import json
import math
import random
from pathlib import Path

import pytest

from rules.builtin import builtin_pack, game_ids
from rules.fields import keys
from rules.fight import SHARED_ACTIONS
from rules.fight.actions import fights_of
from rules.fight.scenes import scene, scenes
from rules.fight.walls import Wall
from rules.games import GAMES
from tests.parity import micropython
from tests.parity.inputs import Maker, spoiled
from tests.parity.jobs import Jobs

HERE = Path(__file__).parent
SOURCE = (HERE / "jobs.py").read_text("utf-8") + "\nanswer = Jobs().answer"
TRIES = 25
# What some actions need, and chance would seldom bring about.
OPENING = [
    {"do": "set_map", "backdrop": {"picture": "picture-1", "aspect": 1.5}, "walls": []},
    {"do": "add", "kind": "foe", "count": 2, "x": 3},
]
KIT = {"zone": {"wear": 1, "extra_ammo": 1, "weapons.0.shots": 2, "scars": 2, "may_reroll": True}}

pytestmark = pytest.mark.parametrize("game", game_ids())


def same(one, other):
    if isinstance(one, dict) and isinstance(other, dict):
        return set(one) == set(other) and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, float) and isinstance(other, int | float):
        return math.isclose(one, other, abs_tol=1e-12)
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def compare(jobs):
    """Returns those that were not refused."""
    expected = list(map(Jobs().answer, jobs))
    for job, wanted, got in zip(jobs, expected, micropython.answers(SOURCE, jobs), strict=True):
        if not same(wanted, got):
            assert got == json.loads(json.dumps(wanted)), str(job)[:1000]
    return [job for job, answer in zip(jobs, expected) if "reply" in answer]


def requests(game, rng, count, job):
    """Each key has its turn, and is tried with others until the game takes it, but not for ever."""
    pack, attacks = builtin_pack(game), GAMES[game].attacks()
    maker = Maker(rng, pack, attacks.choices(pack))
    own = [key for key in keys(attacks.request) if key.kind != "open"]
    for at in range(count):
        key = own[at % len(own)]
        for _ in range(rng.choice([1, TRIES, TRIES, TRIES])):
            request = maker.of(attacks.request, rng.choice([0.1, 0.3]))
            request |= {key.name: maker.value(key, 0.3), "rulings": maker.rulings()}
            request |= {"dice": None, "seed": at}
            if "reply" in Jobs().answer(["roll", request]):
                break
        yield [job, request if job == "roll" else request | {"seed": None}]


def test_rolls_with_every_weapon_and_key(game):
    rng = random.Random(1)
    jobs = list(requests(game, rng, 300, "roll"))
    bad = [spoiled(rng, request) for _, request in jobs[:150]]
    taken = compare(jobs + [["roll", one] for one in bad if one.get("seed") is not None])
    assert {request["weapon"] for _, request in taken} == {
        one.id for one in builtin_pack(game).weapons
    }
    used = {key for _, request in taken for key in request}
    assert used == {key.name for key in keys(GAMES[game].attacks().request)}


def test_the_built_in_pack_is_restored_whole(game):
    assert compare([["pack", game]])


def test_odds(game):
    assert len(compare(list(requests(game, random.Random(2), 100, "odds")))) > 60


def test_the_rules_in_words_and_the_weapons_cards(game):
    maker = Maker(random.Random(3), builtin_pack(game), {})
    assert len(compare([["words", game, maker.rulings()] for _ in range(6)])) == 6


def test_old_and_damaged_fights(game):
    rng = random.Random(4)
    old = json.loads((HERE.parent / f"rules/saves/{game}-1.json").read_bytes())["fight"]
    whole = [old, scene(builtin_pack(game)).model_dump()]
    taken = compare([["read", one] for one in whole + [spoiled(rng, one) for one in whole * 50]])
    assert [fight for _, fight in taken[:2]] == whole
    assert len(taken) < 50


def some_action(rng, fight, name, action):
    people = [one.id for one in fight.people]
    carried = [one.weapon for person in fight.people for one in person.weapons]
    ids = GAMES[fight.game].attacks().choices(fight.pack) | {"weapon": carried}
    ids |= dict.fromkeys(("shooter", "target", "ids", "targets", "to", "hit"), people)
    ids |= {"id": people + [one.id for one in fight.walls]}
    maker = Maker(rng, fight.pack, ids | {"stock": [one.id for one in fight.pack.foes]})
    made = maker.of(action.shape, rng.choice([0.05, 0.3])) | {"do": name}
    changes = {
        "edit": lambda: maker.of(type(fight.people[0]), 0.1),
        "edit_wall": lambda: maker.of(Wall),
        "rule": maker.rulings,
        "configure": lambda: {"on_map": rng.random() < 0.8},
    }
    if name in changes:
        made["set"] = {key: value for key, value in changes[name]().items() if key != "id"}
    return made


def test_whole_fights_with_every_action(game):
    rng, played, jobs = random.Random(5), Jobs(), []
    actions = SHARED_ACTIONS | fights_of(game).actions
    untaken = list(actions)

    def attempt(name, tries, seed):
        for _ in range(tries):
            job = ["act", some_action(rng, played.fight, name, actions[name]), seed]
            if "reply" in played.answer(job):
                return job, True
        return job, False

    # Mostly the game's own, so that a fight gets somewhere before it is ended or rearranged.
    names = list(actions) + [name for name in actions if name not in (*SHARED_ACTIONS, "end")] * 3
    for name, _ in scenes(game)[:-1] * 3:
        jobs.append(["start", game, name])
        played.answer(jobs[-1])
        kit = {"do": "edit", "id": played.fight.people[0].id, "set": KIT.get(game, {})}
        for action in [*OPENING, kit]:
            jobs.append(["act", action, 0])
            assert "reply" in played.answer(jobs[-1])
        for seed in range(50):
            jobs.append(attempt(rng.choice(names + ["fire"] * 15), TRIES, seed)[0])
            # Some actions are open only for a moment.
            for rare in list(untaken):
                job, taken = attempt(rare, 10, seed)
                if taken:
                    jobs.append(job)
                    untaken.remove(rare)
            jobs += [["look"]] if seed % 10 == 9 else []
    assert {job[1]["do"] for job in compare(jobs) if job[0] == "act"} == set(actions)
