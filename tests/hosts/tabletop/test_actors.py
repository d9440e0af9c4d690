"""Tokens that start from an actor's sheet. Each actor is shaped as its system's source has it."""

from functools import reduce
from pathlib import Path

import pytest

from tests.hosts.tabletop.table import FIRE, VOLLEY, Table
from web.hosts import foundry
from web.hosts.foundry.systems import read_systems

SYSTEMS = {
    one["id"]: one
    for one in read_systems((Path(foundry.__file__).parent / "static/systems.toml").read_text())
}
PLACES = [
    "noggin",
    "upperGuts",
    "lowerGuts",
    "gizzards",
    "leftArm",
    "rightArm",
    "leftLeg",
    "rightLeg",
]


def trait(count, die, **aptitudes):
    levels = {name: {"level": level, "modifier": 0} for name, level in aptitudes.items()}
    return {"dieCount": count, "dieType": die, "modifier": 0, "aptitudes": levels}


def cowboy(**wounds):
    return {
        "traits": {
            "deftness": trait(2, "d10", shootin=4, bow=0),
            "nimbleness": trait(3, "d8", fightin=2),
            "quickness": trait(4, "d12"),
            "strength": trait(1, "d6"),
            "vigor": trait(3, "d10"),
        },
        "wounds": {place: {"severity": wounds.get(place, 0)} for place in PLACES},
        "wind": {"value": 0, "max": 18},
        "size": 7,
    }


def scores(**named):
    return {name: {"value": value, "max": most} for name, (value, most) in named.items()}


def item(name, kind, **system):
    return {"name": name, "type": kind, "system": system}


def with_actor(system_id, sheet, *items):
    """Reads the table's paths as the module does."""
    system = SYSTEMS[system_id]

    def values(data, paths):
        found = {
            path: reduce(lambda at, key: (at or {}).get(key), path.split("."), data)
            for path in paths
        }
        return {path: value for path, value in found.items() if value is not None}

    table = Table(system["game"], system=system)
    table.token("ours")["actor"] = {
        "values": values(sheet, system["paths"]),
        "items": [
            {"name": one["name"], "values": values(one["system"], system["item_paths"])}
            for one in items
            if one["type"] in system["item_types"]
        ],
    }
    return table


def unread(table):
    return table.read().tokens["ours"].unread


def test_a_deadlands_character():
    sheet = cowboy(upperGuts=1, gizzards=2, leftLeg=4)
    weapons = [item(name, "weapon") for name in ("Heavy Pistol", "knife", "Bow", "Gatling hat")]
    table = with_actor("deadlands-classic", sheet, *weapons, item("Rifle", "gear"))
    one = table.person("ours")
    assert (one.quickness, one.strength, one.vigor, one.fightin) == ("4d12", "1d6", "3d10", 2)
    assert (one.size, one.wind_left(), one.wounds.guts, one.wounds.left_leg) == (7, 18, 3, 4)
    assert [(gun.weapon, gun.skill, gun.unskilled) for gun in one.weapons] == [
        ("heavy-pistol", "4d10", False),
        ("knife", "2d8", False),
        ("bow", "1d10", True),
        ("12-gauge", "4d10", False),
    ]
    assert unread(table) == ["Gatling hat"]


def test_a_deadlands_weapon_is_known_by_part_of_its_name():
    names = ("Bowie knife", "Pump (20-gage)", "NA assault rifle", "Crossbow", "Whip")
    table = with_actor("deadlands-classic", cowboy(), *[item(name, "weapon") for name in names])
    carried = [one.weapon for one in table.person("ours").weapons]
    assert carried == ["knife", "20-gauge", "assault-rifle", "12-gauge"]
    assert unread(table) == ["Crossbow", "Whip"]


def test_a_mook_has_only_a_body_and_three_guts_stop_at_maimed():
    mook = cowboy() | {"wounds": {"body": {"severity": 2}}, "wind": {"value": 5, "max": 18}}
    table = with_actor("deadlands-classic", mook)
    one = table.person("ours")
    assert (one.wounds.guts, one.wind, one.weapons[0].skill) == (2, 5, "4d10")
    assert unread(table) == ["Weapons"]
    assert (
        with_actor("deadlands-classic", cowboy(upperGuts=4, lowerGuts=4)).person("ours").is_dead()
    )


def test_missing_and_odd_values_stay_stock_and_are_named():
    sheet = cowboy() | {"size": "huge", "wind": {"value": 30, "max": 18}}
    sheet["traits"]["vigor"]["dieType"] = "d7"
    del sheet["traits"]["strength"]
    table = with_actor("deadlands-classic", sheet, item("Rifle", "weapon"))
    one = table.person("ours")
    assert (one.strength, one.vigor, one.size, one.wind, one.quickness) == (
        "2d6",
        "2d6",
        None,
        None,
        "4d12",
    )
    assert unread(table) == ["Strength", "Vigor", "Size", "Wind now"]
    assert len(unread(with_actor("deadlands-classic", {"attributes": 1}))) > 5


@pytest.mark.parametrize(
    ("system", "sheet", "kind", "third"),
    [
        ("intotheodd", {"abilities": scores(str=(7, 12), dex=(14, 14), wil=(9, 9)), "armour": 2}, "attack", "wil"),
        ("cairn", {"abilities": scores(STR=(7, 12), DEX=(14, 14), WIL=(9, 9)), "armor": 2}, "weapon", "wil"),
        ("electricbastionland",
         {"abilities": scores(STR=("7", "12"), DEX=(14, 14), CHA=(9, 9)), "armour": 2}, "item", "cha"),
    ],
)  # fmt: skip
def test_a_character_of_into_the_odd_and_its_kin(system, sheet, kind, third):
    items = [
        item("Rope", kind, damageFormula=""),
        item("Bomb", kind, damageFormula="1d12", blast=True),
        item("H&K MP5", kind, damageFormula="d6"),
        item("Twin blades", kind, damageFormula="d6+d6"),
        item("Musket", kind, damageFormula=" D8", bulky=True, equipped=True),
    ]
    table = with_actor(system, sheet, *items)
    one, pack = table.person("ours"), table.fight().pack
    assert (one.str, one.best_str(), one.dex, getattr(one, third), one.armor) == (7, 12, 14, 9, 2)
    guns = [carried.described(pack) for carried in one.weapons]
    assert [(gun.name, gun.die, gun.blast, gun.bulky) for gun in guns] == [
        ("Musket", 8, False, True),
        ("Bomb", 12, True, False),
        ("H&K MP5", 8, False, False),
    ]
    assert unread(table) == ["Twin blades"]
    assert any("Musket" in line["text"] for line in table.do(VOLLEY, "one")[0]["lines"])


def test_a_token_follows_its_sheet_until_it_is_changed_and_can_read_it_again():
    table = with_actor("deadlands-classic", cowboy())
    values = table.token("ours")["actor"]["values"]
    values["size"] = 8
    table.do({"do": "deal"})
    values["size"] = 9
    table.do(FIRE, "one")
    values["size"] = 10
    assert (table.person("ours").size, table.person("ours").shells) == (9, 4)
    table.do({"do": "reset", "id": "ours"})
    assert (table.person("ours").size, table.person("ours").shells) == (10, 5)


def test_a_sheet_of_the_other_game_is_not_read():
    table = with_actor("cairn", {"armor": 3})
    table.do({"do": "game", "game": "shotgun"})
    assert (table.person("ours").armor, unread(table)) == (0, [])
