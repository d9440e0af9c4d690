from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules.custom import PackError, load, read
from rules.custom.pictures import FIRED, HELD
from rules.custom.sections import sections
from rules.games import every_game
from rules.looks.icons import Icon
from rules.packs import find

LISTS = Path(__file__).with_name("lists")


def said(weapon):
    """Its keys that aren't the usual."""
    return weapon.model_dump(exclude_defaults=True, exclude={"id", "name", "icon"})


def own(pack):
    return {weapon.name: said(weapon) for weapon in pack.weapons if weapon.origin == "custom"}


def ranged(damage, capacity, rate, increment, **more):
    keys = {"damage": damage, "capacity": capacity, "rate": rate, "increment": increment}
    return {"kind": "ranged"} | keys | more


def test_a_deadlands_list():
    packs, (source,) = load([LISTS / "deadlands.csv"])
    assert own(packs["shotgun"]) == {
        "Service pistol": ranged("3d6", 15, 2, 10),
        "Deer rifle": ranged("4d8+2", 5, 1, 20),
        "Carbine": ranged("3d8", 30, 9, 10, automatic=True, notes="Range increment 10/20"),
        "Coach gun": {"pellets": 10, "die": 6, "capacity": 2, "rate": 2},
        "Machete": {"kind": "melee", "damage": "STR+2d6", "defense": 1},
        "Pipe bomb": ranged("3d12", 1, 1, 5, notes="burst 5"),
    }
    notices = "\n".join(source.notices)
    assert "row 8: “Net” is left out. Damage: missing" in notices
    assert "The column “Cost” is not used" in notices
    assert "first of the numbers given for “Carbine”" in notices
    assert "Range increment is not used for a shotgun: “Coach gun”" in notices
    blow = {"game": "shotgun", "weapon": "machete", "yards": 0, "skill": "1d8", "strength": "1d6"}
    reply = rules.roll(blow | {"dice": [6, 5, 4, 2, 3, 1]}, packs["shotgun"])
    assert reply["target"]["damage"] == 9


def test_a_list_of_gauges():
    packs, (source,) = load([LISTS / "gauges.csv"])
    assert own(packs["shotgun"]) == {
        "16-gauge": {"pellets": 9, "die": 6},
        ".410": {"pellets": 5, "die": 4},
    }
    assert "“16-gauge” and “.410” will have the usual 2 shells" in source.notices[0]


def test_a_zone_list():
    packs, (source,) = load([LISTS / "zone.csv"])
    shotgun = {"kind": "shotgun", "close": "bonus", "far": "none", "bulky": True, "notes": "Loud"}
    assert own(packs["zone"]) == {
        "Pocket pistol": {"die": 6, "kind": "handgun", "far": "impaired"},
        "Auto shotgun": {"die": 8} | shotgun,
        "Fire bottle": {"die": 8, "kind": "grenade", "far": "none", "blast": True, "thrown": True},
    }
    (notice,) = source.notices
    assert "Thrown and spent, as a grenade is: “Fire bottle”" in notice


def test_each_weapon_gets_a_picture_that_fits():
    packs, _ = load([LISTS / "deadlands.csv", LISTS / "zone.csv"])
    icons = {weapon.name: weapon.icon for pack in packs.values() for weapon in pack.weapons}
    wanted = {
        "Service pistol": "colt-m1911", "Deer rifle": "winchester-rifle", "Carbine": "ak47",
        "Coach gun": "sawed-off-shotgun", "Machete": "machete", "Pipe bomb": "dynamite",
        "Fire bottle": "molotov",
    }  # fmt: skip
    assert {name: icons[name] for name in wanted} == wanted
    assert {icon for _, icon in HELD + FIRED} <= set(get_args(Icon))


PLAIN = 'Name,Pellets,Die,Notes\nОбрез,9,d8,"Short, loud"\n'
SAVED = {
    "semicolons": "Name;Pellets;Die;Notes\r\nОбрез;9,0;d8;Short, loud\r\n",
    "tabs": "Name\tPellets\tDie\tNotes\rОбрез\t9.00E+00\t8\tShort, loud",
    "byte-order mark": "\ufeff" + PLAIN,
    "case and spaces": ' NAME , pellets ,Damage Die, notes\n Обрез , 9 , D8 , "Short, loud" \n',
    "empty cells": ',,,,\n,Name,Pellets,Die,Notes,\n\n,Обрез,9,1d8,"Short, loud",\n,,,,\n',
    "a title": "sep=;\nOur guns, by name\n\nName;Pellets;Die;Notes\nОбрез;9;к8;Short, loud\n",
    "a table of text": "```\n| Name |Pellets|Die|Notes|\n|---|--:|---|---|\n| Обрез | 9 | d8 | Short, loud |\n```",
    "a repeated header": PLAIN + "# more below\nName,Pellets,Die,Notes\n",
    "names under another heading": 'Ствол,Pellets,Dmg.,Note\nОбрез,9,6D8,"Short, loud"',
    "names under none, after numbers": '#,,Pellets,Damage\n1,Обрез,9,"2-6d8 (Short, loud)"',
}  # fmt: skip


@pytest.mark.parametrize("way", SAVED)
def test_a_list_is_read_however_it_was_saved(way, lay):
    pack = lay(SAVED[way], "guns.CSV")
    assert own(pack) == {"Обрез": {"pellets": 9, "die": 8, "notes": "Short, loud"}}
    assert pack.weapons[-1].id == "obrez"


TWELVE = {"pellets": 10, "die": 6}
ROWS = {
    "Name,Damage\nPump,12 gauge": TWELVE,
    "Name,Ammo,Damage\nPump,12-ga,special": TWELVE,
    "Name,Gauge\nPump,12": TWELVE,
    "Name,Type,Ammo\nPump,Shotgun,12": TWELVE,
    "Name,Damage\n12-gage pump,Special": TWELVE,
    "Name,Type,Damage\nPump,Shotgun (20 gauge),special": {"pellets": 8, "die": 4, "notes": "20 gauge"},
    "Name,Gauge,Damage\nPump,12g,6d8": {"pellets": 10, "die": 8},
    "Name,Damage\nMaul,2D8 + Strength": {"kind": "melee", "damage": "STR+2d8"},
    "Name,Damage\nFangs,STR": {"kind": "melee", "damage": "STR"},
    "Name,Damage,DB,Reach\nProd,3d6,+2,3 yds": {"kind": "melee", "damage": "3d6", "defense": 2, "reach": 3},
    "Name,Damage,Range\nSling,Str+d4,5": {"kind": "ranged", "damage": "STR+1d4", "increment": 5},
    "Name,Damage,Ammo,AP\nColt,3d6−1,6,1": {"kind": "ranged", "damage": "3d6-1", "capacity": 6, "piercing": 1},
    "Name,Damage\nM-16,3d8 AP2": {"kind": "ranged", "damage": "3d8", "piercing": 2, "notes": "AP2"},
    "Name,Damage\nM82,5d10 (AP 3)": {"kind": "ranged", "damage": "5d10", "piercing": 3, "notes": "AP 3"},
    "Name,Damage,Notes\nM2,5d10,Big; AP 3": {"kind": "ranged", "damage": "5d10", "piercing": 3, "notes": "Big; AP 3"},
    "Name,Damage,Notes\nM1,4d8,Can load AP 1": {"kind": "ranged", "damage": "4d8", "notes": "Can load AP 1"},
    "Name,Damage,RoF\nGatling,3d6,3": {"kind": "ranged", "damage": "3d6", "rate": 3, "automatic": True},
    "Name,Type,Damage,RoF\nColt,Auto pistol,3d6,2": {"kind": "ranged", "damage": "3d6", "rate": 2},
    "Name,Type,Damage\nGarand,Semi-auto rifle,4d8": {"kind": "ranged", "damage": "4d8"},
    "Name,Damage\nSpade,d6 (hand weapon)": {"die": 6, "kind": "hand weapon", "hand": True},
    "Name,Damage\nFire axe,d8": {"die": 8, "kind": "hand weapon", "hand": True},
    'Name,Damage\nTube,"d12 (Blast, bulky, one use)"': {"die": 12, "blast": True, "bulky": True, "notes": "one use"},
    "Name,Die,Close,Far\nTube,d10,—,n/a": {"die": 10, "close": "none", "far": "none"},
    "Weapon,Class,Die,Tags\nGM,tube,d10,Blast Bulky": {"die": 10, "kind": "tube", "blast": True, "bulky": True},
}  # fmt: skip


@pytest.mark.parametrize("text", ROWS)
def test_a_rows_cells_say_what_it_is(text, lay):
    assert list(own(lay(text, "guns.csv")).values()) == [ROWS[text]]


def test_a_guns_numbers_pick_its_picture_when_its_name_does_not(lay):
    rows = (
        "Colt,3d6,6,1,10\nGlock,3d6,17,2,10\nHenry,4d8,15,1,20\nSten,3d6,32,6,10\nM-16,3d8,30,9,20"
    )
    pack = lay(f"Name,Damage,Shots,RoF,Range\n{rows}", "guns.csv")
    icons = ["revolver", "colt-m1911", "winchester-rifle", "uzi", "ak47"]
    assert [weapon.icon for weapon in pack.weapons[-5:]] == icons


def test_a_row_that_is_left_out_is_in_no_other_notice(opened):
    _, source = opened("Name,Ammo,Damage\nColt,.45,3d6\nOdd,9mm,3d7\nColt,.45,3d8", "guns.csv")
    assert "no card says the ammo of “Colt”." in source.assumptions[0]


def test_a_shotgun_takes_a_gauge_from_anywhere_in_its_list(lay):
    pack = lay("Name,Ammo,Pellets,Damage\nFowler,.410,,special\n.410,,5,6d4", "guns.csv")
    assert own(pack)["Fowler"] == {"pellets": 5, "die": 4}


@pytest.mark.parametrize("game", every_game(), ids=lambda game: game.id)
def test_the_workshops_labels_are_headings(game, lay):
    keys = [key for key in sections(game.id)["weapons"].keys.values() if key.label]
    stock = lay(f'game = "{game.id}"').weapons
    rows = [[key.label for key in keys]]
    for weapon in stock:
        cells = weapon.model_dump() | {"name": f"My {weapon.name}"}
        rows.append(["" if cells[key.name] is None else str(cells[key.name]) for key in keys])
    pack = lay("\n".join("\t".join(row) for row in rows), "all.tsv")
    assert list(own(pack).values()) == [said(weapon.but(origin="custom")) for weapon in stock]


def test_an_empty_cell_keeps_what_the_gun_had(lay):
    gun = find(lay("Name,Die,Far,Bulky\nSPAS-12,d10,,", "z.csv").weapons, "spas-12")
    assert (gun.die, gun.far, gun.bulky) == (10, "none", True)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("Name,Die\nNagant,d6", {"zone": 1}),
        ("Name,Die,Range,Shots\nRifle,d8,30,5", {"zone": 1}),
        ("Name,Die\n12-gauge,d8", {"shotgun": 1}),
        ("Name,Shells\n12-gauge,8", {"shotgun": 1}),
        ("Name,Die,Pelets\nCoach gun,d6,9", {"shotgun": 1}),
        ("Name,Damage,Far\nBig,2d6,", {"zone": 1}),
        ("Name,Damage,Shots,Range\nColt,3d6,6,10\nDerringer,1d6,2,5", {"shotgun": 2}),
        (
            "Name,Damage\nColt,3d6\nSaber,STR+2d8\nTube,d12 blast\nNagant,d6",
            {"shotgun": 2, "zone": 2},
        ),
        ("Name,Die,Pellets,Far\nFowler,d6,9,\nNagant,d6,,impaired", {"shotgun": 1, "zone": 1}),
    ],
)
def test_each_rows_game_follows_from_its_cells(text, games):
    assert {one.game: len(one.data["weapons"]) for one in read("guns.csv", text.encode())} == games


NOTICES = {
    "Name,Die,Distance\nNagant,d6,40": "The column “Distance” is not used",
    "Name,Die,Range\nNagant,d6,close": "The column “Range” is not used",
    "Name,Dammage,Far\nNagant,d6,": "The column “Dammage” is read as damage",
    "Name,Damage,Range (ft)\nColt,3d6,30": "is read as Range increment. In yards",
    "Name,Damage,Holds\nColt,3d6,6": "With no Shots given, “Colt” will have shots that aren't counted",
    "Name,Type,Damage,Range\nSpear,Melee,STR+2d6,5": "Range increment is not used for a melee weapon",
    "Name,Die\nTOZ shotgun,d8": "“TOZ shotgun” will do the same damage at any range",
    "Name,Pellets,Die\nRifle,9,d6": "A built-in weapon gives way to “Rifle”",
}  # fmt: skip


@pytest.mark.parametrize("text", NOTICES)
def test_what_is_passed_over_or_assumed_is_said(text, opened):
    _, source = opened(text, "guns.csv")
    assert NOTICES[text] in "\n".join(source.notices)
    assert not source.left_out


LEFT_OUT = {
    "Name,Pellets,Dmg\nGood,9,d6\nBad,0,d6": "Pellets: must be a whole number from 1 to 50",
    "Name,Pellets,Dmg\nGood,9,d6\nBad,9,2d6": "Dmg: a shotgun's dice go by range",
    "Name,Ammo,Damage\nGood,12 ga,special\nBad,16 ga,special": "There is no 16-gauge",
    "Name,Ammo,Damage\nGood,12 ga,special\nBad,,special": "Give its gauge",
    "Name,Damage,Range\nGood,3d6,10\nBad,3d6,30 ft": "Range: must be a whole number",
    "Name,Damage\nGood,3d6\nBad,3d7": "Damage: must be damage such as",
    "Name,Damage,Far\nGood,d6,\nBad,2d6,": "Damage: “2d6” can't be rolled here",
    "Name,Damage,Far\nGood,d6,\nBad,d6+1,": "can't be rolled here",
    "Name,Die,Notes\nGood,d6,\nBad,d6,short, loud": "more cells than the header",
    "Name,Die,Damage,Far\nGood,d6,D6,\nBad,d6,d8,": "the column “Damage” says otherwise",
    "Name,Die,Tags\nGood,d6,\nBad,d6,Bulkey": "did you mean bulky?",
    "Name,Die\nGood,d6\nGOOD,d8": "is used twice",
    "Name,Die\nGood,d6\n,d8": "Name: missing",
    "Name,Damage\nGood,3d6\nPISTOLS": "Damage: missing",
}


@pytest.mark.parametrize("text", LEFT_OUT)
def test_a_bad_row_is_left_out_with_its_reason_and_the_rest_load(text, opened):
    pack, source = opened(text, "guns.csv")
    (line,) = source.left_out.values()
    assert line.startswith("guns.csv, row 3: ")
    assert LEFT_OUT[text] in line
    assert list(own(pack)) == ["Good"]


def test_one_good_row_loads_among_any_number_of_bad_ones(opened):
    rows = "".join(f"Bad {n},d7\n" for n in range(300))
    pack, source = opened(f"Name,Die,Far\n{rows}Good,d6", "guns.csv")
    assert (list(own(pack)), len(source.left_out)) == (["Good"], 300)


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-le"])
def test_another_encoding_is_told_how_to_save(encoding, problems):
    (line,) = problems(PLAIN.encode(encoding), "guns.csv")
    assert 'Save it as "CSV UTF-8"' in line


REFUSED = {
    "no header row": "Nagant,d6\n",
    "Paste stat lines on the board": "Deserter\n4 HP, AK-74 (d8, bulky)\nMass, 14hp, Crush (d8)",
    "no weapons": "Name,Die\n",
    "“Odd” is left out": "Name,Die,Far\nOdd,d7,\n",
    "never closes": 'Name,Die,Notes\nOne,d6,"open\nTwo,d8,\n',
    "far too long": "Name,Die\n" + "x" * 200_000,
    "over 100 columns": "Name,Die" + ",more" * 5000 + "\nOne,d6",
    "over 2,000 weapons": "Name,Die\n" + "One,d6\n" * 100_000,
    "Name: missing": "Die,Far\nd6,none\n",
    "give it a name": "Pellets,Damage\n9,6d6\n",
    "Pellets: missing": "Name,Pellets,Damage\n16-gauge,,6d6\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_one_cause(cause, problems):
    (line,) = problems(REFUSED[cause], "guns.csv")
    assert cause in line


def test_a_workbook_is_told_how_to_save(problems):
    assert "CSV UTF-8" in problems(b"PK\x03\x04", "guns.xlsx")[0]


HEADINGS = [
    "Name", "Type", "Damage", "Die", "Pellets", "Ammo", "Gauge", "Shots", "RoF", "Range", "Far",
    "Tags", "Hide", "Id", "Icon", "Cost",
]  # fmt: skip
CELLS = [
    "", "-", "Knife", "12 gauge", ".410", "special", "d8 blast", "3d6 (x)", "Str", "9", "10/20",
    "Melee", "Shotgun", "yes", "²", "(", ".", "{}",
]  # fmt: skip


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(HEADINGS), min_size=2, max_size=6),
    st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=6), max_size=4),
)
def test_every_row_of_any_list_is_loaded_or_named(tmp_path_factory, header, rows):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text("\n".join(",".join(row) for row in [header, *rows]), "utf-8")
    try:
        _, sources = load([path])
    except PackError as error:
        lines = error.lines
    else:
        lines = [line for source in sources for line in source.notices]
        assert sum(len(source.data["weapons"]) for source in sources) == sum(
            any(cell.strip("-") for cell in row) for row in rows
        )
    assert all(line.startswith(str(path)) for line in lines)
