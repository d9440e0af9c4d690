"""Names stay names, in a copied result, in the macros and on their page."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

import rules
from rules.builtin import builtin_pack
from tests import building
from tests.hosts.roll20.chat import send
from tests.web.driver import Player
from tests.web.user import User
from web.hosts.roll20 import build
from web.ui.roll20 import chat, plain

NAMES = [
    "[[1d100]] $[[0]]",
    "}} {{name=x",
    "?{Pick|a,1} @{target|hp} %{Bob|act} #shot",
    "&#91;&#91;1d4&#93;&#93; &lbrack;&lbrack;1d4&rsqb;&rsqb;",
    "[Press](!kill) **loud** `x`",
    "a\u2028/w gm b\x0b!api",
    "</textarea><script>alert(1)</script>",
]
REQUEST = {"game": "shotgun", "weapon": "12-gauge", "yards": 5, "skill": "3d8", "modifier": 9}


def renamed(game, name):
    pack = builtin_pack(game)
    keys = ["weapons", "covers"] + (["loads", "chokes", "locations"] if game == "shotgun" else [])
    named = {key: [one.but(name=name) for one in getattr(pack, key)] for key in keys}
    return pack.but(title=name, **named)


@given(st.lists(st.sampled_from([*"[]{}|#&;@%?\n\r", "lbrace", "amp", "x7b"]) | st.text()))
def test_no_text_holds_a_command_even_once_decoded(pieces):
    text = html.unescape(html.unescape(plain("".join(pieces))))
    assert not re.search(r"[][{}|#*`]", text)
    assert len(f"a{text}a".splitlines()) == 1


def test_ordinary_names_are_untouched():
    assert plain("H&K MP5, 50% off? Zoë's") == "H&K MP5, 50% off? Zoë's"


def test_a_copied_result_is_one_card_that_rolls_nothing():
    results = [rules.roll(REQUEST | {"seed": 3, "target": {"name": name}}) for name in NAMES]
    for reply, result in zip(send([(chat(one), {}, []) for one in results]), results):
        assert (reply["asked"], reply["rolled"]) == ({}, [])
        steps = [f"{at + 1}." for at in range(len(result["lines"]))]
        assert list(reply["card"]) == ["name", "Dice", *steps]
        assert reply["card"]["name"] == f"{result['headline']} (seeded dice)"
        assert "outside Roll20" in reply["card"]["Dice"]
        assert "(3d8: " in reply["card"]["1."]


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_names_change_no_question_roll_or_row_of_a_macro(game):
    def shapes(*packs):
        lines = [(macro.text, {}, []) for pack in packs for macro in build.macros(pack)]
        assert not any(re.search(r"[@%]\{|#", html.unescape(text)) for text, _, _ in lines)
        return [
            ({key: len(menu) for key, menu in one["asked"].items()}, one["rolled"], [*one["card"]])
            for one in send(lines)
        ]

    assert shapes(*[renamed(game, name) for name in NAMES]) == shapes(builtin_pack(game)) * len(
        NAMES
    )


@pytest.fixture
def player(chromium):
    context = chromium.new_context(permissions=["clipboard-read", "clipboard-write"])
    yield Player(context.new_page())
    context.close()


def test_the_page_copies_each_weapons_macro(player, tmp_path):
    packs = [builtin_pack("shotgun"), renamed("zone", NAMES[-1])]
    building.write(tmp_path, build, packs=packs)
    player.page.goto((tmp_path / "roll20.html").as_uri())
    made = {macro.name: macro.text for pack in packs for macro in build.macros(pack)}
    fields = player.page.locator("textarea").evaluate_all("all => all.map(one => one.value)")
    assert fields == list(made.values())
    assert all(any(key.startswith(gun.id) for key in made) for p in packs for gun in p.weapons)
    player.press("Copy ak-74-attack")
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()") == made["ak-74-attack"]
    assert player.violations() == player.errors == []


def test_the_widget_copies_its_last_result_as_one_card():
    user = User().press("Fire", "Last result, for Roll20")
    (reply,) = send([(user.browser.clipboard, {}, [])])
    assert reply["rolled"] == []
    assert "(3d8: " in reply["card"]["1."]
