"""The built zip, in Chromium, against the stand-in."""

from functools import partial

import pytest
from playwright.sync_api import expect

from rules.reference import rulings
from tests.hosts.tabletop.foundry import World, token, wall

SURE = {"shotgun": {"skill": "6d20"}}
TOUGH = {"zone": {"fixed_hp": 60}}
METRES = {"size": 100, "distance": 2, "units": "m"}


@pytest.fixture
def world(page, tabletops):
    return partial(World, page, tabletops[0])


def clinic():
    return [
        token("Point man", 1, 3, "one", SURE),
        token("Bandit", 7, 3),
        token("Medic", 7, 2, "two"),
    ]


def result_of(message):
    return message["flags"]["pointman"]["result"]


@pytest.mark.parametrize("generation", [13, 14])
def test_a_player_selects_targets_and_fires_through_the_gm(world, generation):
    table = world(clinic(), generation=generation)
    _, player = table.join("gm", "one")
    player.aim("PointMan", "Bandit")
    player.shows("aim", "10 yd")
    player.shows("trigger", "Medic")
    player.press("Fire")

    [card] = table.messages(1)
    result = result_of(card)
    player.shows("log", result["headline"])
    player.shows("aim", "4 shells")
    assert result["headline"] in player.root.locator("#chat").inner_text()
    assert (card["author"], card["speaker"]["alias"], card["whisper"]) == ("one", "Point man", [])
    assert table.kept("Point man")["shotgun"] == {"skill": "6d20", "shells": 4}
    assert table.kept("Bandit")["version"] == 1
    assert any(table.kept("Bandit")["shotgun"]["wounds"].values())

    ours = [roll for line in result["lines"] for roll in line["rolls"]]
    assert len(ours) == len(card["rolls"]) > 3
    for thrown, roll in zip(ours, card["rolls"]):
        [term] = roll["terms"]
        assert (term["class"], term["faces"], roll["evaluated"]) == ("Die", thrown["sides"], True)
        assert sorted(one["result"] for one in term["results"]) == sorted(sum(thrown["dice"], []))


def test_macros_roll_under_the_worlds_rulings_with_aces_in_foundrys_order(world, packs):
    table = world(clinic())
    [gm] = table.join("gm")
    registered = gm.root.evaluate("registered")
    for pack in packs:
        for ruling in rulings(pack):
            setting = registered[f"pointman.{pack.game}-{ruling['key']}"]
            assert (setting["scope"], ruling["title"] in setting["name"]) == ("world", True)
            assert list(setting["choices"].values()) == [one["label"] for one in ruling["choices"]]

    shot = {"game": "shotgun", "weapon": "12-gauge", "yards": 15, "skill": "3d8", "modifier": -20}
    assert not gm.call("roll", shot | {"dice": [8, 8, 1, 2, 8, 3]})["hit"]
    [card] = table.messages(1)
    [roll] = card["rolls"]
    faces = [(one["result"], one["active"], one["exploded"]) for one in roll["terms"][0]["results"]]
    assert faces == [(8, 1, 1), (2, 0, 0), (8, 0, 1), (8, 1, 1), (3, 0, 0), (1, 1, 0)]
    assert (roll["total"], "typed dice" in card["content"]) == (17, True)

    harder = gm.call("odds", shot)["hit"]
    gm.aim("PointMan", "Bandit")
    gm.call("act", {"do": "rule", "set": {"range_penalty": False}})
    assert table.page.evaluate("world.settings")["pointman.shotgun-range_penalty"] == "false"
    assert gm.call("odds", shot)["hit"] > harder
    assert "weapon: there is no “bow”" in gm.call("roll", shot | {"weapon": "bow"})
    assert gm.call("fire", {"called": "noggin"})["headline"].startswith("Point man at Bandit")


def test_walls_doors_levels_and_units_come_from_the_scene(world, packs):
    tokens = [*clinic(), token("Upstairs", 7, 4, level="loft")]
    walls = [wall(6, 0, 5, 9, door=1), wall(3, 0, 3, 9, id="Loft", level="loft")]
    table = world(tokens, walls, generation=14, grid=METRES)
    [gm] = table.join("gm")
    gm.aim("PointMan", "Bandit")
    gm.shows("aim", "13.1 yd · Full cover, level 1")
    assert "Upstairs" not in gm.everything()

    table.update("Wall", "Wall", sight=0)
    gm.shows("aim", "Low wall")
    gm.piece("Fence").first.press("Enter")
    gm.type("Armor level", 4)
    gm.shows("aim", "Low wall, level 4")
    gm.choose("Shooter", "Medic")
    gm.choose("Target", "Point man")
    gm.shows("aim", "Low wall, level 4")
    table.update("Wall", "Wall", ds=1)
    expect(gm.region("aim")).not_to_contain_text("Low wall")
    assert table.messages(0) == []


def test_shots_at_the_same_moment_all_count_and_undo_takes_back_the_last(world):
    sure = {"shotgun": {"skill": "6d20", "load": "birdshot"}}
    tokens = [token("Point man", 1, 3, "one", sure), token("Medic", 1, 5, "two", sure)]
    table = world([*tokens, token("Ox", 7, 3, kept={"shotgun": {"wind_pool": 100}})])
    gm, *_ = table.join("gm", "one", "two")
    table.page.evaluate("""Promise.all([["one", "pointman"], ["two", "medic"]].map(([user, shooter]) =>
        frames[user].api.fire({shooter, target: "ox"})))""")
    lost = [int(result_of(one)["headline"].split()[-2]) for one in table.messages(2)]
    assert table.kept("Ox")["shotgun"]["wind"] == 100 - sum(lost) < 100 - lost[0]

    gm.aim("PointMan", "Ox")
    gm.press("Undo")
    assert result_of(table.messages(3)[2])["headline"].startswith("Undone: Medic at Ox")
    assert table.kept("Ox")["shotgun"]["wind"] == 100 - lost[0]
    assert gm.person("medic")["shells"] == 5


def test_the_gm_checks_who_asks(world):
    table = world(clinic())
    [player] = table.join("two")
    assert "no GM is connected" in player.call("act", {"do": "reload", "id": "medic"})
    table.join("gm")
    player.aim("PointMan", "Bandit")
    player.press("Fire")
    player.shows("notice", "You can only act for a token that you own.")
    assert player.call("act", {"do": "undo"}) == "Only the GM can do that."
    assert "needs a name" in player.call("act", "fire")
    assert table.messages(0) == []


@pytest.mark.parametrize(
    ("generation", "blind", "private"), [(13, "blindroll", "gmroll"), (14, "blind", "gm")]
)
def test_blind_and_private_rolls_show_in_neither_chat_nor_window(world, generation, blind, private):
    table = world(clinic(), generation=generation)
    gm, shooter, other = table.join("gm", "one", "two")
    for client in (gm, shooter, other):
        client.aim("PointMan", "Bandit")
    unhurt = other.person("bandit")
    shooter.mode(blind)
    assert shooter.call("fire") is None
    headline = result_of(table.messages(1)[0])["headline"]
    gm.shows("log", headline)
    assert gm.person("bandit") != unhurt
    for client in (shooter, other):
        client.shows("aim", "4 shells")
        assert headline not in client.everything()
        assert client.person("bandit") == unhurt

    gm.press("Undo")
    table.messages(2)
    assert headline not in shooter.everything()

    shooter.mode(private)
    headline = shooter.call("fire")["headline"]
    shooter.shows("log", headline)
    assert shooter.person("bandit") == gm.person("bandit") != unhurt
    other.press("Shut", "Pointman")
    assert other.person("bandit") == unhurt
    assert headline not in other.everything()
    gm.press("Show players the damage")
    gm.shows("log", "The tokens show")
    assert other.person("bandit") == gm.person("bandit")


def test_a_blast_hits_everyone_and_names_no_hidden_token(world):
    grenade = {"zone": {"weapons": [{"weapon": "grenade"}]}}
    victims = [token("Sentry", 7, 3, kept=TOUGH), token("Dog", 8, 3, kept=TOUGH)]
    lurkers = [token("Lurker", 7, 4, kept=TOUGH, hidden=True), token("Cook", 20, 3, dark=True)]
    tokens = [token("Veteran", 1, 3, "one", grenade), *victims, *lurkers]
    walls = [wall(15, 0, 15, 9), wall(1, 0, 1, 9, id="Near")]
    table = world(tokens, walls, "zone", grid=METRES, tokenVision=True)
    gm, player = table.join("gm", "one")
    player.aim("Veteran", "Sentry")
    player.press("Fire")

    public, whole = table.messages(2)
    player.shows("log", "Dog takes")
    for name in ("Sentry", "Dog", "Lurker"):
        assert table.kept(name)["zone"]["hp"][0] < 60
    assert table.kept("Veteran")["zone"]["weapons"] == []
    assert "1d8 for HP (Good cover)" in public["content"]
    assert table.page.evaluate("world.scene.flags.pointman.kept.zone.turn") == "friend"
    for name in ("Lurker", "Cook"):
        assert name not in player.everything() + str(public)
        assert name in gm.everything()
    assert (len(public["rolls"]), whole["rolls"], whole["whisper"]) == (3, [], ["gm"])


def test_names_stay_text_and_keys_stay_in_the_window(world):
    name = "<img src=x> [[/r 1d6]] @UUID[Actor.a] www.example.test"
    table = world([token("Point man", 1, 3, "one", SURE), token("Bandit", 7, 3) | {"name": name}])
    [gm] = table.join("gm")
    gm.aim("PointMan", "Bandit")
    gm.press("Fire")
    content = table.messages(1)[0]["content"]
    assert not any(live in content for live in ("<img", "[[", "@UUID[", "www."))
    assert name in gm.root.locator("#chat").inner_text().replace("\u2060", "")

    gm.press("Edit")
    gm.root.get_by_label("Shells loaded").press("Backspace")
    assert gm.root.evaluate("keysHeard") == []

    # Foundry 14 can move a window into another document.
    colour = """() => {
      const detached = document.body.appendChild(document.createElement("iframe")).contentWindow;
      const widget = document.querySelector(".window-content").lastChild;
      const look = (view) => view.getComputedStyle(widget.shadowRoot.querySelector(".fire")).backgroundColor;
      const before = look(window);
      detached.document.body.append(widget);
      return [before, look(detached)];
    }"""
    before, after = gm.root.evaluate(colour)
    assert before == after


def test_a_player_runs_for_cover_from_the_window_but_moves_on_the_scene(world):
    tokens = [token("Rookie", 1, 3, "one", TOUGH), token("Sentry", 4, 3, kept=TOUGH)]
    table = world(tokens, game="zone", grid=METRES)
    gm, player = table.join("gm", "one")
    gm.call("act", {"do": "suppress", "shooter": "sentry", "target": "rookie"})
    gm.call("act", {"do": "end_turn"})
    player.aim("Rookie", "Sentry")
    player.piece("Rookie").press("ArrowDown")
    player.shows("notice", "on the scene itself")
    table.update("Token", "Rookie", x=-300)
    player.shows("aim", "14 m, far")
    player.pick("Cover where they stand", "Good cover")
    player.press("Run for it")
    player.shows("log", "Caught moving. Rookie takes")
    assert table.kept("Rookie")["zone"]["cover"] == "good"
    assert table.kept("Rookie")["zone"]["hp"][0] < 60
