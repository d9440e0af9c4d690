"""The built zip, in Chromium, against the stand-in."""

import re

from playwright.sync_api import expect

from rules.packs.rulings import rulings
from tests.hosts.tabletop.foundry import METRES, SURE, TOUGH, clinic, result_of, token, wall
from tests.hosts.tabletop.test_actors import cowboy, item
from tests.rules.table import rolls_of


def test_a_player_selects_targets_and_fires_through_the_gm(world):
    table = world(clinic())
    gm, player = table.join("gm", "one")
    player.aim("PointMan", "Bandit")
    player.shows("aim", "10 yd")
    player.shows("trigger", "Medic")
    player.press("Fire")

    player.shows("log", "Point man at Bandit: Hit")
    card = table.page.evaluate("world.messages[0]")
    result = result_of(card)
    assert result["headline"] in player.chat()
    assert (card["author"], card["speaker"]["alias"], card["whisper"]) == ("one", "Point man", [])
    assert player.person("pointman")["weapons"][0]["shells"] == 4
    assert any(gm.person("bandit")["wounds"].values())
    assert "wounds" not in player.person("bandit")
    expect(gm.root.locator(".message:visible")).to_have_text(
        re.compile("For the GM.*against Size 6")
    )
    assert "Size" not in player.chat()

    ours = rolls_of(result)
    assert len(ours) == len(card["rolls"]) >= 3
    for thrown, roll in zip(ours, card["rolls"], strict=True):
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
    assert "weapon: there is no “sling”" in gm.call("roll", shot | {"weapon": "sling"})
    assert gm.call("fire", {"called": "noggin"})["headline"].startswith("Point man at Bandit")


def test_walls_doors_levels_height_and_units_come_from_the_scene(world):
    tokens = [*clinic(), token("Upstairs", 7, 4, level="loft")]
    walls = [wall(6, 0, 5, 9, door=1), wall(3, 0, 3, 9, id="Loft", level="loft")]
    table = world(tokens, walls, generation=14, grid=METRES)
    [gm] = table.join("gm")
    gm.aim("PointMan", "Bandit")
    gm.shows("aim", "Full cover")
    gm.shows("aim", "13.1 yd")
    assert "Upstairs" not in gm.everything()

    table.update("Wall", "Wall", sight=0)
    gm.shows("aim", "Low wall")
    gm.root.evaluate("Hooks.callAll('controlWall', {id: 'Wall'}, true)")
    gm.type("Armor level", 4)
    gm.shows("aim", "Low wall, level 4")
    for change, covers in (({"dir": 1}, False), ({"dir": 2}, True), ({"ds": 1}, False)):
        table.update("Wall", "Wall", **change)
        expect(gm.region("aim").get_by_text("Low wall, level 4")).to_have_count(int(covers))
    table.update("Token", "Bandit", elevation=9)
    gm.shows("aim", "16.4 yd")
    assert table.messages(0) == []


def test_a_gm_with_two_tabs_takes_each_shot_once_and_undoes_it_from_either(world):
    sure = {"shotgun": {"skill": "9d20", "load": "birdshot"}}
    tokens = [token("Point man", 1, 3, "one", sure), token("Medic", 1, 5, "two", sure)]
    table = world([*tokens, token("Ox", 7, 3, kept={"shotgun": {"wind_pool": 100}})])
    first, second, *_ = table.join("gm", "gm again", "one", "two")
    table.page.evaluate("""Promise.all([["one", "pointman"], ["two", "medic"]].map(([user, shooter]) =>
        frames[user].api.fire({shooter, target: "ox"})))""")
    public = [one for one in table.page.evaluate("world.messages") if not one["whisper"]]
    assert len(public) == 2
    shells = [first.person(one)["weapons"][0]["shells"] for one in ("pointman", "medic")]
    assert shells == [4, 4]

    winds = [first.person("ox")["wind"]]
    for tab, card in zip((first, second), reversed(public), strict=True):
        undone = tab.call("act", {"do": "undo"})["headline"]
        assert undone == f"Undone: {result_of(card)['headline']}"
        winds.append(tab.person("ox")["wind"])
    assert winds[0] < winds[1] < 100
    assert winds[2] is None


def test_the_gm_checks_who_asks_and_a_refused_write_changes_nothing(world):
    table = world(clinic(), game="zone")
    [player] = table.join("two")
    assert "no GM is connected" in player.call("act", {"do": "withdraw", "id": "medic"})
    [gm] = table.join("gm")
    refusal = player.call("fire", {"shooter": "pointman", "target": "bandit"})
    assert refusal == "You can only act for a token that you own."
    assert player.call("act", {"do": "undo"}) == "Only the GM can do that."
    assert "do: must be" in player.call("act", "fire")

    before = gm.call("fight")
    table.page.evaluate("world.refuses = 'Scene'")
    assert "That did not count" in player.call("fire", {"shooter": "medic", "target": "bandit"})
    assert (gm.call("fight"), table.messages(0)) == (before, [])


def test_a_player_runs_for_cover_and_the_gms_ctrl_z_takes_back_a_whole_action(world):
    tokens = [
        token("Rookie", 1, 3, "one", TOUGH, actorLink=True),
        token("Sentry", 4, 3, kept=TOUGH),
    ]
    table = world(tokens, game="zone", grid=METRES)
    gm, player = table.join("gm", "one")
    gm.call("act", {"do": "suppress", "shooter": "sentry", "target": "rookie"})
    gm.call("act", {"do": "end_turn"})
    player.aim("Rookie", "Sentry")
    table.update("Token", "Rookie", x=-300)
    before = gm.call("fight")
    player.press("Sheet of Rookie")
    player.press("Good cover", "Run")
    player.shows("log", "Rookie takes")
    after = gm.call("fight")
    assert (after["turn"], after["people"][0]["cover"], after["people"][0]["shot_at"]) == (
        "friend",
        "good",
        1,
    )

    table.page.evaluate("pressUndo()")
    player.shows("log", "Undone")
    assert gm.call("fight") == before


def test_a_posse_plays_a_dealt_round_from_their_sheets_with_their_own_dice(world):
    sheet = {"system": cowboy(), "items": [item("Heavy pistol", "weapon")]}
    hero = token("Marshal", 1, 3, "one", sheet=sheet, actorLink=True)
    dead = [token(f"Walking dead {at}", 4, 2 * at + 1) for at in (1, 2)]
    table = world([hero, *dead], system="deadlands-classic")
    actors = table.page.evaluate("world.actors")
    gm, player = table.join("gm", "one")
    for client in (gm, player):
        client.aim("Marshal", "WalkingDead1")
    gm.press("Deal")
    player.shows("log", "Round 1 is dealt.")
    expect(player.region("turn").get_by_role("img").first).to_be_visible()

    player.choose("Dice", "I roll my own")
    player.press("Fire")
    player.shows("ask", "Marshal: roll 4d10")
    player.tap_faces(7)
    player.shows("ask", "roll 1d20")
    player.tap_faces(15)
    player.shows("ask", "roll 3d6")
    player.tap_faces(13)
    player.shows("log", "Marshal at Walking dead 1: Hit")
    assert "(typed dice)" in player.chat()
    assert gm.person("walkingdead1")["wounds"]["guts"] == 2

    table.page.evaluate("""() => {
      world.otherScenes.push(world.scene);
      const tokens = [{ ...world.scene.tokens[0], id: "Again", flags: {} }];
      world.scene = { ...world.scene, id: "Saloon", flags: {}, tokens };
      frames.one.canvas.scene.id = "Saloon";
    }""")
    assert player.person("again")["weapons"][0]["shells"] == 5
    assert table.page.evaluate("world.actors") == actors


def test_a_blast_hits_everyone_and_the_gm_alone_reads_of_the_hidden(world):
    grenade = {"zone": {"weapons": [{"weapon": "grenade"}]}}
    victims = [token("Sentry", 7, 3, kept=TOUGH), token("Dog", 8, 3, kept=TOUGH)]
    lurker = token("Lurker", 7, 4, kept=TOUGH, hidden=True)
    tokens = [token("Veteran", 1, 3, "one", grenade), *victims, lurker]
    table = world(tokens, [wall(1, 0, 1, 9)], "zone", grid=METRES, tokenVision=True)
    gm, player = table.join("gm", "one")
    player.aim("Veteran", "Sentry")
    player.root.locator("button.fire").click()

    public, whole = table.messages(2)
    player.shows("log", "Dog")
    assert all(gm.person(one)["hp"][0] < 60 for one in ("sentry", "dog", "lurker"))
    assert "1d8 for HP (Good cover)" in public["content"]
    assert "Lurker" not in player.everything() + str(public)
    assert ("Lurker" in gm.chat(), whole["rolls"], whole["whisper"]) == (True, [], ["gm"])


def test_names_stay_text_and_foundry_keeps_its_keys(world):
    name = "<img src=x> [[/r 1d6]] @UUID[Actor.a] www.example.test"
    table = world([token("Point man", 1, 3, "one", SURE), token("Bandit", 7, 3) | {"name": name}])
    [gm] = table.join("gm")
    gm.aim("PointMan", "Bandit")
    gm.press("Fire")
    gm.shows("log", "Hit")
    content = table.page.evaluate("world.messages[0].content")
    assert not any(live in content for live in ("<img", "[[", "@UUID[", "www."))
    assert name in gm.chat()

    def heard(*keys):
        gm.root.evaluate("keysHeard.length = 0")
        for key in keys:
            table.page.keyboard.press(key)
        return gm.root.evaluate("keysHeard")

    assert heard("t", "Escape", "ArrowLeft") == ["t", "Escape", "ArrowLeft"]
    gm.press("Roster")
    gm.root.get_by_role("spinbutton").first.click()
    assert heard("Backspace", "ArrowLeft") == []
    gm.press("Rules")
    assert heard("Escape") == []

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
