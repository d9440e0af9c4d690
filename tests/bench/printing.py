"""Printing speed, against protograf 0.5.2, and its growth with the size of the deck.

Both programs read one CSV of 54 different Zone weapons and write poker cards, nine to a Letter
page. A card has the same words in both: a title band, the kind of weapon, a wrapped note, two
dice, a table of five rows and a row of ammo boxes. protograf is spared some work: it is given the
table's cells ready made, uses built-in Helvetica at a fixed size, and draws no icon or ornament.

Each figure is a whole process, from start to exit. The two programs take turns, after one
warm-up each, and the medians of RUNS are compared. protograf has a venv of its own.

Growth runs the same command on 20, 200 and 2,000 different weapons. It is linear if each card
added from 200 to 2,000 costs at most LINEAR times as much as each added from 20 to 200.
"""

import csv
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pypdfium2

from rules.builtin import builtin_pack
from rules.weapon_cards import card_for

ROOT = Path(__file__).parents[2]
RUNS, CARDS, GOAL, LINEAR = 7, 54, 3, 1.25

RIVAL = """
from protograf import *

Create(filename="rival.pdf", paper="Letter", margin=0.6)
Data(filename="rival.csv")
Deck(card_size="poker", fill="#f5f5ef", grid_marks=True)
small = dict(font_size=8, stroke="#1e2219", align="left")
Card("*", rectangle(x=0, y=0, width=6.35, height=1.1, fill="#343d26"))
Card("*", text(text=T("{{name}}"), x=0.4, y=0.8, font_size=15, stroke="white", align="left"))
Card("*", text(text=T("{{kind}}"), x=0.4, y=1.7, **small))
Card("*", text(text=T("{{notes}}"), x=0.4, y=1.8, width=5.5, height=1.2, wrap=True, **small))
for x, label in ((2.6, "close"), (4.6, "far")):
    Card("*", rectangle(x=x, y=3.1, width=1, height=1, fill="#f0c419", label=T("{{die}}")))
    Card("*", text(text=label, x=x, y=4.5, **small))
for row in range(5):
    if row % 2 == 0:
        Card("*", rectangle(x=0.4, y=4.7 + row / 2, width=5.5, height=0.5, fill="#e1e2da"))
    for column in range(3):
        cell = T("{{cell%d}}" % (row * 3 + column))
        Card("*", text(text=cell, x=0.5 + column * 1.9, y=5.05 + row / 2, **small))
for at, label in enumerate(("plenty", "3", "2", "1", "0")):
    Card("*", rectangle(x=0.4 + at * 1.1, y=7.4, width=1, height=0.6, label=label, label_size=8))
Save()
"""


def _protograf() -> str:
    venv = ROOT / ".venv-protograf"
    python = venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not list(venv.glob("**/site-packages/protograf-0.5.2.dist-info")):
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "protograf==0.5.2"], check=True)
    return str(python)


def _write_decks(folder: Path, cards: int) -> list[str]:
    """Both programs' input. Returns Pointman's command."""
    pack, ours, theirs = builtin_pack("zone"), [], []
    # A pack holds 2,000 weapons, the built-in ones included. Those make up the largest deck.
    added = min(cards, 2000 - len(pack.weapons))
    guns = [one for one in pack.weapons if not one.hand]
    for at in range(added):
        weapon = guns[at % len(guns)]
        row = {key: getattr(weapon, key) for key in ("kind", "die", "close", "far", "icon")}
        notes = f"Lot {at}, from the cellar under the depot. It jams in the rain, so keep it dry."
        ours.append(row | {"id": f"gun-{at}", "name": f"{weapon.name} no. {at}", "notes": notes})
        table = card_for(pack, weapon)["statements"][0]["table"]
        cells = [cell for line in [table["head"], *table["rows"]] for cell in line]
        theirs.append(ours[-1] | {f"cell{n}": cell for n, cell in enumerate(cells)})
    for name, lines in (("guns.csv", ours), ("rival.csv", theirs)):
        with (folder / name).open("w", newline="") as file:
            writer = csv.DictWriter(file, list(lines[0]))
            writer.writeheader()
            writer.writerows(lines)
    (folder / "rival.py").write_text(RIVAL)
    chosen = ",".join(row["id"] for row in ours) if added == cards else "all-weapons"
    words = ["print", "--game", "zone", "--pack", "guns.csv", "--cards", chosen, "--out", "."]
    return [sys.executable, "-m", "pointman", *words]


def _seconds(command: list[str], pdf: Path, cards: int) -> float:
    pdf.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run(command, cwd=pdf.parent, check=True, capture_output=True)
    took = time.perf_counter() - start
    with pypdfium2.PdfDocument(pdf) as made:
        if len(made) != -(-cards // 9):
            raise RuntimeError(f"{pdf.name} has {len(made)} pages for {cards} cards")
    return took


def rows() -> list[tuple[str, str, str, bool]]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        pdf = folder / "zone-cards-letter.pdf"
        jobs = [
            (_write_decks(folder, CARDS), pdf),
            ([_protograf(), "rival.py"], folder / "rival.pdf"),
        ]
        turns = [[_seconds(*job, CARDS) for job in jobs] for _ in range(RUNS + 1)][1:]
        ours, theirs = map(median, zip(*turns))
        took = {}
        for cards in (20, 200, 2000):
            command = _write_decks(folder, cards)
            took[cards] = median(_seconds(command, pdf, cards) for _ in range(5))
    early, late = (took[200] - took[20]) / 180, (took[2000] - took[200]) / 1800
    return [
        (
            f"Printing {CARDS} cards, whole process, against protograf 0.5.2",
            f"{GOAL}x faster",
            f"{theirs / ours:.1f}x ({ours:.2f} s against {theirs:.2f} s)",
            theirs / ours >= GOAL,
        ),
        (
            "Printing 20 to 2,000 cards",
            "Linear",
            f"{early * 1000:.2f} ms a card up to 200, then {late * 1000:.2f} ms "
            f"({took[20]:.2f} s for 20, {took[2000]:.2f} s for 2,000)",
            late <= early * LINEAR,
        ),
    ]


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
