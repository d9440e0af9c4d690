"""From a pack and options to finished PDFs. Nothing here touches a file."""

from collections.abc import Iterable

from printables.cards.calibration import calibration
from printables.cards.deck import Deck
from printables.cards.imposition import Progress, lay_out, quiet
from printables.games import pen_for, printed_for
from printables.options import MOST_ODDS, PAPERS, PART_TITLES, Options, Part
from printables.pages.page import Page, draw_page
from printables.pages.screen import screen
from rules.errors import refusal
from rules.packs import Pack

DEFAULTS = Options.model_construct()


def documents(
    pack: Pack, options: Options = DEFAULTS, progress: Progress = quiet
) -> dict[str, bytes]:
    """Each part that the options ask for and the game has: its file's name, and its PDF."""
    deck = Deck(pack, options)
    if "weapons" in options.parts and len(deck.weapons()) > most_sheets(pack):
        most = f"With this pack, one job prints at most {most_sheets(pack)} weapon sheets."
        why = f"{most} Choose fewer weapons, or leave the weapon sheets out."
        raise refusal("too-many-sheets", why)
    made = {part: _part(deck, part, progress) for part in PART_TITLES if part in options.parts}
    return {file_name(pack, part, options): pdf for part, pdf in made.items() if pdf}


def _part(deck: Deck, part: Part, progress: Progress) -> bytes:
    pack, options, game = deck.pack, deck.options, deck.game
    if part == "cards":
        return lay_out(pack, deck.faces(progress), options, progress)
    if part == "calibration":
        return calibration(pack, options)
    if part == "weapons":
        weapons = deck.weapons()
        sheets = game.weapon_sheets(pack, weapons, deck.stated, options)
        return pages_pdf(pack, options, PART_TITLES[part], sheets, len(weapons), progress)
    if part == "screen":
        pages = [screen(deck.stated)]
    elif part == "flowchart":
        pages = game.flowchart(pack, deck.stated)
    else:
        pages = game.aids(pack, deck.stated)
    return pages_pdf(pack, options, PART_TITLES[part], pages, len(pages), progress)


def most_sheets(pack: Pack) -> int:
    return max(1, MOST_ODDS // printed_for(pack).odds_cells(pack))


def file_name(pack: Pack, kind: str, options: Options) -> str:
    """Sizes, layouts and themes have names of their own, so that they can share a folder."""
    words, cards = [pack.game, kind], kind in ("cards", "party-cards")
    if cards:
        words += [options.size, options.layout]
    if cards and options.two_sided():
        words.append(f"backs-{options.backs}")
    if not cards or options.layout != "shop":
        words.append(options.paper)
    usual = ("poker", "sheet", "colour")
    return "-".join(word for word in [*words, options.theme] if word not in usual) + ".pdf"


def pages_pdf(
    pack: Pack, options: Options, title: str, pages: Iterable[Page], total: int, progress: Progress
) -> bytes:
    """Empty if there are no pages."""
    pen, done = pen_for(pack, options, title), 0
    for done, page in enumerate(pages, 1):
        draw_page(pen, pack, page, PAPERS[options.paper])
        progress(title, done, total)
    return pen.finish() if done else b""
