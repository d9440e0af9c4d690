"""Playing cards, as numbers: the friends' deck from 0, and the foes' after it.

Within a deck they are in the order of play, and the jokers are last.
"""

from typing import Annotated, TypeAlias

from pydantic import Field

from rules.records import Card

IN_DECK = 54
RED_JOKER, BLACK_JOKER = 52, 53
RANKS = ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
SUITS = [("spades", "♠"), ("hearts", "♥"), ("diamonds", "♦"), ("clubs", "♣")]

CardNumber: TypeAlias = Annotated[int, Field(ge=0, le=2 * IN_DECK - 1)]


def deck_of(side: str) -> range:
    return range(IN_DECK) if side == "friend" else range(IN_DECK, 2 * IN_DECK)


def is_joker(card: int) -> bool:
    return card % IN_DECK >= RED_JOKER


def precedence(card: int) -> tuple[int, int]:
    """The lowest goes first."""
    return card % IN_DECK, card


def face(card: int) -> Card:
    if is_joker(card):
        red = card % IN_DECK == RED_JOKER
        return Card(name="Red joker" if red else "Black joker", rank="Joker", suit="", red=red)
    rank, suit = divmod(card % IN_DECK, len(SUITS))
    name, (suit_name, sign) = RANKS[rank], SUITS[suit]
    index = name if name.isdigit() else name[0]
    return Card(name=f"{name} of {suit_name}", rank=index, suit=sign, red=suit in (1, 2))
