"""Pistols, rifles, bursts and blades, sentence by sentence."""

import pytest

import rules
from rules.builtin import builtin_pack
from rules.model import check
from rules.shotgun.weapons import Weapon
from tests.rules.table import SHOT, Table, carries, is_hit, pick, piece, rolls, scripted, shot

LEG, GUTS, GIZZARDS, NOGGIN = 1, 7, 10, 20
KNIFE = {"weapon": "knife", "yards": 0}
BURST = {"weapon": "smg", "burst": True, "skill": "1d20"}


def least_face(**keys):
    return next(n for n in range(2, 20) if shot(n, ..., **{"skill": "1d20"} | keys)["hit"])


def with_own(*faces, target=None, **weapon):
    pack = builtin_pack("shotgun")
    pack = pack.but(weapons=[Weapon(id="own", name="Own", **weapon)])
    request = SHOT | {"weapon": "own", "yards": 0, "target": target or {}}
    return scripted(lambda dice: rules.roll(request | {"dice": dice}, pack), faces)


@pytest.mark.parametrize(
    ("weapon", "numbers"),
    [
        ("light-pistol", ("2d6", 10, 2, 6, False)),
        ("heavy-pistol", ("3d6", 10, 2, 6, False)),
        ("rifle", ("4d8", 20, 1, 15, False)),
        ("bow", ("STR+1d6", 10, 1, 1, False)),
        ("smg", ("3d6", 10, 6, 30, True)),
        ("assault-rifle", ("4d8", 20, 9, 30, True)),
    ],
)
def test_each_ranged_weapon_has_its_numbers(weapon, numbers):
    found = builtin_pack("shotgun").find_weapon(weapon)
    assert pick(found, "damage", "increment", "rate", "capacity", "automatic") == numbers


def test_each_melee_weapon_has_its_numbers():
    melee = [one for one in builtin_pack("shotgun").weapons if one.kind == "melee"]
    assert {one.id: (one.damage, one.defense) for one in melee} == {
        "knife": ("STR+1d4", 1),
        "club": ("STR+1d6", 1),
        "axe": ("STR+2d6", 0),
        "chainsaw": ("STR+2d8", 0),
        "bite": ("STR", 0),
    }


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"kind": "ranged"}, "^damage: missing"),
        ({"die": 6}, "^pellets: missing"),
        ({"kind": "ranged", "damage": "3d7"}, "^damage: must be damage such as"),
        ({"kind": "ranged", "damage": "3d6", "pellets": 2}, "^pellets: makes no sense"),
        ({"kind": "melee", "damage": "STR", "automatic": True}, "^automatic: makes no sense"),
    ],
)
def test_a_weapon_has_the_keys_of_its_kind(keys, why):
    with pytest.raises(rules.RuleError, match=why):
        check(Weapon, {"id": "x", "name": "X"} | keys)


@pytest.mark.parametrize(
    ("keys", "face"),
    [
        ({"weapon": "light-pistol", "yards": 9.9}, 5),
        ({"weapon": "light-pistol", "yards": 12}, 6),
        ({"weapon": "light-pistol", "yards": 36}, 8),
        ({"weapon": "rifle", "yards": 200}, 15),
        ({"weapon": "rifle", "yards": 200, "rulings": {"range_penalty": False}}, 5),
        ({"weapon": "rifle", "called": "noggin"}, 11),
        ({"weapon": "rifle", "target_number": 9}, 9),
        (KNIFE, 5),
        (KNIFE | {"yards": 2, "target": {"fightin": 3, "defense": 1}}, 9),
        (BURST | {"earlier_bursts": 2}, 9),
    ],
)
def test_the_least_face_that_hits(keys, face):
    assert least_face(**keys) == face


@pytest.mark.parametrize(
    ("modifiers", "change"),
    [
        (["running"], -4),
        (["mounted"], -2),
        (["fast-target"], -4),
        (["twilight"], -4),
        (["moonlight"], -6),
        (["darkness"], -8),
        (["off-hand"], -4),
        (["bead"] * 3, 6),
        (["bead", "running", "bead", "mounted"], -2),
    ],
)
def test_modifiers_add_up(modifiers, change):
    assert least_face(weapon="rifle", target_number=10, modifiers=modifiers) == 10 - change


def test_a_bead_stops_at_three_actions():
    with pytest.raises(rules.RuleError, match=r"^modifiers\[0\]: .*3 times at most"):
        shot(modifiers=["bead"] * 4)


def test_the_unskilled_roll_one_die_at_minus_four():
    assert least_face(weapon="rifle", skill="4d20", unskilled=True) == 9


def test_past_two_yards_a_blow_rolls_nothing():
    assert shot(weapon="knife", yards=2.1)["headline"] == "Out of range."
    assert rules.odds(SHOT | {"weapon": "knife", "yards": 32})["hit"] == 0


def test_a_bullet_rolls_no_pellet_die_and_ignores_the_rulings_on_pellets():
    plain = shot(5, GUTS, ..., weapon="rifle")
    assert rolls(plain) == ["1d12", "1d20", "4d8", "1d6"]
    rulings = {"pellet_damage": "per_pellet", "pellet_die": "d10", "stray_hits_on": 6}
    assert shot(5, GUTS, ..., weapon="rifle", rulings=rulings) == plain


@pytest.mark.parametrize(("face", "hits"), [(4, 0), (5, 1), (10, 2), (15, 3), (19, 3)])
def test_a_burst_hits_once_and_once_more_for_each_raise(face, hits):
    result = shot(face, ..., **BURST)
    assert (len(result["target"]["hits"]), result["scenery_pellets"]) == (hits, 3 - hits)


def test_raises_move_a_bullet_but_not_a_burst():
    assert shot(10, 19, ..., weapon="smg")["target"]["location"] == "noggin"
    assert shot(10, 19, ..., **BURST)["target"]["location"] == "upper-guts"


def test_each_loose_round_strikes_a_bystander_on_a_one_and_is_spent():
    result = shot(2, 1, 2, 3, 1, 1, ..., bystanders=[{}, {}, {}], **BURST)
    assert rolls(result, "strays") == ["3d6", "2d6"]
    assert [one["pellets"] for one in result["bystanders"]] == [1, 2, 0]


def test_a_blow_has_no_strays():
    assert rolls(shot(2, bystanders=[{}], **KNIFE)) == ["1d12"]


def test_each_hit_is_deflected_or_wounds_by_itself():
    behind = {"cover": "low-wall"}
    result = shot(15, LEG, 3, 12, 2, 2, 1, 1, 12, 2, 2, 1, 1, target=behind, **BURST)["target"]
    assert [pick(hit, "deflected", "damage") for hit in result["hits"]] == [
        (True, 0),
        (False, 5),
        (False, 5),
    ]
    assert pick(result, "damage", "wounds", "wind", "deflected") == (10, 0, 2, False)


def test_every_hit_is_rolled_even_after_one_kills():
    result = shot(10, GUTS, 2, 2, 2, 1, ..., target={"wounds": {"guts": 4}}, **BURST)
    assert (result["target"]["dead"], len(rolls(result, "damage"))) == (True, 2)


@pytest.mark.parametrize(
    ("face", "d20", "where"),
    [(5, 8, "gizzards"), (5, 19, "noggin"), (10, 17, "noggin"), (5, 1, "left-leg")],
)
def test_melee_adds_two_to_the_location_before_raises_move_it(face, d20, where):
    assert shot(face, d20, ..., **KNIFE)["target"]["location"] == where


def test_cover_does_not_count_in_melee():
    assert rolls(shot(5, ..., target={"cover": "full"}, **KNIFE), "cover") == []


def test_strength_aces_adds_its_highest_die_and_never_busts():
    assert shot(5, LEG, 6, 2, 5, 3, ..., **KNIFE)["target"]["damage"] == 8 + 3
    assert shot(5, LEG, 1, 1, 3, ..., modifier=0, **KNIFE)["target"]["damage"] == 1 + 3


def test_extra_dice_are_the_weapons_size_or_else_strengths():
    strong = {"yards": 0, "strength": "2d10"}
    assert rolls(shot(5, NOGGIN, ..., weapon="axe", **strong))[2:4] == ["2d10", "4d6"]
    assert rolls(shot(5, NOGGIN, ..., weapon="bite", **strong))[2:4] == ["2d10", "2d10"]


def test_armor_lowers_the_extra_dice_and_never_strength():
    armored = {"yards": 0, "strength": "2d10", "target": {"armor": 2}}
    assert rolls(shot(5, NOGGIN, ..., weapon="bite", **armored))[2:4] == ["2d10", "2d6"]


def test_a_flat_bonus_counts_only_while_some_die_is_left():
    def damage(written, armor):
        result = with_own(5, LEG, ..., target={"armor": armor}, kind="ranged", damage=written)
        return result["target"]["damage"]

    assert [damage("1d4+2", 0), damage("1d4+2", 1), damage("STR+1d4+2", 1)] == [3, 0, 3]
    assert damage("2d6-1", 0) == 1


def test_piercing_cancels_levels_of_cover_too_but_cover_still_deflects():
    keys = {
        "weapon": "rifle",
        "piercing": 2,
        "target": {"armor": 1, "cover": "full", "cover_armor": 2},
    }
    assert rolls(shot(5, LEG, 4, ..., **keys), "damage") == ["4d6"]
    assert shot(5, LEG, 3, **keys)["target"]["deflected"]


def test_a_weapons_own_piercing_ignores_light_armor():
    result = with_own(
        5, LEG, ..., target={"light_armor": 4}, kind="ranged", damage="2d6", piercing=1
    )
    assert result["target"]["damage"] == 2


def test_armor_by_location_replaces_a_persons_own_for_shotguns_too():
    target = {"armor": 1, "armor_at": {"guts": 0, "noggin": 2}, "light_armor_at": {"guts": 3}}
    results = [shot(3, 1, face, ..., target=target) for face in (LEG, GUTS, NOGGIN)]
    assert [rolls(result, "damage") for result in results] == [["5d4"], ["5d6"], ["6d4"]]
    assert [result["target"]["damage"] for result in results] == [5, 2, 6]


def duel(weapon, foe=None, **keys):
    gunner = piece("gunner", strength="1d8", **carries(weapon, "1d20", **keys))
    return Table("shotgun", gunner, piece("foe", 1, undead=True) | (foe or {}))


def fire(table, *faces, **keys):
    return table.do("fire", *faces, shooter="gunner", target="foe", **keys)


def test_each_burst_after_an_actions_first_is_two_worse_until_the_rate_is_used_up():
    table = duel("assault-rifle")
    assert [is_hit(fire(table, face, ..., burst=True)) for face in (5, 6, 8, 5, 7)] == [
        True,
        False,
        False,
        True,
        True,
    ]
    assert table["gunner"].shells == 15


def test_a_new_round_is_a_new_action():
    table = duel("smg")
    fire(table, 2, burst=True)
    table.do("end_round")
    assert is_hit(fire(table, 5, ..., burst=True))


def test_a_burst_needs_three_rounds():
    table = duel("smg", shells=2)
    table.refuses("takes 3 rounds", "fire", shooter="gunner", target="foe", burst=True)
    fire(table, 2)
    assert table["gunner"].shells == 1


def test_on_a_board_a_blow_meets_the_targets_skill_and_the_weapon_in_their_hand():
    armed = {"weapons": [{"weapon": "knife", "skill": "3d6"}, {"weapon": "rifle"}]}
    for foe, needed in [(armed, 9), (armed | {"hand": 1}, 8), (armed | {"fightin": 1}, 7)]:
        assert not is_hit(fire(duel("axe", foe), needed - 1))
        assert rolls(fire(duel("axe", foe), needed, ...), "Strength") == ["1d8"]


def test_each_hit_of_a_burst_calls_for_its_own_vigor():
    table = duel("smg", {"undead": False, "vigor": "1d20"})
    assert rolls(fire(table, 10, ..., burst=True), "Vigor") == ["1d20", "1d20"]
