"""Any name prints, and a character that no font has costs only itself."""

import re

import pytest

from printables import unprintable, weapon_card
from printables.layout import fonts
from rules.builtin import builtin_data
from tests.printables.reading import changed, glyphs, overlapping, printed, squeezed, texts


def named(name, notes=""):
    weapons = builtin_data("zone")["weapons"]
    weapons[0] |= {"name": name, "notes": notes}
    return changed("zone", weapons=weapons)


def embedded(pdf):
    return {name.decode() for name in re.findall(rb"/BaseFont /\w+\+(Noto\w+)", pdf)}


@pytest.mark.parametrize("part", ["cards", "weapons", "screen"])
@pytest.mark.parametrize("name", ["五六式冲锋枪", "ショットガン銃", "산탄총 K2", "Lucky ★ Щука"])
def test_chinese_japanese_korean_and_stars_print_as_typed(name, part):
    pack = named(name)
    assert unprintable(pack) == []
    assert squeezed(name) in squeezed("".join(texts(printed(pack, part))))


def test_an_emoji_is_drawn_without_its_invisible_modifiers():
    pack = named("Old 🔫 👍🏽 ☢️")
    pdf = weapon_card(pack, "p99")
    assert unprintable(pack) == []
    assert embedded(pdf) == {"NotoEmoji"}
    assert "□" not in texts(pdf)[0]
    ((_, found),) = glyphs(pdf)
    assert next(overlapping(found), None) is None


def test_a_long_note_with_no_spaces_breaks_inside_the_card():
    note = "这把枪在雨中容易卡壳，所以要保持干燥。" * 6
    pdf = weapon_card(named("枪", note), "p99")
    assert note in squeezed("".join(texts(pdf)))
    for (wide, _), found in glyphs(pdf):
        assert max(one.right for one in found) <= wide - 9


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("Obrez Обрез", []), ("Old ب", []), ("산탄총", ["korean.ttf"]), ("🔫", ["emoji.ttf"])],
)
def test_a_fallback_font_is_read_only_when_a_text_needs_it(name, wanted, monkeypatch):
    asked = []

    def read(file):
        asked.append(file)
        return (fonts.VENDOR / "fallback" / file).read_bytes()

    for cached in (fonts.font, fonts.font_for, fonts.runs, fonts.width):
        cached.cache_clear()
    monkeypatch.setattr(fonts, "_fallback_reader", read)
    weapon_card(named(name), "p99")
    assert asked == wanted


@pytest.mark.parametrize(("letter", "shown"), [("ب", "“ب” (U+0628)"), ("\x07", "U+0007")])
def test_a_character_that_no_font_has_costs_only_itself_and_is_reported(letter, shown):
    pack = named("Old Bess", f"Marked {letter} on the grip.")
    assert "Marked □ on the grip." in texts(weapon_card(pack, "p99"))[0]
    (notice,) = unprintable(pack)
    assert shown in notice
    assert "the notes of “Old Bess”" in notice
