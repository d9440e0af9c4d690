"""What Foundry's players must not learn. The built zip runs in Chromium, against the stand-in."""

import json

import pytest

from tests.hosts.tabletop.foundry import METRES, SURE, TOUGH, clinic, result_of, token, wall

GRENADE = {"zone": {"weapons": [{"weapon": "grenade"}]}}
LEFT, RIGHT = 1, 2
TERRAIN, NEAR_ONLY, FAR_ONLY = 10, 30, 40


def screen(across=6, **more):
    """It stands between the veteran and the dog. One-way to the right, it faces the veteran."""
    return wall(across, 3.8, across, 9, id=f"Wall{across}", move=0, **more)


def blast_site(*others):
    victims = [token("Sentry", 7, 3, kept=TOUGH), token("Dog", 7, 4, kept=TOUGH)]
    return [token("Veteran", 1, 3, "one", GRENADE), *victims, *others]


def blast_names_the_dog(table, gm):
    before = len(table.page.evaluate("world.messages"))
    gm.call("fire", {"shooter": "veteran", "target": "sentry"})
    posted = table.page.evaluate("world.messages")[before:]
    assert "Dog" in json.dumps(posted)
    gm.call("act", {"do": "undo"})
    return "Dog" in json.dumps([one for one in posted if not one["whisper"]])


def test_a_public_card_names_only_those_whom_the_walls_let_the_party_see(world):
    table = world(blast_site(), [], "zone", 14, grid=METRES, tokenVision=True)
    [gm] = table.join("gm")
    layouts = {
        "no wall": ([], True),
        "sight only": ([screen()], False),
        "an open door": ([screen(door=1, ds=1)], True),
        "one terrain wall": ([screen(sight=TERRAIN)], True),
        "two terrain walls": ([screen(sight=TERRAIN), screen(5, sight=TERRAIN)], False),
        "one-way, facing": ([screen(dir=RIGHT)], False),
        "one-way, from behind": ([screen(dir=LEFT)], True),
        "a near window": ([screen(sight=NEAR_ONLY, threshold={"sight": 12})], True),
        "a far window": ([screen(sight=NEAR_ONLY, threshold={"sight": 4})], False),
        "a near reverse window": ([screen(sight=FAR_ONLY, threshold={"sight": 12})], False),
    }
    named = {}
    for name, (walls, _) in layouts.items():
        table.page.evaluate("walls => world.scene.walls = walls", walls)
        named[name] = blast_names_the_dog(table, gm)
    assert named == {name: seen for name, (_, seen) in layouts.items()}

    table.page.evaluate("world.scene.walls = []")
    table.update("Token", "Dog", statuses=["invisible"])
    assert not blast_names_the_dog(table, gm)


def test_only_a_players_token_that_has_sight_sees_for_the_party(world):
    behind_the_wall = [
        token("Orphan", 12, 4, deleted=True),
        token("Loot", 12, 5, "two", sight={"enabled": False}),
        token("Captive", 12, 6, "two", statuses=["blind"]),
        token("Absent", 12, 7, "two", hidden=True),
    ]
    solid = wall(6, 3.8, 6, 9)
    table = world(blast_site(*behind_the_wall), [solid], "zone", grid=METRES, tokenVision=True)
    gm, player = table.join("gm", "one")
    assert not blast_names_the_dog(table, gm)
    assert gm.person("orphan")["side"] == "foe"
    assert "own" in player.call("act", {"do": "edit", "id": "orphan", "set": {"dex": 18}})


def test_players_read_no_name_that_foundry_hides_from_them(world):
    strangers = [
        token("Vampire", 7, 3, displayName=0),
        token("Spy", 7, 4, disposition=-2),
        token("Lurker", 8, 3, hidden=True),
        token("Cook", 20, 3, dark=True),
    ]
    table = world([token("Point man", 1, 3, "one", SURE, displayName=0), *strangers])
    gm, player = table.join("gm", "one")
    player.call("fire", {"shooter": "pointman", "target": "vampire"})
    gm.call("fire", {"shooter": "spy", "target": "pointman"})
    gm.call("act", {"do": "undo"})
    posted = table.page.evaluate("world.messages")
    public = json.dumps([(one["content"], one["speaker"]) for one in posted if not one["whisper"]])
    names = [one["name"] for one in strangers]
    assert [name for name in names if name in public + json.dumps(player.call("fight"))] == []
    assert "Point man" in public

    for client in (gm, player):
        client.aim("PointMan", "Vampire")
    gm.shows("log", "Point man at Vampire")
    player.shows("log", "Point man at Stranger")
    assert [name for name in names if name in player.everything()] == []


@pytest.mark.parametrize(
    ("generation", "blind", "private"), [(13, "blindroll", "gmroll"), (14, "blind", "gm")]
)
def test_blind_and_private_shots_leave_no_trace_for_others(world, generation, blind, private):
    table = world(clinic(), generation=generation)
    gm, shooter, other = table.join("gm", "one", "two")
    shot = {"shooter": "pointman", "target": "medic"}
    unhurt = other.person("medic")
    shooter.mode(blind)
    assert shooter.call("fire", shot) is None
    assert gm.person("medic") != unhurt == shooter.person("medic") == other.person("medic")
    assert result_of(table.messages(1)[0])["headline"] in gm.chat()
    assert shooter.call("roll", {"game": "zone", "weapon": "mp5", "range": "far"}) is None
    assert result_of(table.messages(2)[1])["headline"] in gm.chat()
    assert shooter.chat() == other.chat() == ""

    gm.call("act", {"do": "undo"})
    shooter.mode(private)
    assert shooter.call("fire", shot)["headline"] in shooter.chat()
    assert shooter.person("medic")["wounds"] == gm.person("medic")["wounds"] != unhurt["wounds"]
    assert (other.person("medic"), other.chat()) == (unhurt, "")

    gm.aim("PointMan", "Bandit")
    gm.press("Show players the damage")
    gm.shows("log", "The tokens show")
    assert other.person("medic")["wounds"] == gm.person("medic")["wounds"]
