import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pointman.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
FIRE = ["roll", "zone", "--range", "close", "--hp", "20", "--weapon"]


def packs(*paths):
    return [word for path in paths for word in ("--pack", str(path))]


def test_packs_apply_in_order_and_only_to_their_game(tmp_path, capsys):
    later = tmp_path / "later.csv"
    later.write_text("Name,Die,Price\nMakarov,d12,5\n")
    files = packs(EXAMPLES / "zone.toml", EXAMPLES / "shotgun.toml", later)
    main([*FIRE, "makarov", "--dice", "11", "--json", *files])
    said = capsys.readouterr()
    assert json.loads(said.out)["damage"] == 11
    assert "“Price” is not used" in said.err


def test_a_bad_file_for_the_other_game_still_stops_a_roll(tmp_path):
    bad = tmp_path / "bad.toml"
    bad.write_text('game = "shotgun"\ntitel = "Oops"')
    with pytest.raises(SystemExit, match="line 2: titel: did you mean title"):
        main([*FIRE, "p99", *packs(bad)])


def test_check_says_what_a_good_file_does(capsys):
    main(["check", str(EXAMPLES / "zone.toml")])
    said = capsys.readouterr().out
    assert all(part in said for part in ("Обрез (obrez)", "changes Dragunov", "hides RG-6"))


def test_check_reports_every_file_at_once(tmp_path):
    one, two = tmp_path / "one.toml", tmp_path / "two.csv"
    one.write_text('game = "zone"\ntitel = "Oops"')
    two.write_text("Name,Die\nOdd,d7")
    with pytest.raises(SystemExit) as stopped:
        main(["check", str(two), str(tmp_path / "lost.toml"), *packs(one)])
    lines = str(stopped.value).splitlines()
    assert [line.removeprefix(f"{tmp_path}{os.sep}")[:8] for line in lines[:3]] == [
        "one.toml",
        "two.csv,",
        "lost.tom",
    ]
    assert lines[3:] == ["3 problems to fix."]


def test_a_left_out_row_fails_the_check_but_not_a_roll(capsys):
    guns = Path(__file__).with_name("lists") / "deadlands.csv"
    with pytest.raises(SystemExit, match="1 row to fix"):
        main(["check", str(guns)])
    said = capsys.readouterr().out
    assert "It adds Service pistol" in said
    assert "“Net” is left out" in said
    main(
        [
            "odds",
            "shotgun",
            "--weapon",
            "deer-rifle",
            "--yards",
            "9",
            "--skill",
            "3d8",
            *packs(guns),
        ]
    )
    assert "“Net” is left out" in capsys.readouterr().err


def test_check_reports_characters_that_no_font_has(tmp_path, capsys):
    guns = tmp_path / "guns.csv"
    guns.write_text("Name,Die\nபிஸ்டல்,d6\n散弾銃 ★,d8", "utf-8")
    main(["check", str(guns)])
    (notice,) = [line for line in capsys.readouterr().out.splitlines() if "No font has" in line]
    assert "“பிஸ்டல்”" in notice


def test_an_ascii_terminal_still_gets_its_answer():
    command = [sys.executable, "-m", "pointman", "check", str(EXAMPLES / "zone.toml")]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert rb"\u0437 (obrez)" in said


def test_a_roll_without_a_pack_never_loads_the_reader():
    script = f"import sys, pointman.cli as c; c.main({[*FIRE, 'p99']}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script]).split()
    assert b"rules.zone.pack" in loaded
    assert b"rules.custom" not in loaded
