import json
import subprocess
from pathlib import Path

from tests.rules.table import rolls_of


def send(jobs):
    """For each (text, answers, faces): what was `asked` and `rolled`, and the `card`."""
    lines = [{"text": text, "answers": answers, "faces": faces} for text, answers, faces in jobs]
    command = ["node", Path(__file__).with_name("chat.js")]
    done = subprocess.run(command, input=json.dumps(lines), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def dice_of(result, *whys):
    """The engine's [sides, face] for some of its rolls. The parser rolls a pool's aces last."""
    found = []
    for roll in rolls_of(result):
        if roll["why"].startswith(whys):
            aces = [face for die in roll["dice"] for face in die[1:]]
            found += [[roll["sides"], face] for face in [die[0] for die in roll["dice"]] + aces]
    return found


def faces(dice):
    return [face for _, face in dice]


def number(cell):
    return int(cell.split()[0])
