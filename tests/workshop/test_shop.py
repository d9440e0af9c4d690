"""The workshop's logic, on CPython."""

import io
import json
import re
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlencode

import pdfplumber
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.builtin import builtin_pack
from rules.custom import extend, load, read
from rules.custom.schema import editor_schema
from rules.games import GAMES
from web.build import edition, templates, write
from web.workshop import build
from web.workshop.fetch import WHEELS
from web.workshop.shop import Shop
from web.workshop.view import regions

EXAMPLES = Path(__file__).parents[2] / "examples"
NEW = ["edit", "shotgun", "weapons", 3]


def shop_after(*messages, packs=None):
    shop = Shop(packs or [builtin_pack(game) for game in GAMES], templates(), "")
    for message in messages:
        shop.handle(message)
    return shop


def with_obrez(*messages):
    return shop_after(["add", "weapons", 1], [*NEW, "name", "Обрез"], *messages)


def drop(name, text):
    return ["drop", [(name, text.encode())]]


def previewed(shop):
    with pdfplumber.open(io.BytesIO(shop.preview())) as pdf:
        return " ".join(" ".join(page.extract_text().split()) for page in pdf.pages)


def test_a_new_gun_starts_like_the_one_in_hand_and_its_id_follows_its_name():
    gun = with_obrez([*NEW, "die", 10]).draft.pack.weapons[-1]
    assert (gun.id, gun.pellets, gun.die, gun.origin) == ("obrez", 10, 10, "custom")


def test_typing_through_a_built_in_name_leaves_that_gun_alone():
    shop = with_obrez([*NEW, "name", "12-gauge"], [*NEW, "die", 4], [*NEW, "name", "12-gauge Jr"])
    assert shop.draft.pack.weapons[:3] == builtin_pack("shotgun").weapons
    assert shop.draft.pack.weapons[3].id == "12-gauge-jr"


def test_a_refused_value_stays_on_the_form_and_holds_up_downloads():
    shop = with_obrez([*NEW, "pellets", "99"], [*NEW, "notes", "Loud"], ["show", "print"])
    shop = shop_after(["recall", shop.stored()], ["download", "pack"])
    assert (shop.draft.pack.weapons[-1].pellets, shop.draft.pack.weapons[-1].notes) == (10, "Loud")
    assert (shop.file, shop.focus) == (None, "edit-shotgun-weapons-3-pellets")
    assert re.search('value="99".*from 1 to 50', regions(shop)["bench"])


def test_keys_that_only_pass_together():
    spot = ["shotgun", "chokes", 4]
    shop = shop_after(["add", "chokes", 0], ["edit", *spot, "to_hit", ""])
    assert shop.draft.refused
    shop.handle(["pick", *spot, "settings", "full", True])
    assert (shop.draft.refused, shop.draft.pack.chokes[-1].settings) == ({}, ["full"])


def test_hiding_and_bringing_back():
    shop = shop_after(["remove", "weapons", 0, "10-gauge"])
    assert [gun.id for gun in shop.draft.pack.weapons] == ["12-gauge", "20-gauge"]
    shop.handle(["restore", "weapons", 0])
    assert shop.draft.pack == builtin_pack("shotgun")
    shop.handle(["remove", "chokes", 1, "full"])
    assert "Full choke has to stay: this breaks “Adjustable”" in shop.notice.text


def test_undo_takes_back_a_whole_field_at_a_time():
    shop = with_obrez([*NEW, "name", "Обрез 2"], ["reset"], ["undo"])
    assert shop.draft.pack.weapons[-1].name == "Обрез 2"
    shop.handle(["undo"])
    assert shop.draft.pack.weapons[-1].name == "New gun"


def test_a_dropped_file_adds_to_the_work_and_says_what_it_overwrote():
    shop = with_obrez(
        [*NEW, "capacity", "0"], drop("a.csv", "Name,Pellets,Die\nОбрез,7,\nElk,9,d8")
    )
    assert [gun.pellets for gun in shop.draft.pack.weapons[3:]] == [7, 9]
    assert shop.notice.lines == ["It changes Обрез (obrez).", "It adds Elk."]
    assert [spot.key for spot in shop.draft.refused] == ["capacity"]
    shop.handle(["undo"])
    assert [gun.pellets for gun in shop.draft.pack.weapons[3:]] == [10]


def test_one_bad_file_among_several_changes_nothing():
    files = [("a.csv", b"Name,Die\nNagant,d6"), ("b.csv", b"Name,Die\nOdd,d7")]
    shop = with_obrez(["drop", files])
    assert shop.drafts == with_obrez().drafts
    assert shop.notice.lines[0].startswith("b.csv, row 2: “Odd”, die")


def test_the_rollers_rulings_join_the_work():
    link = urlencode({"game": "shotgun", "rulings": json.dumps({"pellet_damage": "share"})})
    shop = with_obrez(["link", link])
    assert (shop.draft.pack.rulings.pellet_damage, shop.tab) == ("share", "print")
    assert shop.draft.pack.weapons[-1].name == "Обрез"
    assert shop.notice.lines == ["Pellet damage: Shared (was Full)."]


@pytest.mark.parametrize("rulings", ["{", "[]", '{"reroll":3}', "[" * 9000], ids=lambda t: t[:12])
def test_a_bad_link_changes_nothing(rulings):
    shop = with_obrez(["link", f"game=zone&rulings={rulings}"])
    assert shop.drafts == with_obrez().drafts
    assert "The link couldn't be read" in shop.notice.text


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-9], "not complete JSON"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "A newer Pointman"),
        (lambda text: text.replace('"d6"', '"d7"'), "“d7” can't be rolled"),
        (lambda text: text.replace('"key": "capacity"', '"key": "id"'), "It is damaged"),
        (lambda text: "[]", "It is damaged"),
    ],
)
def test_unreadable_work_is_refused_with_the_cause_and_kept(damage, cause):
    text = damage(with_obrez([*NEW, "capacity", "0"]).stored())
    shop = shop_after(["recall", text], ["add", "weapons", 0], ["rescue"])
    assert cause in shop.unread[1]
    assert (shop.stored(), shop.file[1]) == (None, text.encode())
    shop.handle(["discard"])
    assert "New gun" in shop.stored()


def test_a_site_built_with_a_pack_starts_from_it_and_hands_it_back_whole():
    packs, _ = load([EXAMPLES / "shotgun.toml"])
    shop = shop_after(["download", "pack"], packs=list(packs.values()))
    assert shop.file[0] == "dust-and-buckshot.toml"
    assert extend(builtin_pack("shotgun"), read(*shop.file)) == packs["shotgun"]


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ([*NEW, "notes", "Kicks like a mule"], "Kicks like a mule"),
        (["edit", "shotgun", "", 0, "title", "Red Mesa"], "Red Mesa"),
        (["show", "loads"], "Birdshot"),
        (["show", "covers"], "Low wall"),
        (["show", "rulings"], "Pellet damage"),
        (["show", "print"], "One shot"),
    ],
)
def test_the_preview_is_the_card_for_what_is_in_hand(message, words):
    assert words in previewed(with_obrez([*NEW, "name", "Cover"], message))


def test_print_settings_reach_the_pdf_or_say_why_not():
    shop = shop_after(
        ["setting", "paper", "a4"], ["setting", "copies", "0"], ["download", "screen"]
    )
    assert shop.notice.text == "Copies must be a whole number from 1 to 99."
    shop.handle(["setting", "copies", "2"])
    shop.handle(["download", "screen"])
    assert shop.file[0] == "shotgun-screen-a4.pdf"


def test_a_referees_text_stays_text():
    name = "<img src=x onerror=alert(1)>\"'"
    shop = with_obrez([*NEW, "name", name], [*NEW, "notes", f"</textarea>{name}"])
    shop.handle(drop(f"{name}.csv", f"Name,Pellets,{name}\n12-gauge,9,1"))
    assert "<img" not in "".join(regions(shop).values())


@settings(max_examples=25)
@given(st.data())
def test_any_clicks_and_typing_survive_a_reload(data):
    shop = shop_after()
    for _ in range(20):
        controls = re.findall(r"<(\w+)([^>]*) data-do='(.*?)'", "".join(regions(shop).values()))
        kinds = {}
        for tag, rest, text in controls:
            message = json.loads(text)
            if "checkbox" in rest:
                message.append(data.draw(st.booleans()))
            elif tag != "button" and "radio" not in rest:
                message.append(None)
            kinds.setdefault(message[0], []).append(message)
        kind = data.draw(st.sampled_from(sorted(kinds.keys() - {"download"})))
        message = data.draw(st.sampled_from(kinds[kind]))
        if message[-1] is None:
            message[-1] = data.draw(st.sampled_from(["", "3", "999", "1, 2", "Full", "Обрез"]))
        shop.handle(message)
    again = shop_after(["recall", shop.stored()])
    assert again.unread is None
    for game in GAMES:
        if not shop.drafts[game].refused:
            assert again.drafts[game] == shop.drafts[game]


def test_the_browser_gets_the_libraries_that_the_command_uses():
    pins = dict(pin.split("==") for pin in WHEELS)
    for name in ("pydantic", "pydantic-core", "reportlab", "tomli-w"):
        assert pins[name] == version(name)


def test_a_build_has_its_schemas_and_notices(tmp_path, packs):
    write(tmp_path, build.files(edition(packs)))
    assert json.loads((tmp_path / "schema/zone.json").read_bytes()) == editor_schema("zone")
    notices = (tmp_path / "workshop/NOTICES.txt").read_text("utf-8")
    assert all(name in notices for name in ("pdfjs", "pyodide", "reportlab", "Oswald", "Skoll"))
