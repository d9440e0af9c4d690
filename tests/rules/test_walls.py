from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.fight.geometry import Piece
from rules.fight.walls import MOST_WALLS, Wall, beside, crossed, is_beside, near
from tests.web.map.fights import after, duel, maze, wall

halves = st.integers(-40, 40).map(lambda half: half / 2)
spots = st.tuples(halves, halves)


def at(x, y):
    return Piece(id="spot", name="Spot", x=x, y=y)


def walls_of(*lines, **keys):
    return [
        Wall(id=f"w{n}", x1=x1, y1=y1, x2=x2, y2=y2, cover="full", **keys)
        for n, ((x1, y1), (x2, y2)) in enumerate(lines)
    ]


def meets(one, start, end):
    """By solving for the point, exactly."""
    x1, y1, x2, y2, x, y, to_x, to_y = map(Fraction, (one.x1, one.y1, one.x2, one.y2, *start, *end))
    divisor = (to_x - x) * (y2 - y1) - (to_y - y) * (x2 - x1)
    if not divisor:
        return False
    along_shot = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / divisor
    along_wall = ((x1 - x) * (to_y - y) - (y1 - y) * (to_x - x)) / divisor
    return 0 < along_shot < 1 and 0 <= along_wall <= 1


@settings(max_examples=150)
@given(st.lists(st.tuples(spots, spots), max_size=20), spots, spots)
def test_the_index_finds_what_looking_at_every_wall_finds(lines, start, end):
    walls = walls_of(*lines)
    assert crossed(walls, at(*start), at(*end)) == [one for one in walls if meets(one, start, end)]
    assert beside(walls, at(*start)) == [one for one in walls if is_beside(one, at(*start))]


def test_a_shot_looks_at_few_of_many_walls():
    walls = [Wall(**keys) for keys in maze(2000, "full")]
    assert len(near(walls, ((20, 12), (26, 13)))) < 400


def test_no_shot_slips_through_a_joint():
    walls = walls_of(((0.7, -3.1), (0.1, 0.3)), ((0.1, 0.3), (-2.3, 4.7)))
    for reach in range(1, 200):
        assert crossed(
            walls, at(0.1 - reach / 7, 0.3 - reach / 13), at(0.1 + reach / 7, 0.3 + reach / 13)
        )


def test_a_one_way_wall_counts_from_one_side():
    walls = walls_of(((3, -1), (3, 1)), one_way=True)
    assert crossed(walls, at(6, 0), at(0, 0)) == walls
    assert crossed(walls, at(0, 0), at(6, 0)) == []


@pytest.mark.parametrize(("game", "solid"), [("shotgun", "full"), ("zone", "good")])
def test_a_door_takes_the_place_of_a_stretch_of_wall(game, solid):
    fight = duel(game, wall(5.5, -3, 5.5, 3), wall(5.6, 0.5, 5.45, -0.5, door="shut"))
    assert [(one.ends(), one.name, one.cover) for one in fight.walls] == [
        (((5.5, -3), (5.5, -0.5)), "Wall", solid),
        (((5.5, 0.5), (5.5, 3)), "Wall", solid),
        (((5.6, 0.5), (5.45, -0.5)), "Door", solid),
    ]
    assert len({one.id for one in fight.walls}) == 3
    door = fight.walls[-1]
    assert fight.cover_between(*fight.people) == [door]
    opened = after(fight, {"do": "edit_wall", "id": door.id, "set": {"door": "open"}})
    assert opened.cover_between(*opened.people) == []


def test_a_door_across_a_wall_leaves_it_whole():
    fight = duel("shotgun", wall(3, -3, 3, 3), wall(2, 0, 4, 0.1, door="shut"))
    assert [one.ends() for one in fight.walls] == [((3, -3), (3, 3)), ((2, 0), (4, 0.1))]


@pytest.mark.parametrize(
    ("action", "fault"),
    [
        (wall(1, 1, 1, 1), "no-length"),
        (wall(1, 1, 2, 2, id="p1"), "fixed-key"),
        (wall(1, 1, 2, 2, level=-1), "wrong-value"),
        ({"do": "remove_wall", "id": "p1"}, "no-wall"),
        ({"do": "align", "x1": 0, "y1": 0, "x2": 3, "y2": 0, "squares": 2}, "no-picture"),
    ],
)
def test_refusals(action, fault):
    with pytest.raises(RuleError) as refused:
        duel("shotgun", action)
    assert refused.value.id == fault


def test_a_full_board_takes_no_more_walls():
    fight = duel("shotgun").but(walls=walls_of(((0, 0), (1, 1))) * MOST_WALLS)
    with pytest.raises(RuleError, match="holds 10000 walls"):
        after(fight, wall(0, 0, 1, 1))


def test_aligning_puts_the_pictures_corners_on_ours():
    backdrop = {"picture": "picture-1", "aspect": 2, "width": 20}
    corners = {"x1": 12, "y1": 7, "x2": 2, "y2": 2}
    fight = duel("zone", {"do": "configure", "set": {"backdrop": backdrop}})
    new = after(fight, {"do": "align", "squares": 8} | corners).backdrop
    assert new.width == 16
    for corner in corners.values():
        assert (new.x + (corner + 0.5) * 0.8) % 1 == pytest.approx(0)
    with pytest.raises(RuleError, match="2000 squares across"):
        after(fight, {"do": "align", "squares": 1000} | corners)


def test_in_the_zone_cover_follows_the_walls():
    fight = duel("zone", wall(5.5, -3, 5.5, 3))
    assert [one.cover for one in fight.people] == ["open", "good"]
    cleared = after(fight, {"do": "set_map", "backdrop": None, "walls": []})
    assert [one.cover for one in cleared.people] == ["open", "open"]
