import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules.builtin import builtin_pack
from rules.shotgun.request import ShotgunRequest
from rules.shotgun.rulings import ShotgunRulings
from rules.zone.request import ZoneRequest
from rules.zone.rulings import ZoneRulings
from tests.rules.generated import CALLED, COVERS, GAUGES, GUNS, LOADS, REQUESTS, gunfight_request
from tests.rules.shapes import JUNK, assert_fits_the_log, faces_of, valid

SEEDS = st.integers(0, 2**53 - 1)
SHARED = ("skill", "target", "modifier", "target_number", "unskilled")
SHOTS = valid(
    ShotgunRequest,
    {
        "weapon": st.sampled_from(GAUGES),
        "load": st.sampled_from(LOADS),
        "choke": st.sampled_from(["none", "full", "sawed-off", "adjustable"]),
        "called": st.sampled_from(CALLED),
        "cover": st.sampled_from(COVERS),
        "location": st.sampled_from([one.id for one in builtin_pack("shotgun").locations]),
        "modifiers": st.lists(st.sampled_from(["running", "bead"]), unique=True),
        "yards": st.floats(0, 55),
        "rulings": valid(ShotgunRulings, {}),
    },
    without=("seed", "dice", "setting", "burst", "earlier_bursts", "piercing", "strength"),
)
OTHERS = st.builds(
    lambda shot, seed: (
        gunfight_request(Random(seed)) | {key: shot[key] for key in SHARED if key in shot}
    ),
    SHOTS,
    SEEDS,
)
ATTACKS = valid(
    ZoneRequest,
    {
        "weapon": st.sampled_from(GUNS),
        "cover": st.sampled_from(["open", "basic", "good"]),
        "rulings": valid(ZoneRulings, {}),
    },
    without=("seed", "dice"),
).map(lambda request: request | ({"weapon": "rpg"} if request.get("bystanders") else {}))


@settings(max_examples=150)
@given(SHOTS | OTHERS, SEEDS)
def test_pellets_and_rounds_are_conserved(request, seed):
    result = rules.roll(request | {"seed": seed})
    struck = [one["pellets"] for one in [result["target"], *result["bystanders"]]]
    shell = {"10-gauge": 12, "12-gauge": 10, "20-gauge": 8}.get(
        request["weapon"], 3 if request.get("burst") else 1
    )
    assert sum(struck) + result["scenery_pellets"] == shell
    assert min(*struck, result["scenery_pellets"]) >= 0
    assert result["hit"] == (struck[0] > 0)


@settings(max_examples=150)
@given(ATTACKS, SEEDS)
def test_damage_is_all_accounted_for_and_no_hp_die_goes_below_one(request, seed):
    result, target = rules.roll(request | {"seed": seed}), request.get("target", {})
    for one in [result["target"], *result["bystanders"]]:
        assert all(face >= 1 for face in one["hp"])
        assert one["str"] >= 0
        assert one["scar"] + one["critical"] + one["dead"] <= 1
    after = result["target"]
    if target.get("hp") is not None and not after["dead"]:
        assert sum(target["hp"]) - sum(after["hp"]) + after["str_loss"] == result["damage"]


@settings(max_examples=150)
@given(SHOTS | OTHERS | ATTACKS, SEEDS)
def test_any_valid_request_resolves_and_its_record_replays_it(request, seed):
    result = rules.roll(request | {"seed": seed})
    assert json.loads(json.dumps(result)) == result == rules.roll(request | {"seed": seed})
    assert_fits_the_log(request["game"], result)
    replayed = rules.roll(request | {"dice": faces_of(result)})
    assert replayed | {"dice_from": ""} == result | {"dice_from": ""}


@settings(max_examples=150)
@given(SHOTS | OTHERS | ATTACKS)
def test_any_valid_request_has_odds_that_add_up(request):
    reply = rules.odds(request)
    for one in [reply.get("target", reply), *reply["bystanders"]]:
        chances = one.get("wounds") or one["outcomes"]
        assert sum(chances) == pytest.approx(1, abs=1e-12)
        assert all(0 <= chance <= 1 for chance in chances)
        assert 0 <= one["dead"] <= one["down"] + 1e-15 <= 1 + 1e-15


@settings(max_examples=200)
@given(st.sampled_from(sorted(REQUESTS)), st.integers(0, 999), JUNK, st.data())
def test_junk_anywhere_is_answered_or_refused_and_nothing_else(game, seed, junk, data):
    request = REQUESTS[game](Random(seed))
    holder = data.draw(st.sampled_from([request, request["target"], request["rulings"]]))
    holder[data.draw(st.sampled_from([*holder, "dice", "", 3]))] = junk
    for call in (rules.roll, rules.odds):
        with suppress(rules.RuleError):
            assert json.dumps(call(request), allow_nan=False)
