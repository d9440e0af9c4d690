"""The steps of an attack that the host game or our own reading supplies, and the rulings."""

import pytest

import rules
from rules.builtin import builtin_pack
from rules.zone.character import Weapon
from tests.rules.table import ATTACK, attack, pick, rolls

TOUGH = {"hp": [20]}


def test_hp_dice_come_first_then_damage_then_the_save():
    assert rolls(attack(1, 2, 8, 3, target={"scars": 1})) == ["2d4", "1d8", "1d20"]


def test_a_weapon_that_cannot_harm_rolls_only_the_hp():
    result = attack(3, weapon="dragunov", bonus=2)
    assert (result["damage"], result["target"]["hp"]) == (0, [3])


def test_no_die_aces():
    assert attack(4, 8, 1)["damage"] == 8


def test_cover_does_not_impair_but_the_referee_may():
    assert rolls(attack(1, target=TOUGH | {"cover": "good"})) == ["1d8"]
    assert rolls(attack(1, 1, target=TOUGH, weapon="spas-12", impaired=True)) == ["2d4"]


def test_pooled_attackers_keep_one_highest_die_and_meet_armor_once():
    allies = [{"weapon": "p99", "range": "far", "bonus": 1}, {"weapon": "dragunov", "range": "far"}]
    result = attack(5, 4, 2, 7, allies=allies, target=TOUGH | {"armor": 2})
    assert (rolls(result), result["damage"]) == (["1d8", "2d4", "1d10"], 5)


def test_a_blast_rolls_anew_for_each_and_only_a_blast_reaches_bystanders():
    grenade = [{"weapon": "grenade", "range": "close"}]
    result = attack(8, 2, 5, 11, allies=grenade, target=TOUGH, bystanders=[TOUGH, TOUGH])
    assert [result["damage"]] + [one["damage"] for one in result["bystanders"]] == [8, 5, 11]


def test_the_player_may_pick_the_order_of_the_hp_dice():
    assert attack(6, target={"hp": [5, 2, 4]})["target"]["hp"] == [5]
    assert attack(6, target={"hp": [5, 2, 4], "order": "listed"})["target"]["hp"] == [1, 4]


@pytest.mark.parametrize(
    ("faces", "hp", "ends"),
    [
        ([2], [3], (4, False, False, False)),
        ([3], [3], (4, True, False, False)),
        ([4, 3], [3], (3, False, False, False)),
        ([4, 4], [3], (3, False, True, False)),
        ([7], [3], (0, False, False, True)),
        ([8], [3], (0, False, False, True)),
        ([1, 1], [], (3, False, False, False)),
    ],
)
def test_past_the_hp(faces, hp, ends):
    target = attack(*faces, target={"hp": hp, "str": 4})["target"]
    assert pick(target, "str", "scar", "critical", "dead") == ends


def test_no_damage_on_no_hp_is_no_scar():
    assert not attack(1, target={"hp": [], "armor": 1})["target"]["scar"]


def test_a_save_of_twenty_always_fails():
    results = [attack(1, face, target={"hp": [], "str": 30}) for face in (19, 20)]
    assert [result["target"]["critical"] for result in results] == [False, True]


def test_three_bulky_items_leave_no_hp_dice():
    dice = [rolls(attack(..., target={"bulky": n, "scars": 2}), "HP") for n in (2, 3)]
    assert dice == [["3d4"], []]


def test_a_far_shotgun_may_be_ruled_a_plain_d8():
    far = {"weapon": "spas-12", "range": "far", "rulings": {"shotgun_far": "no_bonus"}}
    assert rolls(attack(1, target=TOUGH, **far)) == ["1d8"]
    assert rolls(attack(target=TOUGH, **far | {"weapon": "dragunov", "range": "close"})) == []


@pytest.mark.parametrize(("stack", "dice"), [(True, ["4d8", "2d6"]), (False, ["2d8", "2d6"])])
def test_bonuses_stack_or_stop_at_two_dice_an_attacker(stack, dice):
    keys = {"weapon": "spas-12", "bonus": 1, "aim": True, "rulings": {"bonuses_stack": stack}}
    ally = {"weapon": "p99", "range": "close", "aim": True}
    assert rolls(attack(..., target=TOUGH, allies=[ally], **keys)) == dice


@pytest.mark.parametrize(
    ("faces", "suppressed", "rulings", "ends"),
    [
        ([10], False, {}, (False, 0, True)),
        ([11, 2, 5], False, {}, (True, 5, True)),
        ([11, 2, 5], False, {"failed_move": "stays"}, (True, 5, False)),
        ([11, 2, 5], False, {"suppressed_damage": "plain"}, (True, 5, True)),
        ([2, 5], True, {}, (True, 5, True)),
        ([2], True, {"suppressed_damage": "plain"}, (True, 2, True)),
        ([8, 8, 20], True, {}, (True, 8, False)),
    ],
)
def test_switching_cover(faces, suppressed, rulings, ends):
    result = attack(*faces, target={"hp": [6]}, switch={"suppressed": suppressed}, rulings=rulings)
    assert pick(result, "attacked", "damage", "arrives") == ends


def test_rulings_about_turns_change_nothing_in_a_request():
    rulings = {"reroll": "keep_higher", "reroll_lost_die": True, "failed_move": "stays"}
    assert attack(2, 7, 9, rulings=rulings) == attack(2, 7, 9)


def test_the_shotgun_ruling_leaves_a_referees_flamethrower_alone():
    flames = Weapon(id="flames", name="Flamethrower", die=10, close="bonus", far="none")
    far = ATTACK | {"weapon": "flames", "range": "far", "rulings": {"shotgun_far": "no_bonus"}}
    assert rules.odds(far, builtin_pack("zone").but(weapons=[flames]))["harmed"] == 0


def test_a_hand_weapon_does_nothing_at_far_range():
    dice = [
        rolls(attack(..., target=TOUGH, weapon="hand-weapon", range=at)) for at in ("close", "far")
    ]
    assert dice == [["1d6"], []]
