"""Small PDFs that show a change at once."""

from printables.cards.deck import KEY, Deck
from printables.cards.faces import faces
from printables.cards.imposition import lay_out, one_a_page, quiet
from printables.games import printed_for
from printables.jobs import DEFAULTS
from printables.options import CARD_SIZES, Options
from rules.characters import Character
from rules.packs import Pack, find

CARDS_ON_A_PAGE = 9  # at most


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
