"""One test for each rule that the Zone's house rules state."""

import pytest

from rules.builtin import builtin_pack
from rules.dice import Seeded
from rules.fight import act
from rules.fight.scenes import scene
from tests.rules.table import Table, attack, pick, piece, rolls
from tests.rules.zone.firefight import TANK, firefight, shoot, stalker


def test_everyone_rolls_hp_when_a_firefight_starts():
    table = Table("zone", stalker("ally", hp=None), stalker("foe", 9, hp=None))
    table.do("start", 3, 2)
    assert (table["ally"].hp, table["foe"].hp) == ([3], [2])


def test_each_scar_adds_an_hp_die_up_to_three():
    dice = [rolls(attack(..., target={"scars": scars}), "HP")[0] for scars in range(4)]
    assert dice == ["1d4", "2d4", "3d4", "3d4"]


@pytest.mark.parametrize(("cover", "die"), [("open", "1d4"), ("basic", "1d6"), ("good", "1d8")])
def test_cover_sets_the_size_of_the_hp_dice(cover, die):
    assert rolls(attack(..., target={"cover": cover}), "HP") == [die]


def test_lying_prone_is_basic_cover():
    table = Table("zone", stalker("ally", hp=None))
    table.do("move", id="ally", cover="basic")
    assert rolls(table.do("start", 6)) == ["1d6"]


def test_someone_under_fire_needs_a_dex_save_to_move():
    table = firefight(turn="foe")
    shoot(table, 1, shooter="foe", target="ally")
    table.edit("ally", spotted=False)
    assert rolls(table.do("move", 10, id="ally", y=3)) == ["1d20"]
    assert pick(table["ally"], "y", "hp") == (3, [19])


def test_so_does_someone_whose_place_is_known_but_nobody_else():
    assert rolls(firefight({"spotted": True}).do("move", 10, id="ally", y=3)) == ["1d20"]
    assert rolls(firefight().do("move", id="ally", y=3)) == []


def test_a_failed_move_draws_the_higher_of_two_damage_dice():
    table = firefight({"spotted": True})
    table.do("move", 11, 7, 2, id="ally", y=3)
    assert table["ally"].hp == [13]


def test_moving_under_suppressive_fire_is_always_hit():
    table = firefight({"dex": 20}, turn="foe")
    table.do("suppress", shooter="foe", target="ally")
    table.do("end_turn")
    assert rolls(table.do("move", 3, 4, id="ally", y=3)) == ["2d8"]
    assert table["ally"].hp == [16]


def test_better_cover_trades_an_attack_for_a_re_rolled_hp_die():
    table = firefight({"hp": [4, 1]}, things=[TANK])
    table.do("move", id="ally", y=3)
    assert rolls(table.do("reroll", 7, id="ally")) == ["1d8"]
    assert table["ally"].hp == [4, 7]
    table.refuses("acted already", "declare", shooter="ally", target="foe")


def test_damage_turns_hp_dice_down_and_removes_them_at_zero():
    left = [attack(face, target={"hp": [5, 2]})["target"]["hp"] for face in (1, 2, 3)]
    assert left == [[5, 1], [5], [4]]


def test_time_to_aim_gives_a_bonus():
    assert attack(2, 6, aim=True, target={"hp": [9]})["damage"] == 6


def test_aiming_at_someone_who_can_fire_back_gives_them_a_bonus():
    table = firefight()
    assert rolls(shoot(table, 1, 1, aim=True)) == ["2d8"]
    assert rolls(shoot(table, 1, 1, shooter="foe", target="ally")) == ["2d8"]


@pytest.mark.parametrize(
    ("weapon", "close", "far", "bulky", "blast"),
    [
        ("p99", ["1d6"], ["1d4"], False, False),
        ("spas-12", ["2d8"], [], True, False),
        ("mp5", ["1d8"], ["1d4"], False, False),
        ("ak-74", ["1d8"], ["1d8"], True, False),
        ("dragunov", [], ["1d10"], True, False),
        ("rg-6", ["1d12"], ["1d12"], True, True),
        ("rpg", ["1d12"], ["1d12"], True, True),
        ("grenade", ["1d12"], ["1d12"], False, True),
    ],
)
def test_each_weapon_at_both_ranges(weapon, close, far, bulky, blast):
    dice = [rolls(attack(..., weapon=weapon, range=at), "damage") for at in ("close", "far")]
    assert dice == [close, far]
    carrier = stalker("ally", 0, weapon, hp=None, bulky=2)
    table = Table("zone", carrier, stalker("foe", 4), stalker("pal", 5))
    table.do("start", ...)
    assert (table["ally"].hp == []) is bulky
    result = shoot(table, ..., range="close" if close else "far")
    assert len(result["rows"]) == (2 if blast else 1)


@pytest.mark.parametrize(("fired", "dice"), [(0, []), (1, []), (2, ["1d6"]), (9, ["1d6"])])
def test_a_weapon_fired_more_than_once_rolls_for_ammo_afterwards(fired, dice):
    table = firefight({"weapons": [{"weapon": "ak-74", "fired": fired}, {"weapon": "p99"}]})
    assert rolls(table.do("end", ...)) == dice


@pytest.mark.parametrize(("face", "shots"), [(1, 0), (2, 2), (3, 3), (4, None), (6, None)])
def test_the_ammo_roll_leaves_nothing_that_many_shots_or_plenty(face, shots):
    table = firefight({"weapons": [{"weapon": "ak-74", "fired": 2}]})
    table.do("end", face)
    assert pick(table["ally"].weapons[0], "shots", "fired") == (shots, 0)


def test_one_bulky_item_too_many_in_mid_fight_removes_the_hp_dice():
    fight, _ = act(scene(builtin_pack("zone")), {"do": "start"}, Seeded(1))
    fight, _ = act(fight, {"do": "edit", "id": "veteran", "set": {"bulky": 1}}, Seeded(1))
    assert [bool(one.hp) for one in fight.people] == [False, True, True, True]


def test_extra_ammo_is_bulky():
    table = Table("zone", stalker("ally", hp=None, extra_ammo=2))
    table.do("start")
    assert table["ally"].hp == []


@pytest.mark.parametrize("face", [1, 2, 3])
def test_extra_ammo_turns_a_poor_roll_into_plenty(face):
    table = firefight({"weapons": [{"weapon": "ak-74", "fired": 2}], "extra_ammo": 1})
    table.do("end", face)
    table.do("extra_ammo", id="ally")
    assert (table["ally"].weapons[0].shots, table["ally"].extra_ammo) == (None, 0)


def test_armor_comes_off_damage():
    assert [attack(2, target={"hp": [9], "armor": n})["damage"] for n in range(4)] == [2, 1, 0, 0]


def test_a_stalker_suit_is_no_armor_military_gear_one_and_an_exosuit_two():
    suits = {suit.id: suit.value for suit in builtin_pack("zone").armor}
    assert suits == {"stalker": 0, "military": 1, "exosuit": 2}


@pytest.mark.parametrize(("fights", "dice"), [(1, []), (2, ["1d6"])])
def test_armor_shot_at_more_than_once_rolls_when_the_session_ends(fights, dice):
    table = firefight(foe={"armor": 1})
    for _ in range(fights):
        shoot(table, ...)
        table.do("end")
    assert rolls(table.do("end_session", ...)) == dice
    assert rolls(table.do("end_session")) == []


def test_clawed_armor_rolls_after_that_fight():
    table = Table("zone", stalker("ally", armor=2), piece("dog", 1, claw=6, fixed_hp=3))
    shoot(table, 1, shooter="dog", target="ally")
    assert rolls(table.do("end", 4), "armor") == ["1d6"]
    assert not table["ally"].clawed


@pytest.mark.parametrize(("face", "armor"), [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2)])
def test_the_armor_roll_ruins_wears_or_spares_it(face, armor):
    table = Table("zone", stalker("ally", armor=2, shot_at=2))
    table.do("end_session", face)
    assert table["ally"].armor == armor


def test_worn_armor_can_be_repaired_and_ruined_armor_cannot():
    table = Table("zone", stalker("ally", armor=2, shot_at=2), stalker("foe", armor=2, shot_at=2))
    table.do("end_session", 2, 1)
    table.do("repair", id="ally")
    assert table["ally"].armor == 2
    table.refuses("no wear", "repair", id="foe")
