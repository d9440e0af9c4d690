"""From a pack and options to finished PDFs. Nothing here touches a file."""

from collections.abc import Iterable
from typing import Any

from printables.cards.calibration import calibration
from printables.cards.deck import Deck
from printables.cards.faces import faces
from printables.cards.imposition import Progress, for_shop, impose, one_a_page
from printables.layout.pen import Pen
from printables.layout.prose import section
from printables.options import CARD_SIZES, MOST_ODDS, PAPERS, Options
from printables.pages.page import Page, draw_page
from rules.errors import refusal
from rules.games import Pack, part
from rules.pack import find

DEFAULTS = Options.model_construct()
LONG_TABLE = 10  # rows


def quiet(what: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


def documents(
    pack: Pack, options: Options = DEFAULTS, progress: Progress = quiet
) -> dict[str, bytes]:
    """Each part that the options ask for: its file's name, and its PDF."""
    if options.layout == "fold" and options.backs != "none":
        raise refusal("fold-over cards have their backs beside them, so leave this out", "backs")
    deck, made = Deck(pack, options), {}
    weapons = deck.weapons()
    if "weapons" in options.parts and len(weapons) > most_sheets(pack):
        most = f"With this pack, one job prints at most {most_sheets(pack)} weapon sheets."
        raise refusal(f"{most} Choose fewer weapons, or leave the weapon sheets out.")

    def pdf(title: str, pages: Iterable[Page], total: int = 1) -> bytes:
        return _pages(pack, options, title, pages, total, progress)

    if "cards" in options.parts:
        lay_out = for_shop if options.layout == "shop" else impose
        made["cards"] = lay_out(pack, deck.faces(progress), options, progress)
    if "weapons" in options.parts and weapons:
        sheets = (
            deck.game.weapon_page(pack, one, deck.topics, options.address(pack.game, one.id))
            for one in weapons
        )
        made["weapons"] = pdf("weapon sheets", sheets, len(weapons))
    if "screen" in options.parts:
        made["screen"] = pdf("referee's screen", [_screen(deck)])
    if "aids" in options.parts:
        aids = deck.game.aids(pack, deck.topics)
        made["aids"] = pdf("play aids", aids, len(aids))
    if "calibration" in options.parts:
        made["calibration"] = calibration(pack, options)
    return {file_name(pack, kind, options): data for kind, data in made.items()}


def weapon_card(pack: Pack, weapon: str, options: Options = DEFAULTS) -> bytes:
    """One weapon's card, on a page of its own size."""
    card = Deck(pack, options).game.weapon_card(pack, find(pack.weapons, weapon, "weapon"))
    return one_a_page(pack, faces(card, CARD_SIZES[options.size]), options, 0, quiet)


def character_sheets(
    fight: Any, options: Options = DEFAULTS, progress: Progress = quiet
) -> dict[str, bytes]:
    """A sheet for each character of a fight, by the fight's own pack."""
    if not fight.people:
        raise refusal("This fight has nobody in it, so there are no character sheets to print.")
    pack, deck = fight.pack, Deck(fight.pack, options)
    pages = (deck.game.character_page(pack, one, deck.topics, fight.title) for one in fight.people)
    data = _pages(pack, options, "character sheets", pages, len(fight.people), progress)
    return {file_name(pack, "characters", options): data}


def most_sheets(pack: Pack) -> int:
    return max(1, MOST_ODDS // int(part(pack.game, "sheet").odds_cells(pack)))


def file_name(pack: Pack, kind: str, options: Options) -> str:
    """Sizes, layouts and themes have names of their own, so that they can share a folder."""
    words = [pack.game, kind]
    if kind == "cards":
        words += [options.size, options.layout, f"backs-{options.backs}"]
    if kind != "cards" or options.layout != "shop":
        words.append(options.paper)
    usual = ("poker", "sheet", "backs-none", "colour")
    return "-".join(word for word in [*words, options.theme] if word not in usual) + ".pdf"


def _screen(deck: Deck) -> Page:
    """A pack's long tables go last, so that the rules still share the first page."""
    blocks, later = [], []
    for topic in deck.topics.values():
        long = [one for one in topic["entries"] if len(one.get("rows", "")) > LONG_TABLE]
        blocks += section(topic | {"entries": [e for e in topic["entries"] if e not in long]})
        later += section(topic | {"entries": long}) if long else []
    return Page("Referee's screen", blocks + later, columns=4, landscape=True)


def _pages(
    pack: Pack, options: Options, title: str, pages: Iterable[Page], total: int, progress: Progress
) -> bytes:
    pen = Pen(pack, options.theme, title)
    for done, page in enumerate(pages, 1):
        draw_page(pen, pack, page, PAPERS[options.paper])
        progress(title, done, total)
    return pen.finish()
