"""Whatever a referee does, the fight stays whole."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from rules import RuleError
from rules.builtin import builtin_pack
from rules.dice import Seeded, Typed
from rules.fight import SHARED_ACTIONS, act
from rules.fight.actions import fights_of
from rules.fight.geometry import Thing
from rules.fight.scenes import scene, scenes
from rules.history import History
from rules.saves import read_save, save_data
from rules.shotgun.state import Gunfighter
from rules.zone.state import Fighter
from tests.rules.generated import likely_action
from tests.rules.shapes import JUNK, assert_fits_the_log, faces_of, fields, valid

# An id is drawn as a place on the board, because pieces come and go.
SOMEONE = st.integers(0, 5).map("#{}".format)
SETTING_OUT = ("add", "duplicate", "remove", "edit", "rule", "configure")
SEEDS = st.integers(0, 2**32)


def placed(value, pieces):
    if isinstance(value, dict):
        return {key: placed(value[key], pieces) for key in value}
    if isinstance(value, list):
        return [placed(item, pieces) for item in value]
    is_place = isinstance(value, str) and value in ("#0", "#1", "#2", "#3", "#4", "#5")
    return pieces[int(value[1]) % len(pieces)].id if is_place and pieces else value


def strategies(game, person):
    """The game's own actions, and those that set out the board."""
    pack = builtin_pack(game)
    named = dict.fromkeys(
        ("id", "shooter", "target", "suppressing", "last_target", "mob", "member"), SOMEONE
    )
    named |= dict.fromkeys(
        ("bystanders", "caught", "by", "threats", "aimers"), st.lists(SOMEONE, max_size=2)
    )
    for key in ("weapon", "load", "choke", "cover", "location"):
        named[key] = st.sampled_from([one.id for one in getattr(pack, key + "s", pack.covers)])
    named |= {"called": named["location"], "setting": named["choke"], "in_hand": named["weapon"]}
    named |= {
        "last_called": named["location"],
        "stock": st.sampled_from([one.id for one in pack.foes]),
    }
    named |= {"character": st.none(), "set": st.just({}), "count": st.integers(1, 3)}
    named["modifiers"] = st.lists(st.just("bead"), max_size=4)
    named["rerolled"] = st.lists(named["cover"], max_size=2)
    keys = fields(person, {key: named[key] for key in named if key != "target"}) | fields(
        Thing, named
    )
    change = st.one_of([st.fixed_dictionaries({key: keys[key]}) for key in keys])
    own = {
        "edit": {"set": change},
        "rule": {"set": valid(type(pack.rulings), {})},
        "configure": {"set": st.fixed_dictionaries({"square": st.floats(0.01, 1000)})},
        "roll": {"target": st.integers(1, 20)},
        "extra_ammo": {"weapon": st.integers(0, 2)},
    }

    def any_of(actions):
        shapes = [
            valid(actions[name].shape, named | own.get(name, {})).map({"do": name}.__or__)
            for name in actions
        ]
        return st.one_of(shapes)

    return any_of(fights_of(game).actions), any_of(
        {name: SHARED_ACTIONS[name] for name in SETTING_OUT}
    )


def machine(game, person):
    plays, arrangements = strategies(game, person)

    class AnyFight(RuleBasedStateMachine):
        @initialize(ready=st.sampled_from([id for id, _ in scenes(game)[:-1]]))
        def begin(self, ready):
            self.history = History(scene(builtin_pack(game), ready), [])
            self.trail, self.at = [self.history.state.model_dump()], 0

        def attempt(self, action, seed):
            before = self.history.state
            action = placed(action, before.pieces())
            try:
                after, result = act(before, action, Seeded(seed))
            except RuleError:
                return
            assert act(before, action, Typed(faces_of(result)))[0] == after
            assert before.model_dump() == self.trail[self.at]
            assert_fits_the_log(game, result)
            self.history.advance(after, result)
            self.at += 1
            self.trail[self.at :] = [after.model_dump()]

        @rule(actions=st.lists(plays, min_size=1, max_size=4), seed=SEEDS)
        def play(self, actions, seed):
            for action in actions:
                self.attempt(action, seed)

        @precondition(lambda self: self.history.state.people)
        @rule(seed=SEEDS)
        def play_on(self, seed):
            random = Random(seed)
            for _ in range(25):
                self.attempt(likely_action(random, self.history.state), random.randrange(999))

        @rule(action=arrangements, seed=SEEDS)
        def arrange(self, action, seed):
            self.attempt(action, seed)

        @rule(action=plays | arrangements, junk=JUNK, pick=st.integers(0, 9))
        def blunder(self, action, junk, pick):
            self.attempt(action | {sorted(action)[pick % len(action)]: junk}, 0)

        @precondition(lambda self: self.at > 0)
        @rule()
        def undo(self):
            self.history.undo()
            self.at -= 1

        @precondition(lambda self: self.at + 1 < len(self.trail))
        @rule()
        def redo(self):
            self.history.redo()
            self.at += 1

        @invariant()
        def the_state_is_as_it_was_left_and_survives_a_save(self):
            fight, log = self.history.state, self.history.latest(3)
            assert fight.model_dump() == self.trail[self.at]
            loaded, save = read_save(json.loads(json.dumps(save_data(fight) | {"log": log})))
            assert (loaded, save.model_dump()["log"]) == (fight, log)

    AnyFight.TestCase.settings = settings(
        max_examples=25, stateful_step_count=25, suppress_health_check=list(HealthCheck)
    )
    return AnyFight.TestCase


TestShotgunFight = machine("shotgun", Gunfighter)
TestZoneFight = machine("zone", Fighter)


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_likely_play_reaches_every_action_of_the_game(game):
    random, done = Random(0), set()
    for ready, _ in scenes(game)[:-1] * 10:
        fight = scene(builtin_pack(game), ready)
        for seed in range(300):
            action = likely_action(random, fight)
            with suppress(RuleError):
                fight, _ = act(fight, action, Seeded(seed))
                done.add(action["do"])
    assert done >= set(fights_of(game).actions)
