"""From a pack and options to finished PDFs. Nothing here touches a file."""

from collections.abc import Iterable, Sequence

from printables.cards.calibration import calibration
from printables.cards.deck import KEY, Deck, within_limit
from printables.cards.faces import Card, Face, faces
from printables.cards.imposition import Progress, lay_out, one_a_page, quiet
from printables.games import pen_for, printed_for
from printables.layout.figures import link
from printables.layout.prose import Stated
from printables.options import CARD_SIZES, MOST_ODDS, PAPERS, PART_TITLES, Options, Part
from printables.pages.foes import foe_table
from printables.pages.page import Page, draw_page
from printables.pages.screen import screen
from rules.characters import Character
from rules.errors import refusal
from rules.links import character_address
from rules.packs import Pack, find

DEFAULTS = Options.model_construct()
CARDS_ON_A_PAGE = 9  # at most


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
        return _pages(pack, options, PART_TITLES[part], sheets, len(weapons), progress)
    if part == "screen":
        pages = [screen(deck.stated)]
    elif part == "flowchart":
        pages = game.flowchart(pack, deck.stated)
    else:
        pages = game.aids(pack, deck.stated)
    return _pages(pack, options, PART_TITLES[part], pages, len(pages), progress)


def people_documents(
    pack: Pack,
    party: Sequence[Character],
    foes: Sequence[Character],
    options: Options = DEFAULTS,
    progress: Progress = quiet,
    title: str = "",
) -> dict[str, bytes]:
    """A card and a sheet for each of the party, and one page for all the foes."""
    if not party and not foes:
        raise refusal("nobody", "This fight has nobody in it, so there is nobody to print.")
    game, stated, made = printed_for(pack), Stated(pack), {}
    if party:
        cards = _party_faces(pack, party, options)
        made["party-cards"] = lay_out(pack, cards, options, progress)
        sheets = (_character_sheet(pack, one, stated, options, title) for one in party)
        made["characters"] = _pages(pack, options, "character sheets", sheets, len(party), progress)
    if foes:
        blocks = [foe_table([game.foe(pack, one) for one in foes])]
        page = Page("Foes", blocks, title, if_room=game.foe_rules(pack, stated))
        made["foes"] = _pages(pack, options, "foes", [page], 1, progress)
    return {file_name(pack, kind, options): pdf for kind, pdf in made.items()}


def _party_faces(pack: Pack, party: Sequence[Character], options: Options) -> list[Face]:
    """A QR code needs a card to itself, to go in the same sleeve."""
    printed: list[Face] = []
    for character in party:
        cards = [printed_for(pack).character_card(pack, character)]
        if options.site:
            address = character_address(options.site, pack, character)
            code = link(address, "Scan to play them on your phone", 200)
            cards.append(Card("code", character.name, [code]))
        own = [face for card in cards for face in faces(card, CARD_SIZES[options.size])]
        printed += own * options.copies
        within_limit(len(printed))
    return printed


def _character_sheet(
    pack: Pack, character: Character, stated: Stated, options: Options, title: str
) -> Page:
    code = None
    if options.site:
        code = link(character_address(options.site, pack, character), "Scan to play them")
    blocks = printed_for(pack).character_sheet(pack, character, stated, code)
    return Page(character.name, blocks, title)


def weapon_card(pack: Pack, weapon: str, options: Options = DEFAULTS) -> bytes:
    """One weapon's card, on a page of its own size."""
    own = Deck(pack, options).faces_of(find(pack.weapons, weapon, "weapon"))
    return one_a_page(pack, own, options, 0, quiet)


def character_card(pack: Pack, character: Character, options: Options = DEFAULTS) -> bytes:
    """One character's card, on a page of its own size."""
    card = printed_for(pack).character_card(pack, character)
    return one_a_page(pack, faces(card, CARD_SIZES[options.size]), options, 0, quiet)


def rule_card(pack: Pack, topic: str | None, options: Options = DEFAULTS) -> bytes:
    """One topic's card. With none of the pack's topics, the back and the card with the title."""
    deck = Deck(pack, options)
    if topic in deck.stated.topics:
        return one_a_page(pack, deck.faces_of(topic), options, 0, quiet)
    return one_a_page(pack, [None, *deck.faces_of(KEY)], options, 0, quiet)


def first_page_of_cards(pack: Pack, options: Options) -> bytes:
    """The start of the cards' PDF, to show what the options do."""
    deck, start = Deck(pack, options), []
    for topic in deck.rule_ids()[:CARDS_ON_A_PAGE]:
        start += deck.faces_of(topic) * options.copies
    return lay_out(pack, start[:CARDS_ON_A_PAGE], options, quiet)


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


def _pages(
    pack: Pack, options: Options, title: str, pages: Iterable[Page], total: int, progress: Progress
) -> bytes:
    """Empty if there are no pages."""
    pen, done = pen_for(pack, options, title), 0
    for done, page in enumerate(pages, 1):
        draw_page(pen, pack, page, PAPERS[options.paper])
        progress(title, done, total)
    return pen.finish() if done else b""
