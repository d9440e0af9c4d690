"""The Embed dialog. Whatever the wiki, its snippet must open the set-up that it was made from."""

import re
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from rules.builtin import builtin_pack
from tests import building
from tests.hosts.embed.hosts import snippet, widget
from web.hosts.embed import build
from web.widget.dialogs import embed

SITE = "https://table.example/guns/"
SET_UPS = {
    "untouched": [],
    "shotgun": [
        ["show", "theme", "dark"],
        ["ruling", "pellet_damage", "share"],
        ["ruling", "range_penalty", False],
        *(["pick", *one] for one in [("weapon", "10-gauge"), ("load", "wooden pellets")]),
        *(["pick", *one] for one in [("choke", "adjustable"), ("setting", "full")]),
        *(["pick", *one] for one in [("yards", 10.5), ("modifier", -2), ("bystanders", 3)]),
        *(["pick", *one] for one in [("target.wounds.guts", 2), ("target.undead", True)]),
    ],
    "alone": [["pick", "bystanders", 0], ["pick", "yards", 0], ["pick", "armor", "light-2"]],
    "zone": [
        ["show", "game", "zone"],
        *(["pick", *one] for one in [("weapon", "rpg"), ("range", "far"), ("allies", 2)]),
        *(["pick", *one] for one in [("bystanders", 2), ("target.scars", 0), ("aim", True)]),
    ],
    "board": [
        ["show", "view", "board"],
        ["fights", "scene", "ambush"],
        ["ruling", "stray_hits_on", 5],
    ],
}


def preset_in(text):
    if text.startswith("{{"):
        return dict(part.split("=") for part in text[2:-2].split("|")[1:])
    if "<pointman-roller" in text:
        return dict(re.findall(r'(\w+)="([^"]*)"', text.split("<pointman-roller")[1]))
    return dict(parse_qsl(re.search(r'\?([^"\s]*)', text)[1]))


def set_up_of(made):
    desk = made.desk()
    return made.memory["theme"], desk.pack().rulings, desk.history.state


@pytest.mark.parametrize("name", SET_UPS)
def test_every_snippet_opens_the_same_set_up(name):
    for wiki, _, _ in embed.WIKIS:
        opened = widget(["start"], preset=preset_in(snippet(wiki, SITE, *SET_UPS[name])))
        assert set_up_of(opened) == set_up_of(widget(*SET_UPS[name]))


def test_a_shells_name_never_reaches_a_snippet():
    name, pack = 'a,b|c}}"><script>', builtin_pack("shotgun")
    pack = pack.but(loads=[pack.loads[0], pack.loads[1].but(homemade=[name])])
    made = widget(["pick", "load", name], ["panel", "embed", "mediawiki"], pack_of=lambda _: pack)
    assert preset_in(embed.snippet(made))["picks"] == "load:bb"


def test_an_odd_address_stays_an_address(tmp_path, packs):
    odd = 'https://table.example/a "b"<i>]{{x}}/'
    assert snippet("page", odd).count('"') == snippet("page", SITE).count('"')
    assert snippet("link", "javascript:alert(1)").startswith(embed.NO_SITE)
    (tmp_path / "site").mkdir()
    building.write(tmp_path, build, packs=packs, address=odd)
    template = (tmp_path / "mediawiki/Template-Pointman.txt").read_text()
    assert "[https://table.example/a%20%22b%22%3Ci%3E%5D%7B%7Bx%7D%7D/ Open Pointman]" in template


def test_the_plain_widget_carries_no_adapter(built):
    for name in ("pointman.html", "site/index.html"):
        assert not re.search("customElements|postMessage|embed\\.js", (built / name).read_text())


def test_from_disk_the_dialog_asks_for_the_site(player, built):
    player.page.set_viewport_size({"width": 360, "height": 740})
    player.open((built / "pointman.html").as_uri())
    player.pick("Load", "BB")
    player.press("Embed")
    player.pick("Where it goes", "TiddlyWiki")
    expect(player.page.get_by_text("type its https:// address")).to_be_visible()
    player.type("Your site's address", SITE + "index.html")
    wanted = snippet("tiddlywiki", SITE, ["pick", "load", "bb"])
    expect(player.page.get_by_label("Snippet")).to_have_value(wanted)
    player.press("Copy snippet")
    expect(player.page.get_by_role("dialog")).to_contain_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == wanted
    assert player.violations() == player.errors == []


def test_on_the_site_the_dialog_knows_its_address(player, files):
    player.open(files).press("Embed")
    expect(player.page.get_by_label("Snippet")).to_have_value(snippet("page", files))
