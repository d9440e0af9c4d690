"""Text is never clipped, dropped or overlapping, whatever a pack holds."""

import re
from collections import Counter

import pytest

from printables import Options, documents, people_documents, weapon_card
from rules.builtin import builtin_data, builtin_pack
from tests.printables.reading import (
    SIZES,
    changed,
    character,
    glyphs,
    overlapping,
    printed,
    squeezed,
    texts,
)

WIDE = "W" * 80
POLISH = "Zażółć gęślą jaźń, czyli strzelba łowiecka świętej pamięci dziadka Bożydara"
RUSSIAN = "Обрез двуствольного охотничьего ружья ТОЗ-66 «Щёголь» із Чорнобиля, їжак і ґава"
NOTES = " ".join(f"w{at}q" for at in range(340))


def names(number):
    return [[WIDE, POLISH, RUSSIAN, "Ελληνικό όπλο"][at % 4] for at in range(number)]


def crowded(game):
    """Long names, long notes, long lists and large numbers."""
    data = builtin_data(game)

    def more(key, number, **fields):
        first = data[key][0] | {"origin": "custom"} | fields
        return data[key] + [first | {"id": f"x{n}", "name": s} for n, s in enumerate(names(number))]

    changes = {"foes": [], "title": WIDE, "credit": NOTES}
    if game == "zone":
        changes |= {
            "weapons": more("weapons", 2, notes=NOTES, kind=WIDE, die=20, close="bonus")[6:],
            "covers": more("covers", 5, examples=NOTES[:400], die=20),
            "armor": [{"id": f"x{n}", "name": s, "value": n * 4} for n, s in enumerate(names(6))],
            "hp": {"dice": 8, "most": 10},
            "luck": data["luck"] | {"die": 20, "poor": 19, "fired": 20},
            "reach": data["reach"] | {"close": 100, "blast": 7},
        }
    else:
        changes |= {
            "weapons": more("weapons", 1, notes=NOTES, capacity=100, pellets=50)[2:]
            + [
                {"id": "y0", "name": WIDE, "kind": "ranged", "damage": "STR+20d20+99", "rate": 100}
                | {"capacity": 1000, "increment": 1000, "automatic": True, "piercing": 20},
                {"id": "y1", "name": POLISH, "kind": "melee", "damage": "20d4-99", "notes": NOTES},
            ],
            "loads": more("loads", 2, pieces=NOTES[:300], bonus_per_die=20, spreads=False),
            "chokes": more("chokes", 3, increment=2),
            "wounds": [level | {"name": POLISH} for level in data["wounds"]],
            "rulings": data["rulings"] | {"spread_growth": 3},
        }
    return changed(game, **changes)


def assert_legible(pdf, margin):
    for number, ((wide, high), found) in enumerate(glyphs(pdf)):
        assert found, number
        for one in found:
            assert margin <= one.left < one.right <= wide - margin, (number, one)
            assert margin <= one.top < one.bottom <= high - margin, (number, one)
            assert one.size >= 7 - 1e-3, (number, one)
        assert next(overlapping(found), None) is None, number


def sparse(game):
    """The least that a pack can hold."""
    data = builtin_data(game)
    changes = {key: data[key][:1] for key in ("covers", "armor")} | {"title": " ", "credit": ""}
    changes["grid"] = {"square": 20, "unit": "metres"}
    if game == "zone":
        harmless = {"id": "stick", "name": " ", "die": 4, "close": "none", "far": "none"}
        changes |= {"weapons": [harmless], "hp": {"dice": 5, "most": 1}}
        changes["reach"] = data["reach"] | {"blast": 0}
    else:
        changes |= {
            "steps": data["steps"][:1],
            "chokes": [{"id": "none", "name": " ", "to_hit": [-50]}],
            "locations": [{"id": "all", "name": "all", "faces": [1, 2, 3], "track": "left_arm"}],
            "spread": data["spread"] | {"feet": 0},
        }
    return changed(game, **changes)


@pytest.mark.parametrize(
    ("make", "size"),
    [(builtin_pack, size) for size in SIZES]
    + [(crowded, "bridge"), (crowded, "index"), (sparse, "poker")],
)
@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_every_glyph_is_in_its_cards_safe_zone(game, make, size):
    assert_legible(printed(make(game), "cards", size=size, layout="shop"), margin=9 + 9)


@pytest.mark.parametrize(
    ("make", "paper"), [(builtin_pack, "letter"), (crowded, "a4"), (sparse, "a4")]
)
@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_every_glyph_of_a_full_page_is_within_a_printers_reach(game, make, paper):
    pack = make(game)
    parts = ["weapons", "screen", "flowchart", "aids", "calibration"]
    options = Options(parts=parts, paper=paper, site="https://example.org")
    carried = [{"weapon": one.id} for one in pack.weapons[-4:]]
    some = [character(game, name, weapons=carried) for name in (RUSSIAN, WIDE)]
    some.append(character(game, "Unarmed"))
    made = documents(pack, options) | people_documents(pack, some, some, options, title=WIDE)
    assert_legible(made.pop(f"{game}-party-cards-{paper}.pdf"), margin=10)
    for pdf in made.values():
        assert_legible(pdf, margin=18)


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_long_notes_continue_on_more_cards_with_every_word_in_order(game):
    faces = texts(weapon_card(crowded(game), "x0", Options(size="bridge")))
    assert len(faces) > 2
    assert " ".join(re.findall(r"w\d+q", " ".join(faces))) == NOTES
    for at, text in enumerate(faces, 1):
        assert squeezed(text).startswith(WIDE)
        assert text.endswith(f"{at}/{len(faces)}")


@pytest.mark.parametrize("length", [150, 300, 600, 2000])
@pytest.mark.parametrize(("game", "weapon"), [("shotgun", 1), ("shotgun", 7), ("zone", 1)])
def test_a_long_note_never_pushes_the_dice_to_a_second_card(game, weapon, length):
    gun = builtin_data(game)["weapons"][weapon]
    (plain,) = texts(weapon_card(changed(game, weapons=[gun]), gun["id"]))
    noted = changed(game, weapons=[gun | {"notes": NOTES[:length]}])
    first = texts(weapon_card(noted, gun["id"]))[0]
    assert squeezed(first).startswith(squeezed(re.sub(r"(. (house|game|ours) ?)+$", "", plain)))


def test_type_shrinks_card_by_card_before_it_continues():
    gun = builtin_data("zone")["weapons"][0]
    sizes = []
    for length in (5, 120, 230):
        pack = changed("zone", weapons=[gun | {"notes": NOTES[:length]}])
        ((_, found),) = glyphs(weapon_card(pack, gun["id"]))
        sizes.append(next(one.size for one in found if one.text == "q"))
    assert sizes[0] > sizes[1] > sizes[2] >= 7


def test_a_table_too_long_or_wide_for_a_card_loses_no_cell():
    data = builtin_data("shotgun")
    guns = [data["weapons"][0] | {"id": f"g{at}", "name": f"Gun-{at}"} for at in range(60)]
    chokes = [{"id": f"c{at}", "name": f"Choke-{at}", "to_hit": [20 + at] * 6} for at in range(20)]
    pack = changed("shotgun", weapons=guns, chokes=chokes)
    faces = texts(printed(pack, "cards", cards=["pellets"], layout="shop"))[:-1]
    assert re.findall(r"Gun-\d+", " ".join(faces)) == [gun["name"] for gun in guns]
    assert all("Gun Pellets Damage Shells" in text for text in faces if "Gun-" in text)
    cells = Counter(re.findall(r"\+\d\d", " ".join(texts(weapon_card(pack, "g0")))))
    assert cells == {f"+{20 + at}": 6 for at in range(20)}


def test_the_screen_puts_its_rules_first_however_many_weapons():
    gun = builtin_data("shotgun")["weapons"][0]
    guns = [gun | {"id": f"g{at}", "name": f"Gun-{at}"} for at in range(150)]
    read = texts(printed(changed("shotgun", weapons=guns), "screen"))
    assert "The walking dead don't bleed" in " ".join(read[:2])
    assert "Gun-" not in read[0]
    assert len(re.findall(r"Gun-\d+", " ".join(read))) == 150


@pytest.mark.parametrize(
    "name", [POLISH, RUSSIAN, "Ελληνικό", "AK <mod> & <b>co</b>", '<img src="x.png"/> &amp; (\\)']
)
def test_a_name_prints_as_typed(name):
    gun = builtin_data("zone")["weapons"][0] | {"name": name, "notes": name}
    pack = changed("zone", weapons=[gun])
    assert squeezed("".join(texts(weapon_card(pack, gun["id"])))).count(squeezed(name)) == 2
