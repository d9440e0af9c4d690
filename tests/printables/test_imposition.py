"""Sizes, marks and backs, measured on the page."""

import pypdfium2
import pytest
from PIL import ImageStat

from rules.builtin import builtin_data, builtin_pack
from tests.printables.reading import MM, SIZES, changed, pages, picture, printed, texts

PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}
PACK = builtin_pack("shotgun")


def near(millimetres):
    return pytest.approx(millimetres, abs=0.1)


def grounds(page):
    """The centre, width and height of each card's ground, in millimetres."""
    boxes = [box for box in page.rects if box["height"] > 80 * MM]
    return [
        [
            n / MM
            for n in (b["x0"] + b["width"] / 2, b["top"] + b["height"] / 2, b["width"], b["height"])
        ]
        for b in boxes
    ]


def lengths(page):
    return [max(line["width"], line["height"]) / MM for line in page.lines]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", SIZES)
def test_cards_and_paper_are_their_true_size(size, paper):
    holds = 4 if size in ("tarot", "index") else 9
    (page,) = pages(printed(PACK, "cards", size=size, paper=paper, cards=[f"map:{holds}"]))
    assert (page.width / MM, page.height / MM) == near(PAPERS[paper])
    assert [one[2:] for one in grounds(page)] == [near(SIZES[size])] * holds
    assert near(25.4) in lengths(page)
    assert near(30) in lengths(page)
    for mark in page.chars + page.rects:
        assert min(mark["x0"], mark["top"], page.width - mark["x1"]) >= 17.9
        assert page.height - mark["bottom"] >= 17.9


def test_every_corner_has_a_cross_that_outlasts_the_first_cut():
    (page,) = pages(printed(PACK, "cards", cards=["map:9"]))
    black = [line for line in page.lines if not any(line["stroking_color"])]
    for x, y, wide, high in grounds(page):
        for corner in [(x + a * wide / 2, y + b * high / 2) for a in (-1, 1) for b in (-1, 1)]:
            arms = [
                line["width"] > line["height"]
                for line in black
                if ((line["x0"] + line["x1"]) / 2 / MM, (line["top"] + line["bottom"]) / 2 / MM)
                == near(corner)
            ]
            assert sorted(arms) == [False, True]


@pytest.mark.parametrize("offset", [(0, 0), (2.5, -3)])
@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(("size", "paper", "copies"), [("poker", "letter", 13), ("index", "a4", 5)])
def test_each_back_lies_behind_its_front(size, paper, copies, edge, offset):
    options = {"size": size, "paper": paper, "offset_right": offset[0], "offset_down": offset[1]}
    pdf = printed(PACK, "cards", cards=[f"map:{copies}"], backs=edge, **options)
    assert f"/DuplexFlip{edge.title()}Edge".encode() in pdf
    assert f"flipping on the {edge} edge" in texts(pdf)[0]
    full, full_back, part, part_back = pages(pdf)
    assert len(grounds(full)) > len(grounds(part)) == copies - len(grounds(full))
    wide, high = PAPERS[paper]
    for front, back in ((full, full_back), (part, part_back)):
        behind = [(x - offset[0], y - offset[1]) for x, y, *_ in grounds(back)]
        turned = [(wide - x, y) if edge == "long" else (x, high - y) for x, y in behind]
        assert turned == [near(one[:2]) for one in grounds(front)]
        # Flipped end over end, a back must be upside down to have its top behind the front's.
        assert {char["matrix"][3] for char in back.chars} == {1 if edge == "long" else -1}


@pytest.mark.parametrize("size", SIZES)
def test_a_fold_over_has_its_back_joined_to_its_side(size):
    (page,) = pages(printed(PACK, "cards", cards=["map:2"], layout="fold", size=size))
    found = grounds(page)
    assert [one[2:] for one in found] == [near(SIZES[size])] * 4
    folds = [line["x0"] / MM for line in page.lines if line["dash"] and line["dash"][0]]
    for front, back in zip(found[::2], found[1::2]):
        assert (back[0] - front[0], back[1]) == near((SIZES[size][0], front[1]))
        assert near((front[0] + back[0]) / 2) in folds


@pytest.mark.parametrize("size", SIZES)
def test_a_print_shops_pages_have_bleed_and_boxes(size):
    pdf = printed(PACK, "cards", cards=["map", "wind"], layout="shop", size=size, backs="long")
    wide, high = SIZES[size]
    assert ["Shotgun Rules" in text for text in texts(pdf)] == [False, True, False, True]
    for page, drawn in zip(pypdfium2.PdfDocument(pdf), pages(pdf)):
        assert [n / MM for n in page.get_trimbox()] == near(
            [3.175, 3.175, wide + 3.175, high + 3.175]
        )
        assert [n / MM for n in page.get_bleedbox(False)] == near([0, 0, wide + 6.35, high + 6.35])
        assert grounds(drawn)[0][2:] == near([wide + 6.35, high + 6.35])


def test_the_calibration_scales_centre_on_the_cross_but_for_the_offset():
    front, back = pages(printed(PACK, "calibration", offset_right=2, offset_down=-1.5))
    upright, level = sorted(front.lines[-2:], key=lambda line: line["width"])
    assert (upright["x0"], level["top"]) == (front.width / 2, front.height / 2)
    ticks = back.lines[-42:]
    across = [(tick["x0"] - upright["x0"]) / MM for tick in ticks if not tick["width"]]
    down = [(tick["top"] - level["top"]) / MM for tick in ticks if not tick["height"]]
    assert across == near([2 + step for step in range(-10, 11)])
    assert down == near([-1.5 + step for step in range(-10, 11)])


@pytest.mark.parametrize("paper", PAPERS)
def test_the_stray_template_and_the_ruler_are_true_to_scale(paper):
    page = pages(printed(PACK, "aids", paper=paper))[1]
    rings = [(one["width"] / MM, one["height"] / MM) for one in page.curves]
    assert near((50.8, 50.8)) in rings  # 5 feet each way
    assert lengths(page).count(near(76.2)) == 4  # a grid of 3 squares by 3
    bands = [box["width"] / MM for box in page.rects if box["fill"] and box["stroke"]]
    assert bands == near([yards * 3 / 5 * 25.4 for yards in (1, 9, 10, 10, 10, 10)])


def test_the_templates_follow_the_pack():
    ruled = builtin_data("shotgun")["rulings"] | {"spread_growth": 2}
    growing = printed(changed("shotgun", rulings=ruled), "aids")
    rings = [one["width"] / MM for one in pages(growing)[1].curves]
    assert all(near(feet / 5 * 50.8) in rings for feet in (5, 7, 9, 11, 13, 15))
    assert "to 50 yd 15 ft 3 in" in " ".join(texts(growing))
    page = pages(printed(builtin_pack("zone"), "aids"))[1]
    assert near(3 / 2 * 50.8) in [one["width"] / MM for one in page.curves]
    assert near(10 / 2 * 25.4) in [box["width"] / MM for box in page.rects]


@pytest.mark.parametrize("part", ["cards", "weapons", "screen", "flowchart", "aids"])
def test_the_outline_theme_fills_nothing_and_says_the_same(part):
    colour, outline = [printed(PACK, part, theme=theme) for theme in ("colour", "outline")]
    ink = [255 - ImageStat.Stat(picture(pdf).convert("L")).mean[0] for pdf in (colour, outline)]
    assert ink[1] < ink[0] * 0.6
    assert texts(outline) == texts(colour)
    page = pages(outline)[0]
    assert not any(shape["fill"] for shape in page.rects + page.curves)
