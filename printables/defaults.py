"""The set that a plain build makes."""

from printables.cards.deck import RULES
from printables.jobs import documents, most_sheets
from printables.options import Options
from rules.games import Pack
from rules.model import check

TITLES = {
    "cards": "cards",
    "weapons": "weapon sheets",
    "screen": "referee's screen",
    "aids": "play aids",
}
PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
MOST_WEAPONS = 100  # so that a build stays quick; `pointman print` makes the rest


def ready_set(packs: list[Pack], site: str | None = None) -> list[tuple[str, str, bytes]]:
    """Every part of each game on both papers: each file's name, a title for links, and the PDF."""
    files: dict[str, bytes] = {}
    titles = []
    for pack in packs:
        weapons = [one.id for one in pack.weapons[: min(MOST_WEAPONS, most_sheets(pack))]]
        cut = len(weapons) < len(pack.weapons)
        for paper, paper_name in PAPER_NAMES.items():
            asked = {"paper": paper, "site": site, "cards": [RULES, *weapons] if cut else []}
            made = documents(pack, check(Options, asked))
            files |= made
            for kind, title in TITLES.items():
                some = (
                    f", first {len(weapons)} weapons"
                    if cut and kind in ("cards", "weapons")
                    else ""
                )
                titles.append(f"{pack.title}: {title}{some} ({paper_name})")
    return list(zip(files, titles, files.values(), strict=True))
