"""The numbers on weapons' cards and sheets."""

from typing import get_args

import pytest

import rules
from printables import weapon_card
from rules.builtin import builtin_data, builtin_pack
from rules.looks.icons import Icon
from rules.packs import with_rulings
from rules.words import percent
from tests.printables.reading import bookmarks, changed, picture, printed, texts, whole_text

SHOTGUNS, ZONE = builtin_pack("shotgun"), builtin_pack("zone")
YARDS = (0, 10, 20, 30, 40, 50)
CHOKES = {"none": ("No choke", 50), "full": ("Full choke", 50), "sawed-off": ("Sawed-off", 20)}
HOMEBREW = [
    {"id": "sniper", "name": "Sniper", "kind": "ranged", "damage": "4d10+2", "increment": 25}
    | {"piercing": 2, "capacity": 5},
    {"id": "pike", "name": "Pike", "kind": "melee", "damage": "STR+2d6", "reach": 4, "defense": 3},
    {"id": "zap", "name": "Zap", "kind": "ranged", "damage": "2d8", "target": 9},
]


def odds_cell(pack, weapon, yards, **more):
    request = {"game": "shotgun", "weapon": weapon, "yards": yards, "skill": "3d8"} | more
    odds = rules.odds(request, pack)
    return f"{percent(odds['hit'])} / {percent(odds['target']['down'])}"


@pytest.mark.parametrize(
    ("weapon", "phrases"),
    [
        ("12-gauge", ["damage 10 pellets 5 shells", "touching 6d6 +2 +0 +4", "30 yd 3d6 +8 +6 —"]),
        ("10-gauge", ["to 20 yd 4d8 +6 +4 +12", "Birdshot: the touching bonus at every range."]),
        (
            "rifle",
            ["4d8 damage 15 shots 1 rate", "5 6 7 8 Yards 0–19 20–39 40–59", "each 20 yards"],
        ),
        ("light-pistol", ["Level 1 2d4 Level 2 1d4 Level 3 —"]),
        ("smg", ["Ranged · Automatic", "Burst: 3 rounds"]),
        ("bow", ["STR+1d6 damage", "Level 1 STR+1d4 Level 2 STR"]),
        ("knife", ["STR+1d4 damage 1 defense", "Reach 2 yd", "Location d20+2"]),
        ("sniper", ["Armor-piercing 2", "0–24 25–49", "Level 3 4d8+2 Level 4 4d6+2"]),
        ("pike", ["3 defense", "Reach 4 yd"]),
        ("zap", ["Target 9 Yards any"]),
    ],
)
def test_a_deadlands_weapons_card(weapon, phrases):
    pack = changed("shotgun", weapons=builtin_data("shotgun")["weapons"] + HOMEBREW)
    (text,) = texts(weapon_card(pack, weapon))
    assert [words for words in phrases if words not in text] == []


@pytest.mark.parametrize(
    ("weapon", "ruled", "phrases"),
    [
        ("p99", {}, ["Plain d6 d4", "Two bonuses best of 3d6 best of 3d4", "Shots plenty 3 2 1 0"]),
        ("spas-12", {}, ["Shotgun · Bulky", "Plain best of 2d8 no damage"]),
        ("spas-12", {"shotgun_far": "no_bonus"}, ["Plain best of 2d8 d8"]),
        ("spas-12", {"bonuses_stack": False}, ["Bonus best of 2d8 no damage Impaired"]),
        ("hand-weapon", {}, ["Neighbour Plain d6 Bonus best of 2d6"]),
        ("bare-hands", {}, ["Plain d4"]),
    ],
)
def test_a_zone_weapons_card(weapon, ruled, phrases):
    (text,) = texts(weapon_card(with_rulings(ZONE, ruled), weapon))
    assert [words for words in phrases if words not in text] == []
    assert ("Shots" in text) == (weapon in ("p99", "spas-12"))


def test_every_picture_is_drawn_and_unlike_the_others():
    gun = builtin_data("zone")["weapons"][0]
    cards = [
        weapon_card(changed("zone", weapons=[gun | {"icon": icon}]), gun["id"])
        for icon in get_args(Icon)
    ]
    assert len({picture(card).tobytes() for card in cards}) == len(cards)


def test_shotguns_have_a_sheet_each_and_the_rest_share_one():
    titles = [title for title, _ in bookmarks(printed(SHOTGUNS, "weapons"))]
    assert titles == ["10-gauge", "12-gauge", "20-gauge", "Ranged and melee weapons"]
    assert bookmarks(printed(ZONE, "weapons"))[-2:] == [("Grenade", 7), ("Hand weapons", 8)]


@pytest.mark.parametrize("pack", [SHOTGUNS, ZONE], ids=["shotgun", "zone"])
def test_every_sheet_has_its_odds_after_its_dice(pack):
    for text in texts(printed(pack, "weapons")):
        before, after = text.split("Exact odds")
        assert "%" in after
        assert "%" not in before
        assert "Damage" in before


def test_a_shotguns_sheet_has_what_a_player_needs():
    (text,) = texts(printed(SHOTGUNS, "weapons", cards=["10-gauge"]))
    for words in [
        "Full choke +0 +2 +4 +6 +8 +10 Sawed-off +4 +8 +12 — — —",
        "5 6 7 8 9 10 No choke 0–9 10–19 20–29 30–39 40–49 50",
        "Sawed-off 0–4 5–9 10–14 15–19 20 —",
        "Full choke 4 + d8 d12",
        "BB 6d8+12 5d8+10 4d8+8 3d8+6 2d8+4 1d8+2 Birdshot 6d8 Wind",
        "Buckshot 2 off 4 off d6 d4 d4, 1 die fewer BB 4 off 6 off d4, 1 die fewer",
    ]:
        assert words in text
    points = with_rulings(SHOTGUNS, {"armor_effect": "points"})
    assert "BB 4 off 6 off d6, 2 off" in whole_text(printed(points, "weapons", cards=["10-gauge"]))


@pytest.mark.parametrize(
    "ruled", [{}, {"pellet_damage": "share", "birdshot_spread": True, "range_penalty": False}]
)
def test_the_deadlands_odds_are_the_engines(ruled):
    pack = with_rulings(SHOTGUNS, ruled)
    *sheets, shared = texts(printed(pack, "weapons"))
    for gun, text in zip(pack.shotguns(), sheets, strict=True):
        for load in pack.loads:
            cells = [load.name]
            for choke, (name, reach) in CHOKES.items():
                keys = {"load": load.id, "choke": choke}
                row = [odds_cell(pack, gun.id, at, **keys) if at <= reach else "—" for at in YARDS]
                cells += [name, *row]
            assert " ".join(cells) in text
    rows = {
        "Heavy pistol": [odds_cell(pack, "heavy-pistol", at) for at in YARDS],
        "SMG, a burst": [odds_cell(pack, "smg", at, burst=True) for at in YARDS],
        "Axe": [odds_cell(pack, "axe", 0), "—"],
    }
    for name, row in rows.items():
        assert " ".join([name, *row]) in shared
    assert ("Rifle 4d8 5, +1 each 20 yd 1 15" if not ruled else "Rifle 4d8 5 1 15") in shared


@pytest.mark.parametrize(("weapon", "ranges"), [("p99", ["close", "far"]), ("dragunov", ["far"])])
def test_the_zones_odds_are_the_engines(weapon, ranges):
    (text,) = texts(printed(ZONE, "weapons", cards=[weapon]))
    for cover in ZONE.covers:
        cells = [cover.name]
        for scars in range(3):
            cells.append(f"{scars + 1}d{cover.die}")
            for at in ranges:
                for armor in range(3):
                    target = {"cover": cover.id, "scars": scars, "armor": armor}
                    odds = rules.odds(
                        {"game": "zone", "weapon": weapon, "range": at, "target": target}
                    )
                    cells.append(f"{percent(odds['str_loss'])} / {percent(odds['down'])}")
        assert " ".join(cells) in text


def test_a_ruling_on_shotguns_is_only_on_a_shotguns_sheet():
    stating = [
        text.split()[0] for text in texts(printed(ZONE, "weapons")) if "at far range" in text
    ]
    assert stating == ["SPAS-12"]
