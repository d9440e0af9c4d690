import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules import custom
from rules.builtin import builtin_pack
from rules.custom import MOST_BYTES, Homebrew, PackError, Source, load
from rules.custom.changes import changes, pack_file
from rules.custom.reader import reader_of
from rules.custom.schema import editor_schema
from rules.custom.sections import sections, top_keys
from rules.custom.source import MOST_PROBLEMS
from rules.custom.spelling import new_id
from rules.dice import Seeded
from rules.fight import act
from rules.fight.scenes import scene
from rules.games import read_pack
from rules.packs import find

GAMES = ("shotgun", "zone")
ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples").iterdir())
SHOTGUN, ZONE = 'game = "shotgun"\n', 'game = "zone"\n'


def example(name):
    packs, (source,) = load([ROOT / "examples" / name])
    return packs[source.game]


def test_a_pack_adds_changes_and_hides():
    pack = example("shotgun.toml")
    guns = [(gun.id, gun.pellets, gun.die, gun.capacity, gun.origin) for gun in pack.shotguns()]
    assert guns == [
        ("12-gauge", 10, 6, 7, "custom"),
        ("20-gauge", 8, 4, 5, "source"),
        ("16-gauge", 9, 6, 2, "custom"),
        ("410", 5, 4, 1, "custom"),
        ("coach-gun", 9, 6, 2, "custom"),
    ]
    rifle, saber = pack.weapons[-2:]
    assert (rifle.kind, rifle.damage, rifle.increment, rifle.piercing) == ("ranged", "4d10", 20, 1)
    assert (saber.kind, saber.damage, saber.defense) == ("melee", "STR+2d8", 2)
    added = [part[-1].id for part in (pack.loads, pack.chokes, pack.covers, pack.armor)]
    assert added == ["rock-salt", "half-choke", "horse-trough", "boiled-leather"]
    assert (pack.title, pack.rulings.pellet_damage) == ("Dust and Buckshot", "share")
    assert pack.rulings.stray_hits_on == 2


def test_the_engine_fires_an_added_gun():
    request = {"game": "zone", "weapon": "obrez", "range": "close", "target": {"hp": [8]}}
    assert rules.roll(request | {"dice": [2, 7]}, example("zone.toml"))["damage"] == 7


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_a_pack_survives_its_own_file_and_being_stored(path, lay):
    pack = example(path.name)
    assert pack != builtin_pack(pack.game)
    assert lay(pack_file(Homebrew.of(pack))) == pack
    assert lay(pack_file(Homebrew.of(pack)), over=pack) == pack
    assert read_pack(json.loads(pack.model_dump_json())) == pack


@pytest.mark.parametrize(
    ("file", "foe", "weapons"),
    [
        ("shotgun.toml", "deserter", ["buffalo-rifle", "cavalry-saber"]),
        ("zone.toml", "looter", ["obrez", "sappers-spade"]),
    ],
)
def test_a_packs_stock_foes_come_to_a_fight_with_their_weapons(file, foe, weapons):
    add = {"do": "add", "kind": "foe", "stock": foe, "count": 3}
    fight, _ = act(scene(example(file), "empty"), add, Seeded(1))
    assert [[one.weapon for one in person.weapons] for person in fight.people] == [weapons] * 3
    assert fight.people[2].name == f"{foe.capitalize()} 3"


def test_a_curled_apostrophe_names_the_same_weapon(lay):
    foe = '[[foes]]\nname = "Digger"\nweapons = ["Sapper’s spade"]'
    assert lay(ZONE + foe, over=example("zone.toml")).foes[-1].weapons[0].weapon == "sappers-spade"


def test_a_built_in_foe_can_be_changed_or_hidden(lay):
    pack = lay(
        SHOTGUN + '[[foes]]\nname = "ganger"\nVigor = "3D8"\narmor_at = { Guts = "2" }\n'
        '[[foes]]\nname = "Wild dog"\nhide = true\n'
    )
    ganger = find(pack.foes, "ganger")
    assert (ganger.vigor, ganger.armor_at.guts, len(ganger.weapons)) == ("3d8", 2, 2)
    assert "wild-dog" not in [foe.id for foe in pack.foes]
    assert lay(pack_file(Homebrew.of(pack))) == pack


def test_a_foe_goes_without_a_weapon_that_a_later_file_hides(opened):
    pack, source = opened(
        ZONE + '[[weapons]]\nname = "Обрез"\nhide = true', over=example("zone.toml")
    )
    assert [one.weapon for one in find(pack.foes, "looter").weapons] == ["sappers-spade"]
    assert source.notices == ["my.toml: What is hidden is left out of the stock foe “Looter”."]


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_the_built_in_pack_changes_nothing(game, lay):
    pack = lay((ROOT / f"rules/{game}/pack.toml").read_bytes())
    assert pack == builtin_pack(game)
    assert changes(Homebrew.of(pack)) == {"version": 2, "game": game}


def test_the_other_numbers_can_change_too(lay):
    steps = "".join(f"[[steps]]\nyards = {n}\ndice = 6\n" for n in (1, 5, 9, 13, 17, 21))
    choke = '[[chokes]]\nid = "sawed-off"\nincrement = ""\n'
    pack = lay(SHOTGUN + "[attack]\ntarget = 7\n" + steps + choke)
    assert (pack.attack.target, pack.attack.increment, pack.attack.origin) == (7, 10, "custom")
    assert [step.origin for step in pack.steps[:2]] == ["host", "custom"]
    assert find(pack.chokes, "sawed-off").increment is None
    assert lay(pack_file(Homebrew.of(pack))) == pack


def test_a_later_file_brings_a_hidden_gun_back_to_its_place(lay):
    hidden = lay(ZONE + '[[weapons]]\nname = "walther p99"\nhide = true')
    assert hidden.weapons[0].id == "spas-12"
    assert lay(ZONE + '[[weapons]]\nid = "p99"\nhide = false', over=hidden) == builtin_pack("zone")


def test_keys_and_values_are_read_as_people_type_them(lay):
    pack = lay(
        'Game = "Shotgun"\n[Rulings]\npellet-damage = "Per pellet"\nrange_penalty = "off"\n'
        '[[Weapons]]\nName = 410\nPellets = "5"\nDamage = " 1D4 "\n'
        '[[covers]]\nname = "Hat"\nhides = "Noggin, Left arm"\n'
    )
    assert (pack.rulings.pellet_damage, pack.rulings.range_penalty) == ("per_pellet", False)
    assert (pack.weapons[-1].name, pack.weapons[-1].pellets, pack.weapons[-1].die) == ("410", 5, 4)
    assert pack.covers[-1].hides == ["noggin", "left-arm"]


def test_ids_come_from_names_in_any_alphabet():
    names = ["Обрез ТОЗ-66", "Їжак", "Łucznik Żbik", "Scientist's suit", "版睬抉葱"]
    ids = ["obrez-toz-66", "yizhak", "lucznik-zbik", "scientists-suit", "x-f05f1e"]
    assert [new_id(name) for name in names] == ids


def test_a_name_that_only_sounds_like_another_is_a_new_gun(lay):
    pack = lay(ZONE + '[[weapons]]\nname = "АК-74"\ndie = 12')
    assert find(pack.weapons, "ak-74").die == 8
    assert re.fullmatch("ak-74-[0-9a-f]{6}", pack.weapons[-1].id)


def test_every_problem_is_reported_with_its_line_and_a_suggestion(problems):
    assert problems(
        SHOTGUN
        + '[rulings]\npellet_damage = "shar"\ntitle = "Late"\n'
        + '[[weapons]]\nname = "Boomer"\ndammage = "d8"\npellets = 99\n'
        + '[[weapons]]\nname = "Twin"\npellets = 9\ndie = "d7"\n'
        + '[[weapons]]\nname = "twin"\n'
        + '[[weapons]]\nid = "12-guage"\ncapacity = 3\n'
        + '[[chokes]]\nid = "full"\nhide = true\n'
    ) == [
        "my.toml, line 3: rulings, pellet_damage: there is no “shar”; did you mean share?",
        "my.toml, line 4: rulings, title: move this line to the top, above the first [heading]",
        "my.toml, line 7: “Boomer”, dammage: did you mean damage?",
        "my.toml, line 8: “Boomer”, pellets: must be a whole number from 1 to 50",
        "my.toml, line 12: “Twin”, die: “d7” can't be rolled here; "
        "give one die: d4, d6, d8, d10, d12 or d20",
        "my.toml, line 13: “twin”: “twin” is used twice; give one of them another name",
        "my.toml, line 15: “12-guage”: did you mean 12-gauge? If this one is new, give its damage",
        "my.toml, line 18: “full”: “Adjustable” needs it",
    ]


SUITS, HIDE_SUIT = builtin_pack("zone").armor, '[[armor]]\nid = "{}"\nhide = true\n'
REFUSED = {
    "a newer Pointman": "version = 3\n" + ZONE + "lasers = true",
    'game = "shotgun" or': 'title = "No game"',
    "did you mean shotgun?": 'game = "shotguns"',
    "straight quotes": ZONE + "[[weapons]]\ndie = d8",
    "no-break space": 'game =\xa0"zone"',
    "[[weapons]]": ZONE + '[weapons]\nname = "One"',
    "did you mean Dragunov?": ZONE + '[[weapons]]\nname = "Dragunow"\nhide = true',
    "no such entry to hide": SHOTGUN + '[[loads]]\nname = "Bukshot"\nhide = true',
    "keep at least one": ZONE + "".join(HIDE_SUIT.format(suit.id) for suit in SUITS),
    "did you mean Heavy pistol?": SHOTGUN + '[[weapons]]\nname = "Heavy pistle"\nshots = 8',
    "makes no sense for a melee": SHOTGUN + '[[weapons]]\nname = "Knife"\nshots = 8',
    "did you mean melee?": SHOTGUN + '[[weapons]]\nname = "Pick"\nkind = "mellee"\ndamage = "STR"',
    "There is no 16-gauge": SHOTGUN + '[[weapons]]\nname = "Fowler"\ngauge = 16',
    "there is no “robots-eye”": ZONE + '[[foes]]\nname = "Robot"\nweapons = ["Robot’s eye"]',
    "U+001B": ZONE + 'title = "\\u001b[31m"',
    "can't be rolled": ZONE + '[[weapons]]\nname = "Big"\ndie = "999999999d6"',
    "far too big": ZONE + "title = " + "9" * 5000,
    "nested too deeply": ZONE + "a = " + "[" * 100_000,
    "too deeply": ZONE + "a" + ".a" * 500_000 + " = 1",
    "2,000 at most": ZONE + "[[weapons]]\n" * 50_000,
    "over 100 keys": ZONE + "".join(f"k{n} = 1\n" for n in range(5000)),
    "over the limit": "#" * (MOST_BYTES + 1),
    "is empty": " \n",
}  # fmt: skip


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_one_cause(cause, problems):
    (line,) = problems(REFUSED[cause])
    assert line.startswith("my.toml")
    assert cause in line


def test_a_flood_of_problems_stops(problems):
    lines = problems(ZONE + "[[weapons]]\n" * 2000)
    assert len(lines) == MOST_PROBLEMS + 1
    assert "stopped after" in lines[-1]


WORDS = ["", "d8", "full", "12-gauge", "p99", "yes", "none", "1, 2", "Обрез", "melee", "3d6"]
LEAVES = st.sampled_from(WORDS) | st.integers(-1, 12) | st.booleans() | st.floats() | st.dates()
VALUES = LEAVES | st.lists(LEAVES, max_size=2) | st.just({"id": [1]})


@st.composite
def files(draw):
    game = draw(st.sampled_from(GAMES))
    key = draw(st.sampled_from(list(top_keys(game))))
    keys = list(sections(game)[key].keys) if key in sections(game) else ["name"]
    table = st.dictionaries(st.sampled_from([*keys, "origin", "nmae"]), VALUES, max_size=4)
    return game, {key: draw(table | st.lists(table, max_size=3) | VALUES)}


@settings(max_examples=200)
@given(files())
def test_any_file_gives_a_pack_that_round_trips_or_a_pack_error(file):
    game, data = file
    try:
        laid = custom.lay(Homebrew.of(builtin_pack(game)), Source("my.toml", game, data))
    except PackError as error:
        lines = error.lines
    else:
        again = Source("again.toml", game, tomllib.loads(pack_file(laid)))
        assert custom.lay(Homebrew.of(builtin_pack(game)), again) == laid
        return
    assert all(line.startswith("my.toml") for line in lines)


@pytest.mark.parametrize("game", GAMES)
def test_the_editors_schema_takes_the_example_and_knows_the_limits(game):
    keys = editor_schema(game)["properties"]
    for key, value in tomllib.loads((ROOT / f"examples/{game}.toml").read_text("utf-8")).items():
        shape = keys[key].get("items", keys[key])
        for table in value if isinstance(value, list) else [value] * isinstance(value, dict):
            for name, given_value in table.items():
                assert given_value in shape["properties"][name].get("enum", [given_value])
    gun = keys["weapons"]["items"]
    assert gun["additionalProperties"] is False
    assert gun["properties"]["name"]["maxLength"] == 80
    assert '"d7"' not in json.dumps(gun["properties"]["die"])


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_lists_every_key(game):
    manual = (ROOT / "docs/packs.md").read_text("utf-8")
    for section in sections(game).values():
        if section.key.label or section.name == "rulings":
            passing = reader_of(game).passing_keys
            labelled = [name for name, key in section.keys.items() if key.label]
            assert [
                key for key in labelled if f"`{key}`" not in manual and key not in passing
            ] == []


def test_the_manuals_examples_work(lay):
    manual = (ROOT / "docs/packs.md").read_text("utf-8")
    blocks = re.findall(r"```(toml|csv)\n(.*?)```", manual, re.DOTALL)
    assert len(blocks) >= 2
    for kind, text in blocks:
        pack = lay(text, f"manual.{kind}")
        assert pack != builtin_pack(pack.game)
