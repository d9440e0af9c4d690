import pytest

import rules
from rules.builtin import builtin_pack
from tests.rules.table import ATTACK, SHOT

KNIFE, RIFLE = SHOT | {"weapon": "knife"}, SHOT | {"weapon": "rifle"}
ALLY = {"weapon": "rpg", "range": "far"}


def refusal(request, call=rules.roll):
    with pytest.raises(rules.RuleError) as caught:
        call(request)
    assert isinstance(caught.value, ValueError)
    return str(caught.value)


def with_key(request, key, value):
    first, _, rest = key.partition(".")
    return request | {first: with_key({}, rest, value) if rest else value}


@pytest.mark.parametrize("call", [rules.roll, rules.odds])
@pytest.mark.parametrize(
    ("base", "key", "value", "choices"),
    [
        (SHOT, "game", "chess", "shotgun or zone"),
        (SHOT, "game", [], "shotgun or zone"),
        (SHOT, "weapon", "ak-74", "10-gauge, 12-gauge, 20-gauge, .* and bite"),
        (SHOT, "weapon", "12 Gauge", "10-gauge, 12-gauge, 20-gauge, .* or bite"),
        (SHOT, "weapon", 12, "10-gauge, 12-gauge, 20-gauge, .* or bite"),
        (SHOT, "load", "slug", "birdshot"),
        (SHOT, "load", 0, "birdshot"),
        (SHOT, "choke", "half", "sawed-off"),
        (SHOT, "setting", "full", "only an adjustable"),
        (SHOT | {"choke": "adjustable"}, "setting", "sawed-off", "none and full"),
        (SHOT, "called", "gizzards", "upper-guts and noggin"),
        (SHOT, "skill", "3d7", "3d8"),
        (SHOT, "skill", "3d8\n", "3d8"),
        (SHOT, "skill", "21d8", "1 to 20"),
        (SHOT, "yards", "8", "a number"),
        (SHOT, "yards", float("nan"), "a number"),
        (SHOT, "yards", float("inf"), "a number"),
        (SHOT, "modifier", True, "whole number"),
        (SHOT, "modifier", 1.0, "whole number"),
        (SHOT, "range", "close", "unknown key.*yards"),
        (SHOT, "cover", "window", "unknown key.*target"),
        (SHOT, "target", [], "keys and values"),
        (SHOT, "target.cover", "Low wall", "low-wall"),
        (SHOT, "target.name", "two\nlines", "one line"),
        (SHOT, "target.wounds.tail", 1, "unknown key.*guts"),
        (SHOT, "rulings.pellet_damage", "half", "full, share or per_pellet"),
        (SHOT, "rulings.range_penalty", 0, "true or false"),
        (SHOT, "rulings.reroll", "stands", "unknown key.*pellet_damage"),
        (SHOT, "piercing", 1, "no sense for a shotgun"),
        (SHOT, "burst", True, "not an automatic"),
        (SHOT, "strength", "2d8", "doesn't use it"),
        (SHOT, "target.armor_at.tail", 1, "unknown key.*guts"),
        (KNIFE, "choke", "full", "no sense for a melee weapon"),
        (KNIFE, "load", "bb", "no sense for a melee weapon"),
        (KNIFE, "burst", True, "not an automatic"),
        (RIFLE, "burst", True, "not an automatic"),
        (RIFLE, "setting", "full", "no sense for a ranged weapon"),
        (RIFLE, "strength", "2d8", "doesn't use it"),
        (RIFLE, "earlier_bursts", 1, "against a burst"),
        (SHOT | {"weapon": "smg", "burst": True}, "called", "noggin", "a burst can't"),
        (ATTACK, "weapon", "AK-74", "ak-74, dragunov"),
        (ATTACK, "range", "medium", "close or far"),
        (ATTACK, "target.cover", "window", "open, basic and good"),
        (ATTACK, "target.size", 6, "unknown key.*scars"),
        (ATTACK, "bystanders", [{}], "only a Blast"),
    ],
)
def test_a_refusal_names_the_key_and_the_choices(call, base, key, value, choices):
    with pytest.raises(rules.RuleError, match=f"^{key}: .*{choices}"):
        call(with_key(base, key, value))


@pytest.mark.parametrize(
    ("base", "key", "choices"),
    [
        (SHOT, "game", "zone"),
        (SHOT, "weapon", "12-gauge"),
        (SHOT, "yards", "number"),
        (SHOT, "skill", "3d8"),
        (ATTACK, "weapon", "spas-12"),
        (ATTACK, "range", "close or far"),
    ],
)
def test_a_missing_key_is_named_with_its_choices(base, key, choices):
    text = refusal({name: base[name] for name in base if name != key})
    assert text.startswith(f"{key}: ")
    assert choices in text


def test_a_fault_in_a_list_names_its_place():
    assert refusal(SHOT | {"bystanders": [{}, {"cover": "x"}]}).startswith("bystanders[1].cover: ")
    assert refusal(ATTACK | {"allies": [ALLY | {"weapon": "x"}]}).startswith("allies[0].weapon: ")
    assert refusal(ATTACK | {"target": {"hp": [3, 0]}}).startswith("target.hp[1]: ")


def test_a_misspelt_key_is_blamed_before_the_one_that_it_leaves_missing():
    assert refusal({"game": "zone", "weapon": "p99", "ragne": "far"}).startswith("ragne: unknown")


@pytest.mark.parametrize("wrong", [None, [], "shotgun", 3])
def test_a_request_must_be_a_dict(wrong):
    assert "keys and values" in refusal(wrong)


@pytest.mark.parametrize(
    ("keys", "start"),
    [
        ({"dice": []}, "dice: too few"),
        ({"dice": [1, 1]}, "dice: too many"),
        ({"dice": [3, 11]}, "dice[1]: a d10 can't show 11"),
        ({"dice": [0]}, "dice[0]: must be"),
        ({"dice": [1], "seed": 1}, "seed: give seed or dice"),
    ],
)
def test_wrong_faces_are_refused(keys, start):
    assert refusal(SHOT | keys).startswith(start)


@pytest.mark.parametrize(("key", "value"), [("seed", 0), ("dice", [])])
def test_odds_take_no_dice(key, value):
    assert refusal(SHOT | {key: value}, rules.odds).startswith(f"{key}: ")


def test_a_pack_must_be_for_the_requests_game():
    assert refusal(SHOT, lambda one: rules.roll(one, builtin_pack("zone"))).startswith("game: ")


@pytest.mark.parametrize(
    ("base", "key", "least", "most"),
    [
        (SHOT, "yards", 0, 10_000),
        (SHOT, "modifier", -50, 50),
        (SHOT, "seed", 0, 2**53 - 1),
        (SHOT, "target.size", 1, 100),
        (SHOT, "target.armor", 0, 20),
        (SHOT, "target.light_armor", 0, 100),
        (SHOT, "target.cover_armor", 1, 20),
        (SHOT, "target.wind", -1000, 100),
        (SHOT, "target.wind_pool", 1, 100),
        (SHOT, "target.wounds.guts", 0, 5),
        (SHOT, "rulings.stray_hits_on", 1, 6),
        (SHOT, "rulings.spread_growth", 0, 20),
        *[
            (ATTACK, key, 0, 20)
            for key in ("bonus", "target.scars", "target.armor", "target.bulky")
        ],
        (ATTACK, "target.str", 1, 100),
        (ATTACK, "target.dex", 1, 100),
    ],
)
def test_a_number_works_up_to_its_limits_and_no_further(base, key, least, most):
    for value in (least, most):
        assert rules.roll(with_key(base, key, value))["headline"]
        assert key == "seed" or rules.odds(with_key(base, key, value))["bystanders"] == []
    for value in (least - 1, most + 1):
        text = refusal(with_key(base, key, value))
        assert text.startswith(f"{key}: ")
        assert text.endswith(f"from {least} to {most}")


@pytest.mark.parametrize(
    ("base", "key", "item", "most"),
    [
        (SHOT, "bystanders", {}, 50),
        (ATTACK, "allies", ALLY, 50),
        (ATTACK | ALLY, "bystanders", {}, 50),
        (ATTACK, "target.hp", 100, 10),
    ],
)
def test_a_list_works_up_to_its_limit_and_no_further(base, key, item, most):
    assert rules.roll(with_key(base, key, [item] * most))["headline"]
    assert rules.odds(with_key(base, key, [item] * most))
    assert refusal(with_key(base, key, [item] * (most + 1))).endswith(f"0 to {most} items")
