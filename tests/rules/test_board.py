"""The actions that both games share, and the ready scenes."""

import pytest

from rules import RuleError
from rules.builtin import builtin_pack
from rules.dice import Seeded
from rules.fight import act
from rules.fight.joining import character_of, stock_of
from rules.fight.scenes import scene, scenes
from rules.fight.state import MOST_PIECES
from rules.shotgun.weapons import Weapon
from tests.rules.table import Table, pick, piece, rolls

both_games = pytest.mark.parametrize("game", ["shotgun", "zone"])


@both_games
def test_new_pieces_get_their_own_ids_names_and_places(game):
    table = Table(game, piece("p2", 5))
    table.do("add", kind="foe")
    table.do("duplicate", id="p1")
    table.do("remove", id="p1")
    table.do("add", kind="cover", x=5)
    placed = [pick(one, "id", "x") for one in table.fight.pieces()]
    assert (placed, table["p3"].name) == ([("p2", 5), ("p3", 1), ("p4", 6)], "Foe 2")


@both_games
def test_a_full_board_is_refused(game):
    table = Table(game, *[piece(f"n{at}") for at in range(MOST_PIECES)])
    table.refuses("full", "add", kind="friend")


@both_games
@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"id": "other"}, "^set.id: "),
        ({"armor": 21}, "^armor: "),
        ({"hat": 1}, "^hat: unknown"),
        ({"name": "  "}, "^name: can't be blank"),
        ({"weapons.3.weapon": "x"}, "^weapons: has no item 3"),
    ],
)
def test_a_bad_edit_is_refused(game, changes, why):
    Table(game, piece("ann")).refuses(why, "edit", id="ann", set=changes)


def test_an_edit_cannot_name_what_the_pack_lacks():
    Table("shotgun", piece("ann")).refuses("12-gauge", "edit", id="ann", set={"weapon": "rpg"})
    Table("zone", piece("ann")).refuses("basic", "edit", id="ann", set={"cover": "window"})


def test_editing_one_wound_leaves_the_others():
    table = Table("shotgun", piece("ann", wounds={"guts": 2}))
    assert table.edit("ann", wounds={"noggin": 1})["routine"]
    table.edit("ann", **{"wounds.left_arm": 3})
    assert pick(table["ann"].wounds, "guts", "noggin", "left_arm") == (2, 1, 3)


def test_zone_cover_follows_the_pieces_as_they_are_moved():
    table = Table("zone", piece("ann"), things=[piece("tank", 5, cover="good")])
    table.edit("tank", x=1, y=1)
    assert table["ann"].cover == "good"
    table.do("remove", id="tank")
    assert table["ann"].cover == "open"


def test_a_ruling_changes_this_fight_alone():
    table = Table("shotgun")
    assert "Shared" in table.do("rule", set={"pellet_damage": "share"})["headline"]
    assert table.fight.pack.rulings.pellet_damage == "share"
    assert builtin_pack("shotgun").rulings.pellet_damage == "full"


@both_games
@pytest.mark.parametrize("action", [{}, {"do": "dance"}, {"do": []}, "fire", None])
def test_an_unknown_action_is_refused_with_the_choices(game, action):
    with pytest.raises(RuleError, match="^do: .*duplicate"):
        act(Table(game).fight, action, Seeded(0))


@both_games
def test_in_each_ready_scene_the_first_can_fire_at_the_second(game):
    for ready, _ in scenes(game)[:-1]:
        fight = scene(builtin_pack(game), ready)
        aim = {"shooter": fight.people[0].id, "target": fight.people[1].id}
        action = {"do": "fire"} | ({"attack": aim} if game == "zone" else aim)
        assert fight.people[1].name in act(fight, action, Seeded(0))[1]["headline"]


def test_more_guns_in_a_pack_do_not_change_the_usual_one():
    pack, gun = builtin_pack("shotgun"), Weapon(id="16-gauge", name="16-gauge", pellets=9, die=6)
    assert pack.but(weapons=[*pack.weapons, gun]).usual_weapon().id == "12-gauge"


def test_stock_foes_come_numbered_as_one_mob_with_their_own_weapons():
    table = Table("shotgun")
    table.do("add", kind="foe", stock="walking-dead", count=8)
    table.do("add", kind="foe", stock="walking-dead", count=2)
    people = table.fight.people
    assert [one.name for one in people] == [f"Walking dead {n}" for n in range(1, 11)]
    assert len({(one.x, one.y) for one in people}) == len({one.id for one in people}) == 10
    assert [len({one.mob for one in part}) for part in (people[:8], people[8:], people)] == [
        1,
        1,
        2,
    ]
    assert {held.weapon for one in people for held in one.weapons} == {"bite"}


@both_games
def test_every_stock_foe_can_attack_a_neighbour(game):
    for foe in builtin_pack(game).foes:
        table = Table(game, piece("ann", 1, side="friend"))
        table.do("add", kind="foe", stock=foe.id)
        aim = {"shooter": "p1", "target": "ann"}
        report = table.do("fire", ..., **{"attack": aim} if game == "zone" else aim)
        assert report["rows"][0]["by"] == [{"id": "p1", "text": foe.name}]


def test_a_character_leaves_their_token_behind_and_brings_a_homebrew_gun():
    pack = builtin_pack("shotgun")
    gun = Weapon(id="16-gauge", name="16-gauge", pellets=9, die=6)
    first = Table("shotgun", piece("ann", 5, stunned=True, wounds={"guts": 2}))
    first.do("configure", set={"pack": pack.but(weapons=[gun]).model_dump()})
    first.edit("ann", weapon="16-gauge", shells=1)
    kept = character_of(first.fight.pack, first["ann"]).model_dump()
    second = Table("shotgun", piece("foe", 4))
    second.do("add", kind="friend", character=kept, set={"member": "m1"})
    assert pick(second["p1"], "x", "stunned", "shells", "member") == (0, False, 1, "m1")
    assert second["p1"].wounds.guts == 2
    assert rolls(second.do("fire", 5, 5, 5, ..., shooter="p1", target="foe"), "pellets") == ["1d9"]


def test_someone_kept_as_stock_is_whole_and_unnumbered():
    hurt = Table("zone", piece("x", str=3, full_str=12, armor=1, wear=1) | {"name": "Guard 3"})
    stock = stock_of(hurt.fight.pack, hurt["x"])
    assert pick(stock, "name", "str", "armor", "wear") == ("Guard", 12, 2, 0)


@both_games
def test_a_new_pack_takes_no_weapon_away(game):
    fight = scene(builtin_pack(game))
    bare = fight.pack.but(weapons=fight.pack.weapons[:1], foes=[]).model_dump()
    after, _ = act(fight, {"do": "configure", "set": {"pack": bare}}, Seeded(0))
    for was, one in zip(fight.people, after.people):
        had = [held.described(fight.pack) for held in was.weapons]
        assert [held.described(after.pack) for held in one.weapons] == had


@both_games
def test_a_scene_opens_under_a_pack_that_hides_its_weapons(game):
    pack = builtin_pack(game)
    pack = pack.but(weapons=pack.weapons[:1], covers=pack.covers[:1])
    for ready, _ in scenes(game)[:-1]:
        assert [held.weapon for held in scene(pack, ready).people[0].weapons] == [
            pack.weapons[0].id
        ]
