"""The set that a plain build makes."""

from printables.cards.deck import RULES
from printables.jobs import documents, most_sheets
from printables.options import PART_TITLES, USUAL_PARTS, Options
from rules.fields import keys
from rules.model import check
from rules.packs import Pack

MOST_WEAPONS = 100  # so that a build stays quick; `pointman print` makes the rest


def ready_set(packs: list[Pack], site: str | None = None) -> list[tuple[str, str, bytes]]:
    """Every usual part of each game on each paper: its file's name, its title and its PDF."""
    papers = next(key for key in keys(Options) if key.name == "paper").choices()
    made = []
    for pack in packs:
        weapons = [one.id for one in pack.weapons[: min(MOST_WEAPONS, most_sheets(pack))]]
        cut = len(weapons) < len(pack.weapons)
        cards = [RULES, *weapons] if cut else []
        for paper, paper_name in papers:
            for part in USUAL_PARTS:
                title = PART_TITLES[part]
                if cut and part in ("cards", "weapons"):
                    title += f", first {len(weapons)} weapons"
                asked = {"parts": [part], "paper": paper, "site": site or None, "cards": cards}
                for name, pdf in documents(pack, check(Options, asked)).items():
                    made.append((name, f"{pack.title}: {title} ({paper_name})", pdf))
    return made
