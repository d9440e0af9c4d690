"""The paper says what the rules say, and only what holds."""

import re

import pytest

from printables import Options, documents, first_page_of_cards, ready_set, rule_card
from printables.layout.prose import Stated
from rules.builtin import builtin_data, builtin_pack
from rules.packs import with_rulings
from rules.packs.rulings import rulings
from rules.reference import reference, statements
from rules.shotgun.example import example as shotgun_example
from rules.statements import whole_text as said
from rules.telling import line_text
from rules.zone.example import example as zone_example
from tests.printables.reading import (
    bookmarks,
    changed,
    character,
    people,
    printed,
    squeezed,
    texts,
    whole_text,
)

GAMES = ("shotgun", "zone")
MARKS = {"source": "●", "host": "○", "ours": "◆", "custom": "▲"}
EXAMPLES = {"shotgun": shotgun_example, "zone": zone_example}
EVERY_VALUE = [
    (game, ruling["key"], choice["value"])
    for game in GAMES
    for ruling in rulings(builtin_pack(game))
    for choice in ruling["choices"]
]
# Words that the ruling's value makes untrue, wherever they are.
UNTRUE = {
    ("raises_move_location", False): ["may move", "With raises", "before raises", "don't move"],
    ("range_penalty", False): ["for each full", "+1 each", "yards more"],
    ("line_of_fire", "ignore"): ["line of fire roll", "those in the line of fire"],
    ("birdshot_spread", True): ["touching bonus at every range"],
    ("spread_growth", 0): ["0 ft", "Spread growth"],
    ("pellet_die", "d10"): ["choke d12", "choke d8"],
    ("bonuses_stack", False): ["best of 3", "best of 4"],
}


@pytest.mark.parametrize("part", ["cards", "screen"])
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_printed_with_its_origin(game, part):
    pack = builtin_pack(game)
    text = squeezed(whole_text(printed(pack, part)))
    for topic in reference(pack):
        assert squeezed(topic["title"]) in text
        for one in topic["statements"]:
            rows = [one["table"]["head"], *one["table"]["rows"]] if "table" in one else []
            marks = "".join(MARKS[origin] for origin in one["origins"])
            assert marks + squeezed(said(one) + "".join(map("".join, rows))) in text


def test_the_new_topics_have_cards():
    titles = [title for title, _ in bookmarks(printed(builtin_pack("shotgun"), "cards"))]
    new = ["Bursts", "Blades, clubs and teeth", "Modifiers", "The Action Deck", "The round's end"]
    assert set(new) <= set(titles)


@pytest.mark.parametrize(("game", "key", "value"), EVERY_VALUE)
def test_every_value_of_every_ruling_is_printed_and_no_other(game, key, value):
    pack = with_rulings(builtin_pack(game), {key: value})
    (ruling,) = [one for one in rulings(pack) if one["key"] == key]
    papers = [whole_text(rule_card(pack, ruling["topic"]))]
    assert (ruling["text"] in papers[0]) == ruling["stated"]
    if len(ruling["choices"]) < 4 or value in (0, 1, 6, 20):
        made = documents(pack)
        assert len(texts(made[f"{game}-flowchart-letter.pdf"])) == 1
        papers += map(whole_text, made.values())
    others = {one["text"] for one in ruling["choices"]} - {ruling["text"]}
    for words in [*others, *UNTRUE.get((key, value), [])]:
        assert not any(re.search(rf"(?<!\w){re.escape(words)}", text) for text in papers), words


def test_the_untrue_words_are_printed_when_they_hold():
    for (key, value), phrases in UNTRUE.items():
        game = next(game for game, known, _ in EVERY_VALUE if known == key)
        other = 10 if key == "spread_growth" else getattr(builtin_pack(game).rulings, key)
        assert other != value
        made = documents(
            with_rulings(builtin_pack(game), {key: other}), Options(parts=["cards", "weapons"])
        )
        text = " ".join(map(whole_text, made.values()))
        assert [words for words in phrases if words not in text] == []


def test_always_d10_names_its_die():
    pack = with_rulings(builtin_pack("shotgun"), {"pellet_die": "d10"})
    assert "Every gauge rolls a d10" in whole_text(rule_card(pack, "pellets"))
    assert "No choke d10, up to 8" in whole_text(printed(pack, "weapons", cards=["20-gauge"]))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_a_page_picks_exists(game, monkeypatch):
    """A rule that doesn't hold is passed over, and so a mistyped id would be too."""
    asked = set()
    for name in ("pick", "joined", "sideways", "topic", "section", "sentences", "rulings"):

        def noting(self, *ids, method=getattr(Stated, name)):  # noqa: B008
            asked.update(ids)
            return method(self, *ids)

        monkeypatch.setattr(Stated, name, noting)
    ruled = {"spread_growth": 1, "stray_damage": "per_pellet"} if game == "shotgun" else {}
    pack = with_rulings(builtin_pack(game), ruled)
    documents(pack)
    documents(pack.but(weapons=pack.weapons[3:]), Options(parts=["flowchart"]))
    people(pack, pack.foes, pack.foes)
    topics = reference(pack)
    assert len(asked) > 20
    assert asked - set(statements(topics)) - {topic["id"] for topic in topics} == set()


def test_rewording_a_rule_drops_it_from_no_page(monkeypatch):
    def reworded(pack):
        topics = reference(pack)
        statements(topics)["damage.scar"]["text"] = "Quite other words."
        return topics

    monkeypatch.setattr("printables.layout.prose.reference", reworded)
    for part in ("cards", "screen", "flowchart", "aids"):
        assert "Quite other words." in whole_text(printed(builtin_pack("zone"), part))


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", GAMES)
def test_a_flowchart_is_one_page_with_every_line_of_the_engines_example(game, paper):
    pack = builtin_pack(game)
    (text,) = texts(printed(pack, "flowchart", paper=paper))
    worked = EXAMPLES[game](pack)
    lines = worked.report["lines"]
    assert len(lines) >= 5
    for words in [worked.scene, worked.report["headline"], *map(line_text, lines)]:
        assert squeezed(words) in squeezed(text)


def test_a_flowchart_has_room_for_every_ruling_and_a_load_of_your_own():
    data = builtin_data("shotgun")
    ruled = data["rulings"] | {"spread_growth": 2, "stray_damage": "per_pellet"}
    pack = changed("shotgun", rulings=ruled, loads=[*data["loads"], {"id": "x", "name": "Darts"}])
    (text,) = texts(printed(pack, "flowchart"))
    assert all(words in text for words in ("grows by 2 ft", "a die a pellet", "Darts"))


def test_a_pack_with_no_shotgun_has_a_flowchart_with_no_pellets():
    pack = changed("shotgun", weapons=builtin_data("shotgun")["weapons"][3:])
    (text,) = texts(printed(pack, "flowchart"))
    assert "pellet" not in text.lower()
    assert "Back to step 2" in text
    assert "each full range increment" in text


def test_one_changed_number_reaches_every_part():
    steps = builtin_data("shotgun")["steps"]
    steps[1]["dice"] = 9
    pack = changed("shotgun", steps=steps)
    for part, words in [
        ("cards", "to 10 yd 9d6"),
        ("weapons", "6d6 9d6 4d6"),
        ("screen", "to 10 yd 9 +4"),
        ("flowchart", "turns 9d6 into 9d4"),
        ("aids", "to 10 yd: 9 dice"),
    ]:
        assert words in whole_text(printed(pack, part))
        assert words not in whole_text(printed(builtin_pack("shotgun"), part))


@pytest.mark.parametrize("part", ["cards", "weapons", "screen"])
@pytest.mark.parametrize(("game", "keys"), [("shotgun", {"levels": 2}), ("zone", {"value": 2})])
def test_a_referees_armor_is_printed(game, keys, part):
    armor = [*builtin_data(game)["armor"], {"id": "plate", "name": "Boilerplate"} | keys]
    assert "Boilerplate" in whole_text(printed(changed(game, armor=armor), part))


def test_the_mat_and_the_tracker_have_a_place_for_everything():
    mat = texts(printed(builtin_pack("zone"), "aids"))[0]
    for words in ("HP dice Everyone 1 Scar 2 Scars", "Good cover", "STR 0 1 2", "Scars 0 1 2"):
        assert words in mat
    for words in ("Shots left plenty 3 2 1 0", "Value 0 1 2", "turns them down", "gives a Scar"):
        assert words in mat
    tracker, template = texts(printed(builtin_pack("shotgun"), "aids"))
    assert tracker.count("Light −1 Heavy −2 Serious −3 Critical −4 Maimed −5") == 3
    assert tracker.count("Guts 5–10, 15–19") == tracker.count("Wind 24 23 22") == 3
    assert "Neighbours" in template


def test_the_ready_set_has_no_card_or_sheet_that_runs_over(packs):
    made = ready_set(packs, "https://example.org/pointman")
    assert len({title for _, title, _ in made}) == len({name for name, _, _ in made}) == 20
    for name, title, pdf in made:
        game, part, paper = name.removesuffix(".pdf").split("-")
        assert title.startswith(builtin_pack(game).title)
        assert title.lower().endswith(f"({paper})")
        assert part[:-1] in title
        if part == "screen":
            assert len(texts(pdf)) == {"shotgun": 2, "zone": 1}[game]
        else:
            assert not re.search(r"\b1/\d\b", whole_text(pdf)), name


def test_the_ready_set_of_a_large_pack_says_what_it_leaves_out(monkeypatch):
    monkeypatch.setattr("printables.defaults.MOST_WEAPONS", 2)
    made = {name: rest for name, *rest in ready_set([builtin_pack("zone")])}
    title, pdf = made["zone-weapons-a4.pdf"]
    assert "first 2 weapons" in title
    assert len(texts(pdf)) == 2


def test_cards_come_in_the_order_and_numbers_chosen():
    pdf = printed(builtin_pack("shotgun"), "cards", cards=["12-gauge:5", "wind"], copies=2)
    assert [text.count("12-gauge") for text in texts(pdf)] == [9, 1]
    assert texts(pdf)[1].count("Wind and stun") == 2
    assert bookmarks(pdf) == [("12-gauge", 0), ("Wind and stun", 1)]


def test_the_preview_of_the_options_is_the_decks_first_page():
    pack, options = builtin_pack("zone"), {"size": "tarot", "copies": 2}
    preview = first_page_of_cards(pack, Options(**options))
    assert texts(preview)[0] == texts(printed(pack, "cards", **options))[0]


def test_no_page_speaks_of_flags_or_keys(packs):
    parts = ["cards", "weapons", "screen", "flowchart", "aids", "calibration"]
    for pack in packs:
        made = documents(pack, Options(parts=parts)) | people(
            pack, [character(pack.game)], pack.foes
        )
        for name, pdf in made.items():
            assert not re.findall(r"--\w+|\w+_\w+|`|\bNone\b", whole_text(pdf)), name


def test_fonts_are_embedded_and_nothing_is_a_bitmap(packs):
    for pdf in documents(packs[0], Options(site="https://example.org", backs="long")).values():
        assert pdf.count(b"/FontFile2") == pdf.count(b"/BaseFont") == 3
        assert b"/Subtype /Image" not in pdf
        assert b"/PrintScaling /None" in pdf
