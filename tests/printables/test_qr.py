"""From the paper back to the widget."""

import gzip
import json
from base64 import urlsafe_b64decode
from hashlib import sha256

import pytest
import zxingcpp
from playwright.sync_api import expect

from rules.builtin import builtin_data, builtin_pack
from rules.fight.scenes import scene
from rules.linked import read_link
from rules.packs import find
from tests.printables.reading import changed, character, pages, people, picture, printed
from tests.serving import serve
from tests.web.driver import Player


def scanned(pdf):
    return [code.text for code in zxingcpp.read_barcodes(picture(pdf, dpi=200))]


@pytest.mark.parametrize("theme", ["colour", "outline"])
@pytest.mark.parametrize(
    ("given", "page"),
    [
        ("https://example.org/guns", "https://example.org/guns/"),
        ("https://example.org/guns/", "https://example.org/guns/"),
        ("https://example.org/guns/index.html", "https://example.org/guns/"),
        ("example.org/guns", "https://example.org/guns/"),
        ("https://example.org/" + "x" * 170, "https://example.org/" + "x" * 170 + "/"),
    ],
)
def test_a_sheets_code_and_link_hold_its_weapons_address(given, page, theme):
    pdf = printed(builtin_pack("zone"), "weapons", cards=["rpg"], site=given, theme=theme)
    assert scanned(pdf) == [f"{page}?game=zone&weapon=rpg"]
    assert [link["uri"] for link in pages(pdf)[0].hyperlinks] == scanned(pdf)


def test_weapons_that_share_a_table_have_a_code_each():
    pdf = printed(builtin_pack("shotgun"), "weapons", cards=["rifle", "knife"], site="example.org")
    start = "https://example.org/?game=shotgun&weapon="
    assert sorted(scanned(pdf)) == [start + "knife", start + "rifle"]


def linked(address):
    site, packed = address.split("#c=")
    assert site == "https://example.org/"
    return read_link(json.loads(gzip.decompress(urlsafe_b64decode(packed + "=="))))[1]


@pytest.mark.parametrize("kind", ["party-cards", "characters"])
@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_a_party_members_code_holds_them(game, kind):
    one = scene(builtin_pack(game)).people[0]
    (address,) = scanned(people(builtin_pack(game), [one], site="example.org")[kind])
    assert (linked(address).shooter.name, linked(address).shooter.weapons) == (
        one.name,
        one.weapons,
    )


def test_a_code_carries_a_homebrew_gun_however_long_its_notes():
    notes = " ".join(sha256(bytes([at])).hexdigest() for at in range(30))
    gun = {"id": "16-gauge", "name": "16-gauge", "pellets": 9, "die": 6, "notes": notes}
    pack = changed("shotgun", weapons=[*builtin_data("shotgun")["weapons"], gun])
    one = character("shotgun", weapons=[{"weapon": "16-gauge"}])
    (address,) = scanned(people(pack, [one], site="example.org")["characters"])
    assert linked(address).pack_from(builtin_pack("shotgun")).find_weapon("16-gauge").pellets == 9


def test_there_is_no_code_without_a_site():
    assert scanned(printed(builtin_pack("zone"), "weapons", cards=["rpg"])) == []


@pytest.fixture(scope="module")
def served(widget_build):
    with serve(widget_build) as address:
        yield f"{address}/site/"


@pytest.mark.parametrize(("game", "weapon"), [("shotgun", "rifle"), ("zone", "dragunov")])
def test_a_scanned_code_opens_the_widget_on_that_weapon(chromium, served, game, weapon):
    pack = builtin_pack(game)
    (address,) = scanned(printed(pack, "weapons", cards=[weapon], site=served))
    with chromium.new_page() as page:
        player = Player(page).open(address)
        expect(
            page.get_by_role("radio", name=find(pack.weapons, weapon).name, exact=True)
        ).to_be_checked()
        page.get_by_role("button", name="Fire").first.click()
        expect(page.get_by_role("log").get_by_role("listitem").first).to_be_visible()
        assert not player.errors


def test_a_scanned_character_card_opens_the_widget_as_them(chromium, served):
    one = character("shotgun", "Calamity", weapons=[{"weapon": "smg"}])
    (address,) = scanned(people(builtin_pack("shotgun"), [one], site=served)["party-cards"])
    with chromium.new_page() as page:
        Player(page).open(address)
        expect(page.get_by_text("Calamity").first).to_be_visible()
        page.get_by_role("button", name="Fire").first.click()
        expect(page.get_by_role("log").get_by_role("listitem").first).to_be_visible()
        expect(page.get_by_role("radio", name="SMG", exact=True)).to_be_checked()
