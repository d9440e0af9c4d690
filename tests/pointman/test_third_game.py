"""A new game is one folder in `rules`. Here one is dropped into a copy of Pointman, and played."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.serving import serve
from tests.web.driver import Player

HERE = Path(__file__).parent
THROW = ["darts", "--weapon", "dart", "--paces", "3"]


@pytest.fixture(scope="module")
def pointman(tmp_path_factory):
    root = tmp_path_factory.mktemp("three-games")
    for package in ("pointman", "printables", "rules", "web"):
        source = HERE.parents[1] / package
        shutil.copytree(source, root / package, ignore=shutil.ignore_patterns("vendor"))
        for vendor in source.rglob("vendor"):
            shutil.copytree(vendor, root / package / vendor.relative_to(source))
    shutil.copytree(HERE / "darts", root / "rules/darts")

    def run(*words):
        command = [sys.executable, "-m", "pointman", *words]
        alone = os.environ | {"PYTHONPATH": str(root)}
        done = subprocess.run(command, cwd=root, env=alone, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    run.root = root
    return run


def test_it_has_a_roll_and_odds_with_flags_of_its_own(pointman):
    assert pointman("roll", *THROW, "--dice", "3").startswith("On the board. (typed dice)")
    missed = pointman("roll", *THROW, "--dice", "3", "--ruling", "ties_hit=false")
    assert missed.startswith("On the floor.")
    assert json.loads(pointman("odds", *THROW, "--weapon", "808", "--json")) == {"hit": 0.5}


@pytest.fixture(scope="module")
def built(pointman):
    pack = 'game = "shotgun"\n[[weapons]]\nname = "12-gauge"\npellets = 37\n'
    (pointman.root / "mine.toml").write_text(pack)
    pointman("build", "--pack", "mine.toml")
    return pointman.root / "dist"


def cards_of(built, game):
    with pdfplumber.open(built / f"print/{game}-cards-letter.pdf") as pdf:
        return " ".join(page.extract_text() for page in pdf.pages).lower()


def test_beside_it_one_number_in_a_pack_changes_the_roll_the_widget_and_the_cards(
    pointman, built, chromium
):
    shot = ["shotgun", "--weapon", "12-gauge", "--yards", "60", "--skill", "3d8"]
    assert "The scenery takes 37 pellets" in pointman("roll", *shot, "--pack", "mine.toml")
    assert "12-gauge 37 d6" in cards_of(built, "shotgun")
    with chromium.new_context() as context:
        player = Player(context.new_page())
        player.open((built / "pointman.html").as_uri() + "?picks=yards:60").press("Fire")
        player.shows("result", "The scenery takes 37 pellets")


def test_a_build_has_its_roller_and_its_card(built, chromium):
    cards = cards_of(built, "darts")
    for words in ("brass dart", "flight die", "a tie hits."):
        assert words in cards

    with serve(built / "site") as site, chromium.new_context() as context:
        page = context.new_page()
        page.goto(site)
        page.get_by_role("button", name="Darts").click()
        expect(page.get_by_text("On the board: 67%")).to_be_visible()
        page.get_by_role("radio", name="Hatpin").click()
        expect(page.get_by_text("On the board: 50%")).to_be_visible()
        page.get_by_role("button", name="Fire").click()
        expect(page.get_by_role("log")).to_contain_text("On the ")
        page.goto(f"{site}/embed.html?view=card&weapon=dart")
        expect(page.get_by_text("Flight die")).to_be_visible()
