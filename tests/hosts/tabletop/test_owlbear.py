"""The built extension, through the real SDK, against a stand-in room on another origin."""

import re

from playwright.sync_api import expect

from tests.hosts.tabletop.owlbear import DPI, KEY, TOUGH, clinic, item, text_of


def test_a_shot_uses_the_scene_and_reaches_the_whole_room(room):
    # Anchored by its corner, and turned upright: it stands across the line of fire.
    crates = item("Crates", 5.5, 1.5, layer="PROP", rotation=90, scale={"x": 3, "y": 1})
    crates["grid"]["offset"] = {"x": 0, "y": 0}
    crates["metadata"] = {KEY: {"version": 1, "shotgun": {"cover": "low-wall"}}}
    table = room([*clinic(), crates], scale=(2, "yd")).join("gm", "one", "two")
    player = table.panel("one", "bandit", "point-man")
    player.shows("aim", "12 yd · Low wall")
    expect(player.piece("Crates")).to_have_accessible_description(re.compile("at 5, 3"))
    player.shows("trigger", "Medic")
    player.press("Fire")
    player.shows("log", "Point man at Bandit: Hit")
    player.shows("aim", "4 shells")
    [headline] = player.log()
    assert table.kept("point-man")["shotgun"]["shells"] == 4
    assert table.kept("point-man")["version"] == 1

    table.page.wait_for_function("notices.length === 2")
    assert sorted(table.page.evaluate("notices")) == [["gm", headline], ["two", headline]]
    late = table.panel("two")
    late.shows("log", headline)
    late.choose("Shooter", "Point man")
    late.choose("Target", "Bandit")
    late.press("Fire")
    late.shows("notice", "You can only act for a token that you own.")


def test_a_hidden_roll_is_never_sent(room):
    table = room(clinic()).join("gm", "one")
    gm, player = table.panel("gm", "point-man", "bandit"), table.panel("one", "point-man", "bandit")
    for panel in (player, gm):
        panel.root.get_by_label("Hidden rolls").check()
        panel.press("Fire")
        panel.shows("log", "Hidden: Point man at Bandit: Hit")
        assert len(panel.log()) == 1
    assert table.sent() == "[]"
    expect(player.button("Apply to tokens")).to_be_hidden()

    gm.press("Apply to tokens")
    player.shows("aim", "4 shells")
    assert any(table.kept("bandit")["shotgun"]["wounds"].values())
    assert "at Bandit" not in table.sent()

    gm.press("Fire")
    expect(gm.button("Apply to tokens")).to_be_visible()
    player.press("Reload")
    gm.shows("log", "Point man reloads")
    gm.press("Apply to tokens")
    gm.shows("notice", "The tokens have changed since that roll")


def test_a_big_blast_is_sent_in_parts_without_the_hidden_or_the_fogged(room):
    crowd = [item(f"Dog {at} {'犬' * 60}", 7, 3, kept=TOUGH, id=f"dog-{at}") for at in range(30)]
    fog = item(
        "Fog", 7.5, 1.5, type="SHAPE", layer="FOG", shapeType="RECTANGLE", width=450, height=450
    )
    unseen = [item("Lurker", 7, 4, kept=TOUGH, visible=False), item("Cook", 8, 3, kept=TOUGH), fog]
    veteran = item("Veteran", 1, 3, "one", {"zone": {"weapons": [{"weapon": "grenade"}]}})
    table = room([veteran, *unseen, *crowd], "zone", (2, "m")).join("gm", "one")
    player = table.panel("one", "veteran", "dog-0")
    player.press("Fire")
    player.shows("log", "takes")
    for wanted in [one["id"] for one in crowd] + ["lurker", "cook"]:
        assert table.kept(wanted)["zone"]["hp"][0] < 60
    parts = [one["text"] for one in table.page.evaluate("sent") if "text" in one]
    assert len("".join(parts).encode()) > 16_000
    assert not any(name in text_of(player) + table.sent() for name in ("Lurker", "Cook"))

    gm = table.panel("gm")
    gm.shows("log", "Lurker takes")
    gm.root.get_by_label("Fog hides tokens").uncheck()
    expect(player.piece("Cook")).to_be_visible()


def test_the_gm_sets_the_game_and_rulings_for_the_room(room):
    table = room(clinic(), ready=False, metadata={}).join("one")
    player = table.panel("one")
    expect(player.root.locator("#status")).to_have_text("Pointman needs a scene to be open.")
    table.page.evaluate("room.ready = true; tell('OBR_SCENE_EVENT_READY_CHANGE', room)")
    table.select("one", "point-man", "bandit")
    player.shows("aim", "10 yd")
    player.press("Fire")
    player.shows("notice", "no GM is connected")

    gm = table.join("gm").panel("gm", "point-man", "bandit")
    gm.region("trigger").get_by_role("combobox").select_option(index=1)
    player.shows("log", "Ruling.")
    kept = table.page.evaluate("room.metadata")[KEY]
    assert (kept["version"], kept["rulings"]["shotgun"]["pellet_damage"]) == (1, "share")
    gm.press("The Zone")
    player.shows("scale", "1.524 metres")

    table.page.evaluate(f"calls.ROOM_SET_METADATA({{update: {{'{KEY}': {{version: 2}}}}}})")
    expect(player.root.locator("#status")).to_contain_text("A newer Pointman")


def test_filled_fog_hides_all_but_what_is_cut_out_even_with_the_gm_away(room):
    corners = [{"x": x * DPI, "y": y * DPI} for x, y in ((-1, -1), (1, -1), (0, 1))]
    drawn = [[0, -50, -50], [1, 50, -50], [3, 50, 50, 0, 50, 1], [1, -50, 50], [5]]
    shapes = [
        {"type": "CURVE", "points": corners},
        {"type": "PATH", "commands": drawn},
        {"type": "SHAPE", "shapeType": "CIRCLE", "width": 200, "height": 200},
    ]
    items = [item("Point man", 0, 9, "one"), item("Lurker", 9, 9)]
    for at, shape in enumerate(shapes):
        items.append(item(f"Seen {at}", at * 4, 0))
        items.append(item(f"Cut {at}", at * 4, 0, layer="FOG", visible=False, **shape))
    player = room(items, filled=True).join("one").panel("one")
    names = player.root.get_by_label("Target", exact=True).locator("option")
    expect(names).to_have_text(["—", "Point man", "Seen 0", "Seen 1", "Seen 2"])
