"""`pointman roll` as a whole process, against a script that only defines one pydantic model.

Each figure is the processor time of a process from start to exit, user and system together.
The three programs take turns, after one warm-up each, and the medians of RUNS are compared. All
share a fresh bytecode cache, which the warm-up fills as installing a wheel would.
"""

import os
import subprocess
import sys
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from tempfile import TemporaryDirectory

GOAL, RUNS = 1.3, 21
ONE_MODEL = ["-c", "from pydantic import BaseModel\nclass Shot(BaseModel):\n    yards: int"]
ROLLS = {
    "shotgun": "--weapon 12-gauge --yards 8 --skill 3d8 --bystanders 1",
    "zone": "--weapon ak-74 --range far --cover basic",
}


def seconds(words, environment):
    before = getrusage(RUSAGE_CHILDREN)
    root = Path(__file__).parents[2]
    command = [sys.executable, *words]
    subprocess.run(command, check=True, capture_output=True, env=environment, cwd=root)
    after = getrusage(RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def rows() -> list[tuple[str, str, str, bool]]:
    programs = [["-m", "pointman", "roll", game, *flags.split()] for game, flags in ROLLS.items()]
    with TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [
            [seconds(one, environment) for one in [ONE_MODEL, *programs]] for _ in range(RUNS + 1)
        ]
    floor, *ours = (median(times) for times in zip(*runs[1:]))
    return [
        (
            f"`pointman roll {game}`, whole process",
            f"within {GOAL}x of one pydantic model",
            f"{took / floor:.2f}x ({took * 1000:.0f} ms against {floor * 1000:.0f} ms)",
            took <= GOAL * floor,
        )
        for game, took in zip(ROLLS, ours)
    ]


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
