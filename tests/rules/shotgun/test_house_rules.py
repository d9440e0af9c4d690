"""One test for each rule that the shotgun house rules state."""

import pytest

import rules
from tests.rules.table import SHOT, Table, carries, pick, piece, rolls, shot

STEP_EDGES = [0, 10, 20, 30, 40, 50]
GUTS = 7


def bonus(**keys):
    """The to-hit bonus, as the least modifier with which a 5 hits the flat target number."""
    flat = keys | {"rulings": {"range_penalty": False}}
    return -next(n for n in range(-20, 20) if shot(5, ..., modifier=n, **flat)["hit"])


def test_a_friend_beside_the_target_is_hurt_just_as_badly():
    damage = [2, 3, 4, 5, 1]
    each = [GUTS, *damage, 2, 2]
    result = shot(3, 9, 1, *each, *each, bystanders=[{}])
    for person in (result["target"], result["bystanders"][0]):
        assert pick(person, "damage", "wounds", "wind") == (15, 2, 4)


@pytest.mark.parametrize("load", ["buckshot", "bb"])
def test_the_spread_adds_two_to_hit_for_each_range_step(load):
    assert [bonus(yards=yards, load=load) for yards in STEP_EDGES] == [2, 4, 6, 8, 10, 12]


def test_each_range_step_loses_a_damage_die():
    dice = [rolls(shot(3, 1, 3, ..., yards=yards), "damage")[0] for yards in STEP_EDGES]
    assert dice == ["6d6", "5d6", "4d6", "3d6", "2d6", "1d6"]


def test_a_wider_spread_can_catch_a_bigger_group():
    def caught(yards):
        gunner = piece("gunner", **carries("12-gauge"))
        table = Table("shotgun", gunner, piece("foe", 9), piece("far", 9, 3), spread_growth=5)
        return len(table.do("fire", ..., shooter="gunner", target="foe", yards=yards)["rows"]) - 1

    assert (caught(10), caught(20)) == (0, 1)


@pytest.mark.parametrize("face", range(1, 11))
def test_a_d10_says_how_many_of_ten_pellets_strike(face):
    result = shot(3, face, ...)
    assert rolls(result, "pellets") == ["1d10"]
    assert (result["target"]["pellets"], result["scenery_pellets"]) == (face, 10 - face)


def test_strays_threaten_only_those_within_five_feet():
    gunner = piece("gunner", **carries("12-gauge"))
    table = Table("shotgun", gunner, piece("foe", 5), piece("near", 5, 1), piece("far", 5, -2))
    result = table.do("fire", ..., shooter="gunner", target="foe")
    assert [one["id"] for one in result["rows"]] == ["foe", "near"]


def test_every_bystander_faces_a_d6_for_each_pellet_still_loose():
    result = shot(3, 6, 1, 2, 3, 6, 2, 5, ..., bystanders=[{}, {}])
    assert rolls(result, "strays") == ["4d6", "2d6"]
    assert [one["pellets"] for one in result["bystanders"]] == [2, 1]


def test_pellets_that_strike_nobody_land_in_what_stands_nearby():
    gunner = piece("gunner", **carries("12-gauge"))
    table = Table(
        "shotgun", gunner, piece("foe", 5), things=[piece("shelf", 6), piece("well", 9, 9)]
    )
    table.do("fire", 3, 6, ..., shooter="gunner", target="foe")
    assert (table["shelf"].pellets, table["well"].pellets) == (4, 0)


def test_firing_from_the_back_of_the_party_hits_whoever_is_in_front():
    rear = piece("rear", side="friend", **carries("12-gauge"))
    table = Table("shotgun", rear, piece("front", 2, side="friend"), piece("foe", 6))
    result = table.do("fire", 3, 7, 1, 2, 3, ..., shooter="rear", target="foe")
    assert pick(result["rows"][1], "id", "struck") == ("front", 2)


@pytest.mark.parametrize(
    ("weapon", "pellets", "dice"),
    [("10-gauge", 12, "6d8"), ("12-gauge", 10, "6d6"), ("20-gauge", 8, "6d4")],
)
def test_each_gauge_has_its_pellets_and_its_die(weapon, pellets, dice):
    result = shot(3, pellets, ..., weapon=weapon, yards=0)
    assert (result["target"]["pellets"], result["scenery_pellets"]) == (pellets, 0)
    assert rolls(result, "damage") == [dice]


def test_bb_adds_two_for_each_die():
    assert shot(3, 1, GUTS, 1, 2, 3, 4, 5, ..., load="bb")["target"]["damage"] == 25


def test_bb_makes_armor_two_better():
    assert rolls(shot(3, ..., load="bb", target={"armor": 1}), "damage") == ["3d4"]
    assert shot(3, ..., load="bb", target={"light_armor": 1})["target"]["damage"] == 5 + 10 - 3


def test_birdshot_takes_wind_and_leaves_no_wound():
    result = shot(3, 1, GUTS, 5, 5, 5, 5, 5, load="birdshot")
    assert pick(result["target"], "damage", "wounds", "wind") == (25, 0, 25)


def test_birdshot_makes_armor_four_better():
    assert rolls(shot(3, ..., load="birdshot", target={"armor": 1}), "damage") == ["1d4"]
    light = shot(3, 1, GUTS, 5, 5, 5, 5, 5, load="birdshot", target={"light_armor": 1})
    assert light["target"]["wind"] == 20


@pytest.mark.parametrize(
    ("load", "fillings"),
    [
        ("buckshot", ["sinkers", "wooden pellets", "wooden-pellets"]),
        ("bb", ["tacks", "screws", "nuts"]),
        ("birdshot", ["salt", "grit", "filings", "gravel"]),
    ],
)
def test_a_home_made_shell_acts_as_the_load_that_it_resembles(load, fillings):
    for filling in fillings:
        assert rules.odds(SHOT | {"load": filling}) == rules.odds(SHOT | {"load": load})


def test_a_sawed_off_adds_four_to_hit_for_each_of_its_three_steps():
    assert [bonus(yards=yards, choke="sawed-off") for yards in (0, 10, 20)] == [4, 8, 12]
    dice = [rolls(shot(3, ..., yards=y, choke="sawed-off"), "damage")[0] for y in (0, 10, 20)]
    assert dice == ["6d6", "5d6", "4d6"]


def test_a_sawed_off_harms_nobody_past_its_third_step():
    result = shot(yards=20.5, choke="sawed-off", bystanders=[{}])
    assert pick(result, "hit", "scenery_pellets") == (False, 10)


def test_a_full_choke_is_two_worse_to_hit_at_every_range():
    assert [bonus(yards=yards, choke="full") for yards in STEP_EDGES] == [0, 2, 4, 6, 8, 10]


def test_a_full_choke_puts_at_least_five_pellets_into_a_touching_target():
    results = [shot(5, face, ..., yards=0, choke="full") for face in range(1, 7)]
    assert [result["target"]["pellets"] for result in results] == [5, 6, 7, 8, 9, 10]
    assert rolls(results[0], "pellets") == ["1d6"]
    assert shot(5, 1, ..., yards=1, choke="full")["target"]["pellets"] == 1


@pytest.mark.parametrize("setting", ["none", "full"])
def test_an_adjustable_choke_acts_as_it_is_set(setting):
    adjustable = SHOT | {"choke": "adjustable", "setting": setting}
    assert rules.odds(adjustable) == rules.odds(SHOT | {"choke": setting})
