"""What the workshop stores, opens and hands out, on CPython."""

import json
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlencode

import pytest

from rules.builtin import builtin_pack
from rules.custom import load
from rules.custom.schema import editor_schema
from rules.games import read_pack
from rules.packs import find, ids, with_rulings
from tests.web.user import packed
from tests.workshop.referee import Referee, with_obrez, words
from web.build import edition
from web.workshop import build
from web.workshop.fetch import WHEELS

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = Path(__file__).with_name("release1")
PACKS, _ = load([ROOT / "examples/shotgun.toml", ROOT / "examples/zone.toml"])


@pytest.fixture(scope="module")
def files(packs):
    return build.files(edition(packs))


def both_games():
    referee = with_obrez().press("Rifle", "Hide", "The Zone").add("AK-74", "Groza")
    return referee.press("Downloads").pick("Paper", "A4")


def test_a_dropped_list_adds_to_the_work_and_says_what_it_did():
    referee = with_obrez().type("Shots", 0)
    referee.open(("a.csv", "Name,Pellets,Die,Cost\nОбрез,7,,\nElk,9,d8,5\nOdd,9,d7,"))
    assert [gun.pellets for gun in referee.pack.weapons[-2:]] == [7, 9]
    for said in ("“Odd” is left out", "“Cost” is not used", "It changes Обрез.", "It adds Elk."):
        assert said in referee.notice()
    assert referee.press("Обрез").value("Shots") == "0"
    assert "“Odd” is left out" in referee.notice()
    assert referee.press("Undo").pack.weapons[-1].pellets == 10


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (("b.toml", 'game = "zone"\ntitel = "x"'), "b.toml, line 2: titel: did you mean title?"),
        (("b.html", "<p>Hello"), "b.html: This page is not a Pointman."),
        (("b.json", '{"format": "pointman-campaign"'), "b.json: It is damaged"),
        (("b.json", '{"format": "pointman-campaign", "packs": {"zone": 3}}'), "b.json: Expected"),
        (("b.json", "[]"), "not a backup"),
        (("pointman-site.zip", b"PK"), "open the pointman.html"),
        (("b.png", b"\x89PNG"), "a pack's name ends in .toml"),
    ],
)
def test_one_bad_file_among_several_changes_nothing(file, cause):
    referee = with_obrez().open(("a.csv", "Name,Die\nNagant,d6"), file)
    assert referee.workshop.drafts == with_obrez().workshop.drafts
    assert cause in referee.notice()
    assert "a.csv can be opened without the rest." in referee.notice()


def test_a_row_that_is_left_out_comes_first_and_each_change_names_its_game():
    lists = ("a.csv", "Name,Die,Cost\nNagant,d6,5"), ("b.csv", "Name,Damage\nColt,3d6\nOdd,3d7")
    omitted, *changes = Referee().open(*lists).workshop.notice.lines[:3]
    assert "“Odd” is left out" in omitted
    assert changes == ["The Zone: It adds Nagant.", "Shotguns: It adds Colt."]


def test_one_backup_holds_both_games_and_the_print_settings():
    referee = both_games()
    restored = Referee().open(referee.press("Back up everything").download).reload()
    assert restored.workshop.drafts == referee.workshop.drafts
    assert restored.workshop.options.paper == "a4"


def test_a_backup_adds_to_work_that_is_under_way():
    backup = both_games().press("Back up everything").download
    referee = Referee().add("Knife", "Bowie").open(backup).press("Shotguns")
    assert ids(referee.pack.weapons)[-2:] == ["bowie", "obrez"]
    assert "rifle" not in ids(referee.pack.weapons)


def test_each_games_pack_file_has_a_name_of_its_own_and_opens_again():
    referee, names = both_games(), set()
    for game in ("Shotguns", "The Zone"):
        referee.press(game).type("Campaign title", "Red Mesa").press("Pack file")
        names.add(referee.download[0])
        assert Referee().open(referee.download).pack == referee.pack
    assert names == {"red-mesa-shotgun.toml", "red-mesa-zone.toml"}


def test_a_referees_own_pointman_opens_again(files):
    referee = Referee(PACKS.values(), files=files).press("Downloads", "Your own Pointman")
    drafts = Referee().open(referee.download).workshop.drafts
    assert {game: draft.pack for game, draft in drafts.items()} == PACKS


def test_the_first_releases_pointman_opens():
    referee = Referee().open(("pointman.html", (FIRST_RELEASE / "pointman.html").read_bytes()))
    assert find(referee.press("The Zone").pack.weapons, "obrez").name == "Обрез"
    assert referee.press("Shotguns").pack.title == "Dust and Buckshot"
    assert referee.reload().pack.rulings.pellet_damage == "share"


def test_the_first_releases_work_opens_whole():
    referee = Referee(storage={"work": (FIRST_RELEASE / "stored.json").read_text("utf-8")})
    for again in (referee, referee.type("Campaign title", "Later").reload()):
        again.press("The Zone", "Weapons")
        assert (find(again.pack.weapons, "vintorez").die, again.pack.rulings.reroll) == (
            10,
            "keep_higher",
        )
        assert again.press("Makarov").value("Name") == ""
        again.press("Shotguns")
        guns = [(gun.id, gun.pellets, gun.die, gun.holds()) for gun in again.pack.shotguns()]
        assert guns == [
            ("12-gauge", 10, 6, 7), ("20-gauge", 8, 4, 5), ("16-gauge", 9, 6, 2), ("410", 5, 4, 1),
            ("8-gauge", 14, 10, 1), ("28-gauge", 6, 4, 2), ("coach-gun", 10, 6, 2),
        ]  # fmt: skip
        assert again.press("16-gauge").value("Pellets") == "99"
        assert again.press("Chokes", "New choke").refusals()
        options = again.workshop.options
        assert (options.paper, options.copies, options.offset_right) == ("a4", 2, 1.5)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-9], "cut short"),
        (lambda text: text.replace('"version": 2', '"version": 3', 1), "a newer Pointman"),
        (lambda text: text.replace('"d6"', '"d7"'), "“d7” can't be rolled"),
        (lambda text: text.replace('"values": {"capacity"', '"values": {"id"'), "It is damaged"),
        (lambda text: "[]", "It is damaged"),
    ],
)
def test_unreadable_work_is_refused_with_the_cause_and_kept(damage, cause):
    text = damage(with_obrez().type("Shots", 0).storage["work"])
    referee = Referee(storage={"work": text}).press("Add weapon", "Download it")
    assert cause in referee.text("warnings")
    assert (referee.storage, referee.download[1]) == ({"work": text}, text.encode())
    assert "New weapon" in referee.press("Discard it and save again").storage["work"]


def test_the_roller_is_given_the_games_that_were_changed_until_they_start_over():
    referee = with_obrez()
    played = json.loads(referee.storage["played"])
    assert [read_pack(pack) for pack in played["packs"].values()] == [referee.pack]
    assert f'id="icon-{referee.pack.weapons[-1].icon}"' in played["icons"]
    assert referee.press("Downloads", "Start this game over").storage["played"] == ""


def test_settings_that_conflict_settle_it_themselves():
    referee = Referee().press("Downloads").pick("Backs", "Long edge").type("Backs right", 99)
    assert referee.press("Test page").notice().startswith("Backs right must be a number from")
    referee.pick("Layout", "Fold-over")
    assert referee.picked("Backs") is None
    assert (
        referee.pick("Paper", "A4").press("Referee's screen").download[0] == "shotgun-screen-a4.pdf"
    )
    assert referee.press("Cards").download[0] == "shotgun-cards-fold-a4.pdf"


def print_link(pack, **more):
    return "print=" + packed(json.dumps({"version": 1, "pack": pack.model_dump()} | more))


def test_print_gives_paper_for_what_it_was_handed_and_changes_nothing_stored():
    storage = with_obrez().press("Rulings").pick("Pellet damage", "Per pellet").storage
    before = dict(storage)
    foe = PACKS["shotgun"].foes[-1].model_dump(exclude={"id", "origin"})
    link = print_link(PACKS["shotgun"], party=[foe | {"name": "Doc"}], foes=[foe], title="The mill")
    referee = Referee(storage=storage, link=link).pick("Paper", "A4")
    cards = words(referee.press("Cards").download[1])
    assert "Buffalo rifle" in cards
    assert "÷ shell" in cards
    assert "Обрез" not in cards
    assert "Doc" in words(referee.press("Party cards").download[1])
    assert "Scan to play" in words(referee.press("Character sheets").download[1])
    assert "Deserter" in words(referee.press("Foes").download[1])
    assert storage == before

    referee.press("Add these weapons and rulings to my workshop")
    assert {"obrez", "buffalo-rifle"} <= set(ids(referee.reload().pack.weapons))


def test_the_first_releases_print_link_still_prints_its_rulings():
    storage = with_obrez().storage
    before = dict(storage)
    link = urlencode({"game": "shotgun", "rulings": '{"pellet_damage": "share"}'})
    handed = Referee(storage=storage, link=link).workshop.handed
    assert handed.pack == with_rulings(with_obrez().pack, {"pellet_damage": "share"})
    assert storage == before


BAD_LINKS = {
    "cut short or too long": print_link(builtin_pack("zone"))[:-40],
    "Press Print again": "print=" + packed(" " * 11_000_000),
    "is not JSON": "print=" + packed("[" * 9000),
    "a newer Pointman": "print=" + packed('{"version": 9}'),
    "name: missing": print_link(builtin_pack("zone"), party=[{}]),
    "rulings.reroll": 'game=zone&rulings={"reroll":3}',
}


@pytest.mark.parametrize("cause", BAD_LINKS)
def test_a_bad_link_says_why_and_changes_nothing(cause):
    referee = Referee(storage=with_obrez().storage, link=BAD_LINKS[cause])
    assert referee.workshop.drafts == with_obrez().workshop.drafts
    assert cause in referee.notice()


def test_the_browser_gets_the_libraries_that_the_command_uses():
    pins = dict(pin.split("==") for pin in WHEELS)
    for name in ("pydantic", "pydantic-core", "reportlab", "tomli-w"):
        assert pins[name] == version(name)


def test_a_build_has_its_schemas_and_notices(files):
    assert json.loads(files["schema/zone.json"]) == editor_schema("zone")
    notices = files["workshop/NOTICES.txt"].decode()
    assert all(name in notices for name in ("pdfjs", "pyodide", "reportlab", "Oswald", "Skoll"))


def test_two_tabs_follow_each_others_work():
    first = Referee()
    second = Referee(storage=first.storage).press("Rulings").pick("Pellet damage", "Shared")
    first.send(["other_tab", second.storage["work"]]).add("Rifle", "Sharps")
    pack = second.send(["other_tab", first.storage["work"]]).pack
    assert (pack.rulings.pellet_damage, pack.weapons[-1].name) == ("share", "Sharps")
