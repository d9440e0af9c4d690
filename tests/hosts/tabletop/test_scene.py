"""A host's scene read as a fight."""

import json
from pathlib import Path

import pytest

from rules.errors import RuleError
from rules.fight import read_fight
from rules.history import read_report
from rules.shotgun.lineup import Aim, Lineup
from tests.hosts.tabletop.table import ATTACK, FIRE, Table, prop, token, wall

FIRST_RELEASE = json.loads((Path(__file__).parent / "saves/flags-1.json").read_bytes())


def lineup(table, **aim):
    return Lineup(table.fight(), Aim(**ATTACK | aim))


@pytest.mark.parametrize(
    ("square", "unit", "feet"),
    [(10, "Ft.", 10), (2, "yards", 6), (2, "yrd", 6), (1.524, "m", 5), (1, "hex", 5)],
)
def test_units(square, unit, feet):
    scene = Table(square=square, unit=unit).read()
    assert scene.fight.scale() == pytest.approx(feet)
    assert bool(scene.notes) == (unit == "hex")


def test_elevation_adds_to_the_range():
    table = Table(square=1, unit="yd")
    table.token("foe")["elevation"] = 3
    assert lineup(table).yards == 5


def test_a_wall_counts_as_its_setting_unless_it_has_its_own_and_a_one_way_wall_from_one_side():
    table = Table(walls=[wall(2, 3, 2, -3, one_way=True)])
    pack = table.fight().pack
    assert lineup(table).screen.cover == pack.covers[-1].id
    assert lineup(table, shooter="foe", target="ours").screen is None
    table.flags["settings"] = {"walls": {"shotgun": {"solid": "low-wall", "level": 2}}}
    assert (lineup(table).screen.cover, lineup(table).screen.level) == ("low-wall", 2)
    table.do({"do": "edit_wall", "id": "wall", "set": {"level": 4}})
    assert lineup(table).screen.level == 4


def test_zone_cover_follows_the_map_until_a_firefight_makes_it_a_move():
    table = Table("zone", props=[prop("Tank", 0, 3)])
    table.edit("tank", cover="good")
    place = table.token("ours")
    table.do({"do": "move", "id": "ours", "cover": "basic"}, "one")
    assert table.person("ours").cover == "basic"
    place["y"] = 2
    assert table.person("ours").cover == "good"
    place["y"] = -3
    table.edit("ours", cover="open")
    table.do({"do": "start"})
    place["y"] = 2
    assert table.person("ours").cover == "open"
    table.do({"do": "move", "id": "ours", "cover": "good"}, "one")
    assert (table.person("ours").cover, table.person("ours").may_reroll) == ("good", True)


def test_a_foe_starts_as_the_stock_foe_of_its_name_or_the_one_that_the_gm_picks():
    shamblers = [token(f"Shambler {at}", 9, at) for at in range(3)]
    table = Table("shotgun", token("walking dead (2)", 5, 5), *shamblers)
    zombie = table.person("walking-dead-2")
    assert (zombie.undead, [one.weapon for one in zombie.weapons]) == (True, ["bite"])
    table.edit("shambler-2", armor=2)
    whole, _ = table.do({"do": "stock", "id": "shambler-0", "stock": "walking-dead"})
    assert whole["headline"] == "Stock foe for Shambler 0 and 1 other: Walking dead."
    assert [one.undead for one in table.fight().people] == [False, False, True, True, True, False]
    assert len({one.mob for one in table.fight().people[3:]} - {None}) == 1


def in_next_scene(table, **changes):
    table.tokens[0] = table.tokens[0] | {"id": "ours-again"} | changes
    return table.person("ours-again")


def test_a_linked_character_goes_from_scene_to_scene_without_the_tokens_marks():
    table = Table()
    table.token("ours")["link"] = "character a"
    table.edit("ours", shells=2, wounds={"guts": 3}, prone=True)
    again = in_next_scene(table)
    assert (again.shells, again.wounds.guts, again.prone) == (2, 3, False)
    table.edit("ours-again", wounds={"guts": 0})
    table.tokens[0]["id"] = "ours"
    assert (table.person("ours").wounds.guts, table.person("ours").prone) == (0, True)


def test_several_tokens_of_one_linked_character_are_each_hurt_by_themselves():
    table = Table("zone")
    table.token("foe")["link"] = "character a"
    table.edit("foe", armor=1)
    table.tokens.append(token("Twin", 4, 1, link="character a"))
    table.edit("foe", armor=2)
    table.edit("twin", str=4)
    foe, twin = table.person("foe"), table.person("twin")
    assert (foe.armor, foe.str, twin.armor, twin.str) == (2, 10, 1, 4)

    table.tokens.remove(table.token("foe"))
    assert table.person("twin").str == 4
    table.edit("twin", dex=7)
    table.tokens[-1] = token("Elsewhere", 4, 1, link="character a")
    assert (table.person("elsewhere").str, table.person("elsewhere").dex) == (4, 7)


def test_where_the_host_has_no_links_the_gm_links_by_name():
    table = Table(links_by_name=True)
    table.token("ours")["link"] = "character Ours"
    table.edit("ours", weapons=[{"weapon": one} for one in ("12-gauge", "knife", "rifle")], armor=2)
    assert "character Ours" not in table.flags
    table.do({"do": "link", "id": "ours", "linked": True})
    assert len(json.dumps(table.flags["character Ours"], separators=(",", ":"))) < 600
    assert in_next_scene(table).armor == 2
    table.do({"do": "link", "id": "ours-again", "linked": False})
    assert (table.flags["character Ours"], table.person("ours-again").armor) == (None, 2)


def test_a_pasted_token_has_the_originals_numbers_but_not_its_marks():
    table = Table("shotgun", token("Copy", 7, 7))
    table.edit("foe", armor=2, stunned=True)
    table.flags["copy"] = table.flags["foe"]
    assert (table.person("copy").armor, table.person("copy").stunned) == (2, False)


def test_a_token_keeps_its_numbers_for_each_game():
    table = Table()
    table.edit("ours", armor=3)
    table.do({"do": "game", "game": "zone"})
    table.edit("ours", dex=17)
    table.do({"do": "game", "game": "shotgun"})
    assert table.person("ours").armor == 3


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_the_first_releases_flags_and_cards_open_whole(game):
    """That release read them as `gm` and `player`, which must be the fights that they now make."""
    saved = FIRST_RELEASE[game]
    old = saved["table"]
    table = Table(game, square=old["square"], unit=old["unit"], flags={"scene": old["kept"]})
    table.tokens = [
        token("", 0, 0, "one" if one["owned"] else None) | one["place"] for one in old["people"]
    ]
    table.more["props"] = [
        prop("", 0, 0) | one["place"] for one in old["things"] if one["holder"] != "wall"
    ]
    table.more["walls"] = [wall(2, -1, 2, 1)] if game == "shotgun" else []
    table.flags |= {one["holder"]: one["kept"] for one in old["people"] + old["things"]}

    def as_it_was(reader):
        pack = table.fight().pack
        fight = read_fight(saved[reader] | {"game": game, "version": 1, "pack": pack})
        return _comparable(fight.but(things=[one for one in fight.things if one.id != "wall"]))

    for _ in ("as stored", "once written again"):
        assert _comparable(table.fight()) == as_it_was("gm")
        assert _comparable(table.fight("two")) == as_it_was("player")
        assert [(one.cover, one.level) for one in table.fight().walls] in ([], [("low-wall", 4)])
        for one in table.tokens:
            table.edit(one["id"], prone=True)
            table.edit(one["id"], prone=False)
    chat = saved["chat"]
    assert (
        read_report(chat["result"] | {"version": chat["version"]})["headline"]
        == chat["result"]["headline"]
    )


def _comparable(fight):
    """A blank count of shells is a full gun."""
    data = fight.but(walls=[]).model_dump()
    for person, dumped in zip(fight.people, data["people"], strict=True):
        dumped["weapons"] = [one.fitted(fight.pack) for one in person.weapons]
    return data


@pytest.mark.parametrize(
    ("flag", "said"),
    [
        ({"version": 3, "more": 1}, "a newer Pointman"),
        ({"shotgun": {"weapon": "sling"}}, "there is no “sling”"),
        ({"shotgun": {"shells": "many"}}, "shells: must be a whole number"),
        ({"shotgun": 7, "veils": 3}, "unknown key"),
        ("text", "a set of keys and values"),
    ],
)
def test_a_token_that_cannot_be_read_is_left_as_it_is_until_the_gm_starts_it_afresh(flag, said):
    table = Table("shotgun", token("Odd", 4, 1), flags={"odd": flag})
    name, reason = table.read().left_out["odd"]
    assert (name, said in reason) == ("Odd", True)
    table.do(FIRE)
    assert table.flags["odd"] == flag
    table.do({"do": "reset", "id": "odd"})
    assert table.person("odd").shells == 5


def test_a_newer_turn_order_or_newer_settings_are_not_written_over():
    with pytest.raises(RuleError, match="turn order can't be read"):
        Table("zone", flags={"scene": {"version": 3}}).do({"do": "start"})
    with pytest.raises(RuleError, match="a newer Pointman"):
        Table(flags={"settings": {"version": 2}}).read()


def test_names_are_cut_to_fit_and_too_many_tokens_are_refused():
    table = Table()
    table.tokens[0]["name"], table.tokens[1]["name"] = "A\nlong " * 40, " "
    assert [len(one.name) for one in table.fight().people] == [80, len("Unnamed")]
    with pytest.raises(RuleError, match="302 tokens"):
        Table("shotgun", *[token(f"t{at}", at, 9) for at in range(300)]).read()
