import json

import pytest

from rules.games import read_pack
from tests.web.user import User, parsed, unpacked
from tests.web.widget.people import homebrew_pack

SITE = "https://example.org/pointman/"


def links(user):
    return {one.text: one["href"] for one in user.region("dialog").all("a")}


def carried(user):
    address, packed = links(user)["Make the PDFs"].split("#print=")
    assert address == f"{SITE}workshop/"
    return json.loads(unpacked(packed))


def change_ruling(user, strikes_on="6"):
    return user.press("Rulings").pick("Strays strike on", strikes_on).press("Close")


def test_ready_pdfs_are_offered_only_while_they_match():
    user = User(home=SITE, ready_pdfs=True).press("Print")
    assert links(user) == {"Ready PDFs": f"{SITE}print/"}
    change_ruling(user.press("Close")).press("Print")
    assert list(links(user)) == ["Make the PDFs"]
    assert read_pack(carried(user)["pack"]).rulings.stray_hits_on == 6
    change_ruling(user.press("Close"), "2").press("Print")
    assert list(links(user)) == ["Ready PDFs"]


def test_a_referees_own_file_takes_its_guns_to_the_workshop():
    user = User([homebrew_pack()], home=SITE).press("Print")
    assert list(links(user)) == ["Make the PDFs"]
    assert read_pack(carried(user)["pack"]) == homebrew_pack()


def test_with_no_site_the_browser_prints_the_same_rules_and_guns():
    user = change_ruling(User([homebrew_pack()])).press("Rules")
    help_text = user.region("dialog").all(css_class="topics")[0].text
    user.press("Close", "Print")
    assert links(user) == {}
    paper = parsed(user.press("Print from here").browser.printed)
    assert paper.all(css_class="topics")[0].text == help_text
    assert "strikes on 6" in help_text
    assert paper.all("h2")[-1].text == "Boomstick"


@pytest.mark.parametrize(
    ("game", "scene", "said"),
    [("shotgun", "clinic", "12-gauge: skill 3d8"), ("zone", "checkpoint", "HP di")],
)
def test_the_browser_prints_the_party_and_the_foes(game, scene, said):
    user = User()
    user.call({"type": "set_scene", "game": game, "scene": scene})
    people = user.call({"type": "get_scene"})["reply"]["people"]
    decks = parsed(user.press("Print", "Print from here").browser.printed).all(css_class="deck")
    for deck, side in zip(decks[1:], ("friend", "foe"), strict=True):
        names = [one["name"] for one in people if one["side"] == side]
        assert [one.text for one in deck.all("h2")] == names
    assert said in decks[1].text


def test_offline_the_browsers_print_comes_first():
    user = User(home=SITE, ready_pdfs=True)
    user.browser.online = False
    assert user.press("Print").text("dialog").startswith("Print Close Print from here")


def test_printing_stores_nothing():
    user = change_ruling(User(home=SITE))
    user.send(["save"])
    before = dict(user.browser.store.texts)
    user.press("Print", "Print from here").send(["save"])
    assert user.browser.store.texts == before


def test_a_board_prints_its_own_rulings_its_party_and_its_foes():
    user = User(home=SITE, ready_pdfs=True)
    user.call({"type": "set_scene", "scene": "clinic", "rulings": {"stray_hits_on": 6}})
    people = user.call({"type": "get_scene"})["reply"]["people"]
    sent = carried(user.press("Print"))
    assert (list(links(user)), sent["pack"]["rulings"]["stray_hits_on"]) == (["Make the PDFs"], 6)
    assert {one["name"] for one in sent["party"] + sent["foes"]} == {one["name"] for one in people}
