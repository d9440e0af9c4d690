"""`pointman print`, as a referee runs it."""

import json
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from pointman.cli import main
from pointman.print import MOST_FIGHT_BYTES
from printables import Options, documents
from rules import RuleError
from rules.builtin import builtin_data, builtin_pack
from rules.fight.scenes import scene
from rules.saves import save_data
from tests.printables.reading import changed, texts


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def files(*words):
        main(["print", *words, "--out", "out"])
        return {path.name: path for path in sorted(Path("out").iterdir())}

    return files


def test_with_no_words_it_prints_both_games(run, capsys):
    parts = ("aids", "cards", "flowchart", "screen", "weapons")
    names = [f"{game}-{part}-letter.pdf" for game in ("shotgun", "zone") for part in parts]
    assert list(run()) == names
    assert sorted(capsys.readouterr().out.split()) == [f"out/{name}" for name in names]


def test_chosen_cards_find_their_own_games(run):
    files = run("--cards", "range:2, mp5", "--paper", "a4", "--size", "tarot", "--theme", "outline")
    assert list(files) == [f"{game}-cards-tarot-a4-outline.pdf" for game in ("shotgun", "zone")]
    shotgun, zone = [texts(path.read_bytes())[0] for path in files.values()]
    assert shotgun.count("Range and chokes") == 2
    assert "H&K MP5" in zone


def test_a_referees_own_weapon_is_listed_and_printed(run, capsys):
    Path("mine.toml").write_text(
        'game = "zone"\nversion = 1\n[[weapons]]\nid = "obrez"\nname = "Обрез"\ndie = 10\n', "utf-8"
    )
    main(["print", "--list", "--pack", "mine.toml"])
    assert "obrez Обрез" in " ".join(capsys.readouterr().out.split())
    files = run("cards", "weapons", "--cards", "obrez", "--pack", "mine.toml")
    assert ["Обрез" in texts(path.read_bytes())[0] for path in files.values()] == [True, True]


def test_a_saved_fight_prints_its_party_and_its_foes(run):
    Path("fight.json").write_text(json.dumps(save_data(scene(builtin_pack("shotgun"), "ambush"))))
    sheets, foes, cards = [
        texts(path.read_bytes()) for path in run("--fight", "fight.json").values()
    ]
    assert [text.split()[0] for text in sheets] == ["Marshal", "Deputy"]
    assert len(foes) == len(cards) == 1
    assert all(name in foes[0] for name in ("Bandit", "Lookout", "Road agent"))
    assert "Marshal" in cards[0]


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_a_fight_saved_by_the_first_release_prints(run, game):
    save = Path(__file__).parents[1] / f"rules/saves/{game}-1.json"
    assert f"{game}-characters-letter.pdf" in run("--fight", str(save))


def test_a_fold_over_leaves_backs_and_offsets_aside(run):
    (plain,) = run("--cards", "mp5", "--layout", "fold").values()
    before = plain.read_bytes()
    (both,) = run(
        "--cards", "mp5", "--layout", "fold", "--backs", "long", "--offset", "2", "2"
    ).values()
    assert (both, both.read_bytes()) == (plain, before)
    assert Options(layout="fold", backs="long").unused() == ["backs", "offset_right", "offset_down"]
    assert Options(backs="long").unused() == []


def test_a_character_that_no_font_has_is_reported_and_the_rest_prints(run, capsys):
    Path("mine.toml").write_text(
        'game = "zone"\nversion = 1\n[[weapons]]\nid = "odd"\nname = "Odd ب gun"\ndie = 10\n',
        "utf-8",
    )
    (path,) = run("--cards", "odd", "--pack", "mine.toml").values()
    assert "Odd □ gun" in texts(path.read_bytes())[0]
    assert "No font has “ب”" in capsys.readouterr().err


def test_pngs_are_300_dpi_with_bleed(run):
    files = run("png", "--cards", "mp5:3,hp")
    assert list(files) == [f"zone-poker-{one}.png" for one in ("0001-mp5", "0002-hp", "back")]
    for path in files.values():
        with Image.open(path) as png:
            assert png.size == (825, 1125)
            assert png.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            assert (255, 255, 255) not in (png.getpixel((0, 0)), png.getpixel((824, 1124)))


def test_tabletop_sheets_keep_their_last_slot_for_the_hidden_face(run):
    full, rest, back = run("tts", "--cards", "mp5:69,hp").values()
    assert [full.name, rest.name] == [
        "zone-poker-tts-1-10x7-69-cards.png",
        "zone-poker-tts-2-2x2-1-cards.png",
    ]
    with Image.open(back) as hidden:
        wide, high = hidden.size
        for path, across, down in ((full, 10, 7), (rest, 2, 2)):
            with Image.open(path) as sheet:
                assert sheet.size == (across * wide, down * high)
                assert max(sheet.size) <= 4096
                last = sheet.crop((sheet.width - wide, sheet.height - high, *sheet.size))
                assert ImageChops.difference(last, hidden).getbbox() is None
                assert ImageChops.difference(sheet.crop((0, 0, wide, high)), hidden).getbbox()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("posters", "no part “posters”"),
        ("--cards nope", "no game has “nope”"),
        ("--game zone --cards range", "there is no “range”"),
        ("--cards range:100", "1 to 99 copies"),
        ("--cards range:0", "1 to 99 copies"),
        ("--copies 0", "copies: must be a whole number from 1 to 99"),
        ("--cards range:99 --copies 99", "at most 5000 cards"),
        ("--offset 11 0", "offset_right: must be a number from -10 to 10"),
        ("--offset 0 nan", "offset_down: must be a number"),
        ("--site ftp://example.org", "site: must be a web address"),
        ("weapons --cards range", "no weapon is among"),
        ("--fight missing.json", "missing.json: No such file"),
        ("--fight text.json", "it isn't JSON"),
        ("--fight other.json", "not a saved Pointman fight"),
        ("--fight empty.json", "nobody in it"),
        ("--fight huge.json", "too large"),
        ("cards --fight empty.json", "give no part"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, words, cause):
    Path("text.json").write_bytes(b"\xff words")
    Path("other.json").write_text("[]")
    Path("empty.json").write_text(json.dumps(save_data(scene(builtin_pack("zone"), "empty"))))
    with Path("huge.json").open("wb") as file:
        file.truncate(MOST_FIGHT_BYTES + 1)
    with pytest.raises(SystemExit, match=cause):
        run(*words.split())
    assert not Path("out").exists()


def test_too_many_odds_are_refused_before_any_is_worked_out():
    gun = builtin_data("shotgun")["weapons"][0]
    pack = changed("shotgun", weapons=[gun | {"id": f"g{at}"} for at in range(2000)])
    with pytest.raises(RuleError, match="at most 1851 weapon sheets"):
        documents(pack, Options(), lambda *_: pytest.fail("work began"))


def test_a_failed_run_leaves_earlier_files_whole(run, monkeypatch):
    before = {path: path.read_bytes() for path in run("screen").values()}

    def fill_the_disk(path, data):
        with path.open("wb") as file:
            file.write(data[:100])
        if path.name.startswith("zone"):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(SystemExit, match="No space left"):
        run("screen")
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_only_a_long_job_reports_progress(run, capsys, monkeypatch):
    monkeypatch.setattr("pointman.print.time.monotonic", lambda: 0)
    run("--cards", "map:20")
    assert not capsys.readouterr().err
    monkeypatch.setattr("pointman.print.time.monotonic", count().__next__)
    run("--cards", "map:20")
    assert "cards: 9 of 20\ncards: 18 of 20\n" in capsys.readouterr().err


def test_the_same_input_gives_the_same_bytes_even_without_pillow_or_pdfium(run):
    words = ["--site", "https://example.org", "--backs", "short"]
    here = {name: path.read_bytes() for name, path in run(*words).items()}
    bare = (
        "import sys, types; pil = types.ModuleType('PIL'); pil.Image = types.ModuleType('Image');"
        "sys.modules.update({'PIL': pil, 'pypdfium2': None});"
        "from pointman.cli import main; main()"
    )
    command = [sys.executable, "-c", bare, "print", *words, "--out", "again"]
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "UTC-9", "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run(command, check=True, env=os.environ | elsewhere)
    assert {path.name: path.read_bytes() for path in Path("again").iterdir()} == here
