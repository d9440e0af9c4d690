"""Paper for a fight's people."""

from collections.abc import Sequence

from printables.cards.deck import within_limit
from printables.cards.faces import Card, Face, faces
from printables.cards.imposition import Progress, lay_out, quiet
from printables.games import printed_for
from printables.jobs import DEFAULTS, file_name, pages_pdf
from printables.layout.figures import LONGEST_ADDRESS, link
from printables.layout.prose import Stated
from printables.options import CARD_SIZES, Options
from printables.pages.foes import foe_table
from printables.pages.page import Page
from rules.address import widget_address
from rules.characters import Character, packed
from rules.errors import refusal
from rules.fight.actions import fights_of
from rules.links import character_address
from rules.model import part_of
from rules.packs import Pack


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
        made["characters"] = pages_pdf(
            pack, options, "character sheets", sheets, len(party), progress
        )
    if foes:
        blocks = [foe_table([game.foe(pack, one) for one in foes])]
        page = Page("Foes", blocks, title, if_room=game.foe_rules(pack, stated))
        made["foes"] = pages_pdf(pack, options, "foes", [page], 1, progress)
    return {file_name(pack, kind, options): pdf for kind, pdf in made.items()}


def _address(site: str, pack: Pack, character: Character) -> str:
    """A homebrew weapon's notes stay behind if a code can't hold them. The sheet has them."""
    character = part_of(fights_of(pack.game).character, character)  # without any token
    address = character_address(widget_address(site), pack, character)
    if len(address) <= LONGEST_ADDRESS:
        return address
    own = packed(pack, character).weapons
    brief = [one.but(own=one.own.but(notes="")) if one.own else one for one in own]
    return character_address(widget_address(site), pack, character.but(weapons=brief))


def _party_faces(pack: Pack, party: Sequence[Character], options: Options) -> list[Face]:
    """A QR code needs a card to itself, to go in the same sleeve."""
    printed: list[Face] = []
    for character in party:
        cards = [printed_for(pack).character_card(pack, character)]
        if options.site:
            code = link(_address(options.site, pack, character), "Scan to play on your phone", 200)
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
        code = link(_address(options.site, pack, character), "Scan to play on your phone")
    blocks = printed_for(pack).character_sheet(pack, character, stated, code)
    return Page(character.name, blocks, title)
