"""`pointman roll` and `pointman odds`, as people and programs call them."""

import io
import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import rules
from pointman.cli import main

SHOT = "shotgun --weapon 12-gauge --yards 8 --skill 3d8"
REQUEST = {"game": "shotgun", "weapon": "12-gauge", "yards": 8, "skill": "3d8"}
AK = {"game": "zone", "weapon": "ak-74", "range": "far"}


@pytest.fixture
def run(capsys, monkeypatch):
    def run(line, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        main(shlex.split(line))
        return capsys.readouterr().out

    return run


def process(line, given="", **environment):
    return subprocess.run(
        [sys.executable, "-m", "pointman", *shlex.split(line)],
        input=given,
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
    )


def test_a_roll_reads_outcome_first_and_then_each_die(run):
    lines = run(f"roll {SHOT} --dice 2,3,4,7,1,1,2,3,4,5,2,2").splitlines()
    assert lines[0] == "Hit, 7 of 10 pellets, left leg, 2 wounds. (typed dice)"
    assert lines[1].endswith("a hit. [3d8: 2, 3, 4]")


@pytest.mark.parametrize(
    ("flags", "request_"),
    [
        (SHOT, REQUEST),
        (
            "Shotgun --weapon 12-GAUGE --yards .5 --skill D8 --modifier -2 --load 'Wooden pellets'",
            REQUEST | {"yards": 0.5, "skill": "1d8", "modifier": -2},
        ),
        (
            f"{SHOT} --choke adjustable --setting full --called noggin --modifier +3",
            REQUEST | {"choke": "full", "called": "noggin", "modifier": 3},
        ),
        (
            f"{SHOT} --size 7 --armor 1 --light-armor 2 --cover full --cover-armor 2 --wind 3",
            REQUEST
            | {
                "target": {"size": 7, "armor": 1, "light_armor": 2, "wind": 3}
                | {"cover": "full", "cover_armor": 2}
            },
        ),
        (
            f"{SHOT} --ruling pellet-damage=share --ruling range_penalty=False",
            REQUEST | {"rulings": {"pellet_damage": "share", "range_penalty": False}},
        ),
        (
            f"{SHOT} --bystanders 2 --set bystanders.1.name=Ann --set target.wounds.guts=4",
            REQUEST | {"bystanders": [{}, {"name": "Ann"}], "target": {"wounds": {"guts": 4}}},
        ),
        (
            f"""{SHOT} --set 'bystanders=[{{"name": "Ann"}}]'""",
            REQUEST | {"bystanders": [{"name": "Ann"}]},
        ),
        (
            f"{SHOT} --weapon 'Assault Rifle' --burst --piercing 1 --modifiers 'running, off hand'",
            REQUEST
            | {
                "weapon": "assault-rifle",
                "burst": True,
                "piercing": 1,
                "modifiers": ["running", "off-hand"],
            },
        ),
        (
            f"{SHOT} --weapon knife --yards 0 --strength D10 --defense 1 --fightin 2 --undead",
            REQUEST
            | {
                "weapon": "knife",
                "yards": 0,
                "strength": "1d10",
                "target": {"defense": 1, "fightin": 2, "undead": True},
            },
        ),
        (
            "zone --weapon 'hand weapon' --range Close",
            AK | {"weapon": "hand-weapon", "range": "close"},
        ),
        (
            "zone --weapon AK-74 --range far --aim --impaired --bonus 1 --hp 1,1 --str 3",
            AK | {"aim": True, "impaired": True, "bonus": 1, "target": {"hp": [1, 1], "str": 3}},
        ),
        (
            "zone --weapon ak-74 --range far --cover good --scars 1 --dex 4 --set switch={}",
            AK | {"switch": {}, "target": {"cover": "good", "scars": 1, "dex": 4}},
        ),
    ],
)
def test_flags_spell_the_request(run, flags, request_):
    assert json.loads(run(f"odds {flags} --json")) == rules.odds(request_)
    assert json.loads(run(f"roll {flags} --json --seed 0")) == rules.roll(request_ | {"seed": 0})


def test_a_dash_reads_json_and_flags_override_it(run):
    given = json.dumps(REQUEST | {"seed": 4}).encode()
    reply = json.loads(run("roll - --json --yards 30", given))
    assert reply == rules.roll(REQUEST | {"seed": 4, "yards": 30})


def test_a_seed_repeats_and_no_seed_does_not(run):
    assert run(f"roll {SHOT} --seed 9") == run(f"roll {SHOT} --seed 9")
    assert len({run(f"roll {SHOT}") for _ in range(20)}) > 1


def test_odds_are_a_table_with_bars(run):
    lines = run(f"odds {SHOT} --bystanders 1").splitlines()
    assert lines[1].split() == ["Hit", "96%", "#" * 29]
    assert lines[2].split() == ["No", "wound", "4%", "#"]
    assert lines[lines.index("Bystander 1") + 1].split()[:2] == ["Struck", "72%"]


def test_a_long_shot_never_prints_as_a_certainty(run):
    table = run(f"odds {SHOT} --modifier -50")
    assert {word for word in table.split() if "%" in word} == {"<1%", ">99%"}


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    ("flags", "given", "why"),
    [
        ("chess", b"", "game: must be shotgun or zone"),
        ("zone --range far", b"", "weapon: missing; give p99, spas-12"),
        (
            f"{SHOT} --weapon 12",
            b"",
            "weapon: there is no “12”; the choices are 10-gauge, 12-gauge",
        ),
        (f"{SHOT} --yards near", b"", "yards: must be a number"),
        (f"{SHOT} --yards nan", b"", "yards: must be a number"),
        (f"{SHOT} --set target.scars=1", b"", "target.scars: unknown key"),
        ("- --scars 1", json.dumps(REQUEST).encode(), "scars: unknown key"),
        (f"{SHOT} --bystanders -1", b"", "bystanders: "),
        (f"{SHOT} --bystanders 51", b"", "bystanders: .*50"),
        (f"{SHOT} --bystanders 99999999999", b"", "bystanders: .*50"),
        (f"{SHOT} --ruling share", b"", "equals sign"),
        (f"{SHOT} --set yards.far=1", b"", "yards: must be a set of keys"),
        (f"{SHOT} --bystanders 1 --set bystanders.1.size=3", b"", "bystanders: has no item 1"),
        ("-", b"", "not JSON"),
        ("-", b"\xff\xfe{", "not JSON"),
        pytest.param("-", b"[" * 100_000, "not JSON", id="deep"),
        pytest.param("-", b" " * 1_000_001, "over 1,000,000 bytes", id="long"),
        ("-", b"[]", "JSON object"),
        ("-", b'{"game": "zone", "\\ud83d": 1}', "pointman: "),
        ("- --armor 1", b'{"game": "zone", "target": 3}', "target: must be a set of keys"),
    ],
)
def test_bad_input_ends_with_the_reason(run, command, flags, given, why):
    with pytest.raises(SystemExit, match=why):
        run(f"{command} {flags}", given)


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        ("3", "next is a d8 for the attack"),
        ("1,1,1,1", "too many"),
        ("9", "can't show"),
        ("x", "whole"),
    ],
)
def test_wrong_faces_end_with_the_reason(run, dice, why):
    with pytest.raises(SystemExit, match=why):
        run(f"roll {SHOT} --dice {dice}")


def test_the_process_answers_on_its_output():
    done = process("odds - --json", json.dumps(AK))
    assert (done.returncode, json.loads(done.stdout), done.stderr) == (0, rules.odds(AK), "")


def test_the_process_refuses_in_one_line_with_no_traceback():
    done = process(f"roll {SHOT} --choke half")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert done.stderr.startswith("pointman: choke: ")


def test_an_output_without_unicode_still_gets_its_minus_sign():
    line = f"roll {SHOT} --modifier -9 --dice 2,2,2 --set target.name=Стрелок"
    done = process(line, PYTHONIOENCODING="cp1252")
    assert "2 -5 makes -3" in done.stdout


@pytest.mark.parametrize("typed", ["12 gauge", "12-gage", "12 GAGE", "12_gauge"])
def test_a_weapon_is_found_however_it_is_spelt(run, typed):
    assert run(f"odds {SHOT} --weapon '{typed}'") == run(f"odds {SHOT}")


def test_an_id_or_a_name_of_digits_stays_text(run):
    pack = Path(__file__).parents[2] / "examples/shotgun.toml"
    for way in ("--weapon 410", "--set weapon=410"):
        assert run(f"odds {SHOT} --pack {pack} {way} --name 007").startswith("007\n")


def test_help_lists_a_games_own_flags_with_their_limits(run, capsys):
    with pytest.raises(SystemExit):
        run("odds zone --help")
    said = " ".join(capsys.readouterr().out.split())
    assert "--scars N Scars: a whole number from 0 to 20" in said
    assert "--yards" not in said
    assert "--seed" not in said


def test_control_characters_never_reach_the_terminal(run):
    name = "A\x1b[2J\x07\x9b\u202eB"
    request = json.dumps(REQUEST | {"target": {"name": name}}).encode()
    assert run("odds -", request).startswith(r"A\x1b[2J\x07\x9b\u202eB")
    assert json.loads(run("odds - --json", request))["target"]["name"] == name
    with pytest.raises(SystemExit) as refused:
        run("roll -", json.dumps(REQUEST | {f"{name}\n": 1}).encode())
    assert str(refused.value).isprintable()


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        (f"roll {SHOT} >&-", 0, ""),
        ("roll chess 2>&-", 1, ""),
        ("roll - <&-", 1, "pointman: There is no input to read a request from.\n"),
        (f"odds {SHOT} >&0", 1, ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(line, code, said):
    reading, unread = os.pipe()
    os.close(reading)
    command = f"{shlex.quote(sys.executable)} -m pointman {line}"
    done = subprocess.run(command, shell=True, stdin=unread, capture_output=True, text=True)
    os.close(unread)
    assert (done.returncode, done.stderr) == (code, said)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("when", ["pydantic_core", "rules.custom"])
def test_ctrl_c_gives_no_traceback_while_loading_or_after(when):
    script = f"""
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def press(event, details):
    if event == "import" and details[0] == {when!r}:
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(press)
from pointman.__main__ import start
start()
"""
    command = [sys.executable, "-c", script, "roll", *SHOT.split(), "--pack", "none.toml"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode in (130, -signal.SIGINT), done.stderr) == (True, "")
