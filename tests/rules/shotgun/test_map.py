import pytest

from rules.shotgun.lineup import Aim, Lineup
from tests.rules.table import Table, carries, piece, rolls

AIM = {"shooter": "gunner", "target": "foe"}


def board(x, y, *others, weapon="12-gauge", **keys):
    gunner = piece("gunner", **carries(weapon))
    return Table("shotgun", gunner, piece("foe", x, y), *others, **keys)


def lineup(table, **keys):
    return Lineup(table.fight, Aim(**AIM, **keys))


def bystanders(table, **keys):
    return [one.id for one in lineup(table, **keys).bystanders]


def dice_through(*things, face=7, **keys):
    """The damage dice on a foe six squares off, where any cover fails to deflect."""
    return rolls(
        board(6, 0, things=things).do("fire", 3, 10, face, 4, ..., **AIM, **keys), "damage"
    )


@pytest.mark.parametrize(
    ("x", "y", "dice"),
    [(1, 0, "6d6"), (1, 1, "6d6"), (2, 0, "5d6"), (6, 0, "5d6"), (6, 1, "4d6"), (18, 24, "1d6")],
)
def test_range_is_centre_to_centre_but_neighbours_touch(x, y, dice):
    assert rolls(board(x, y).do("fire", 3, ..., **AIM), "damage") == [dice]


def test_the_scale_can_be_changed():
    table = board(6, 0)
    table.do("configure", set={"square": 10})
    assert rolls(table.do("fire", 3, ..., **AIM), "damage") == ["4d6"]


def test_a_diagonal_neighbour_is_within_five_feet_and_the_shooter_is_no_bystander():
    assert bystanders(board(1, 0, piece("corner", 2, 1), piece("beyond", 3, 0))) == ["corner"]


def test_the_line_of_fire_comes_first_then_nearest_the_target_then_the_shooter():
    people = [piece("corner", 5, 1), piece("behind", 7), piece("beside", 6, 1), piece("line", 1)]
    assert bystanders(board(6, 0, *people)) == ["line", "beside", "behind", "corner"]


def test_the_line_of_fire_may_be_ignored():
    assert bystanders(board(6, 0, piece("line", 2), line_of_fire="ignore")) == []


def test_the_line_of_fire_runs_only_from_shooter_to_target():
    people = [piece("back", -1), piece("aside", 3, 0.6), piece("grazed", 3, -0.4), piece("past", 9)]
    assert bystanders(board(6, 0, *people)) == ["grazed"]


@pytest.mark.parametrize(
    ("growth", "caught"), [(0, []), (4, []), (5, ["two"]), (10, ["two", "three"])]
)
def test_the_spread_may_grow_with_each_step(growth, caught):
    table = board(6, 0, piece("three", 6, 3), piece("two", 6, -2), spread_growth=growth)
    assert bystanders(table) == caught


def test_the_dead_catch_no_strays():
    assert bystanders(board(6, 0, piece("corpse", 6, 1, wounds={"noggin": 5}))) == []


def test_the_referee_can_pick_the_bystanders():
    table = board(6, 0, piece("near", 6, 1), piece("far", 6, 9))
    assert bystanders(table, bystanders=["far", "gunner"]) == ["far"]


def test_cover_counts_only_where_the_line_crosses_it():
    assert dice_through(piece("wall", 5, cover="low-wall", level=2)) == ["4d4"]
    assert dice_through(piece("wall", 5, 2, cover="low-wall", level=2)) == ["5d6"]
    assert dice_through(piece("shelf", 5)) == ["5d6"]


def test_a_shooter_fires_over_their_own_cover_unless_it_hides_everything():
    assert dice_through(piece("wall", 1, cover="low-wall")) == ["5d6"]
    assert dice_through(piece("wall", 1, cover="full", level=2)) == ["4d4"]


def test_of_two_covers_the_one_that_hides_more_counts():
    wall, window = (
        piece("wall", 3, cover="low-wall", level=6),
        piece("window", 5, cover="window", level=2),
    )
    assert dice_through(wall, window) == ["4d4"]


def test_the_referee_can_overrule_cover():
    assert dice_through(piece("wall", 5, cover="full"), cover="none") == ["5d6"]
    assert dice_through(cover="window", cover_armor=3) == ["3d4"]


def test_a_bystander_has_their_own_cover_and_takes_their_own_wounds():
    table = board(6, 0, piece("pal", 6, 1), things=[piece("wall", 5, 1, cover="full")])
    target = [1, *[1] * 5, 1]
    result = table.do("fire", 3, 9, 1, *target, 7, 4, *[3] * 5, ..., **AIM)
    assert rolls(result, "damage") == ["5d6", "5d4"]
    assert (table["pal"].wounds.guts, table["foe"].wounds.guts) == (2, 0)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"target": "gunner"}, "own target"),
        ({"target": "ghost"}, "^target: nobody"),
        ({"shooter": "foe", "target": "gunner"}, "no weapon"),
        ({"attack": 1}, "^attack:"),
        ({"cover": "moat"}, "^cover: .*low-wall"),
        ({"location": "tail"}, "^location: .*gizzards"),
        ({"bystanders": ["ghost"]}, "^bystanders: nobody"),
    ],
)
def test_an_impossible_aim_says_why(keys, why):
    board(6, 0).refuses(why, "fire", **AIM | keys)


def test_the_distance_that_is_shown_is_the_one_that_counts():
    near, far = lineup(board(18.02, 0)), lineup(board(18.04, 0))
    assert [(one.yards, one.shot.dice) for one in (near, far)] == [(30, 3), (30.1, 2)]


def test_on_large_squares_neighbours_do_not_touch_but_a_blade_still_reaches():
    gun, blade = board(1, 0, piece("pal", 2)), board(1, 0, weapon="knife")
    for table in (gun, blade):
        table.do("configure", set={"square": 15})
    assert (lineup(gun).yards, bystanders(gun), lineup(blade).shot.reaches) == (5, [], True)


def test_height_adds_to_the_range_and_parts_neighbours():
    table = board(3, 0)
    table.edit("foe", elevation=4)
    assert lineup(table).yards == 8.3
    table.edit("foe", x=1)
    assert lineup(table).yards == 6.9


def test_a_bullet_threatens_the_line_of_fire_and_then_the_targets_neighbours():
    people = [piece("beside", 6, 1), piece("line", 2), piece("two", 6, -2)]
    assert bystanders(board(6, 0, *people, weapon="rifle", spread_growth=20)) == ["line", "beside"]


def test_a_blow_has_no_bystanders_and_meets_no_cover():
    wall = piece("wall", 0.5, width=0.1, cover="full")
    blow = lineup(board(1, 0, piece("pal", 1, 1), weapon="axe", things=[wall]))
    assert (blow.bystanders, blow.shot.target.cover.id) == ([], "none")


def test_with_no_map_places_count_for_nothing():
    table = board(40, 0, piece("near", 40, 1), things=[piece("wall", 39, cover="full")])
    table.do("configure", set={"on_map": False})
    assert (lineup(table).yards, lineup(table).screen, bystanders(table)) == (8, None, [])
    assert (lineup(table, yards=20).yards, bystanders(table, bystanders=["near"])) == (20, ["near"])
