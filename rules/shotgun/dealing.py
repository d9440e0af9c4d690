"""Dealing a round from the Action Deck."""

from rules.dice import Throw, pool
from rules.errors import refusal
from rules.fight.actions import Order
from rules.recording import Record
from rules.shotgun import cards
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.rounds import close_round
from rules.shotgun.state import Gunfighter, Hand, ShotgunFight
from rules.shotgun.traits import trait_chance, trait_roll
from rules.shotgun.turns import announce, holders, mention_all
from rules.words import count, listed


class Dealer:
    """`out` has the cards that no shuffle brings back: the held, and this deal's jokers."""

    def __init__(self, fight: ShotgunFight, record: Record) -> None:
        self.record = record
        self.out = {card for hand in fight.round.hands for card in hand.held()}
        self.drawn = set(fight.round.drawn) | self.out
        self.jokers: list[str] = []
        self.to_shuffle = set(fight.round.to_shuffle)

    def draw(self, side: str) -> int | None:
        deck = cards.deck_of(side)
        left = [card for card in deck if card not in self.drawn]
        if not left:
            left = [card for card in deck if card not in self.out]
            self.drawn -= set(left)
        if not left:
            return None
        picked = self.record.throw(Throw(1, len(left), "a card", "", "card"))
        card = left[picked["dice"][0][0] - 1]
        self.drawn.add(card)
        self.out.add(card)
        return card

    def deal_to(self, members: list[Gunfighter], hand: Hand, number: int) -> Hand:
        first = members[0]
        dealt: list[int] = []
        while len(dealt) < number:
            card = self.draw(first.side)
            if card is None:
                break
            if not (first.mob and cards.is_joker(card)):
                dealt.append(card)
        dealt.sort(key=cards.precedence)
        faces = [cards.face(card) for card in dealt]
        taken = listed([face["name"] for face in faces]) or "no card"
        self.record.say("deck.dealt", f"{mention_all(members)}: {taken}.", cards=faces)
        for card in dealt:
            if cards.is_joker(card):
                hand = self._joker(first, hand, card)
        kept = [card for card in dealt if card % cards.IN_DECK != cards.BLACK_JOKER]
        return hand.but(cards=kept)

    def _joker(self, one: Gunfighter, hand: Hand, card: int) -> Hand:
        say, friend = self._tell_of_joker, one.side == "friend"
        if card % cards.IN_DECK == cards.RED_JOKER:
            chip = ", and draws a Fate chip" if friend else ""
            say("deck.red-joker", f"{one.mention()} may act at any time in this round{chip}.")
            return hand
        self.to_shuffle.add(one.side)
        lost = "" if hand.sleeve is None else " and the card up their sleeve"
        text = f"{one.mention()} discards the black joker{lost}. That deck is shuffled after the round."
        say("deck.black-joker", text + (" The referee draws a Fate chip." if friend else ""))
        if hand.sleeve is not None:
            self.out.discard(hand.sleeve)
        return hand.but(sleeve=None)

    def _tell_of_joker(self, id: str, text: str) -> None:
        """It also goes in the headline, or nobody would know to draw the Fate chip."""
        self.record.say(id, text)
        self.jokers.append(text)


def deal(fight: ShotgunFight, order: Order, record: Record) -> ShotgunFight:
    """A round that has been dealt already ends first."""
    if not holders(fight):
        raise refusal("nobody", "Nobody is able to take a card.")
    if fight.round.dealt:
        fight = close_round(fight, record)
    dealer, hands = Dealer(fight, record), []
    for members in holders(fight):
        number = _cards_due(fight.pack, members, record)
        hands.append(dealer.deal_to(members, fight.hand_of(members[0]), number))
    fight = fight.in_round(
        dealt=True,
        hands=hands,
        drawn=sorted(dealer.drawn),
        to_shuffle=sorted(dealer.to_shuffle),
        acted=[],
        firing=None,
    )
    record.sum_up("deal", f"Round {fight.round.number} is dealt.")
    for text in dealer.jokers:
        record.sum_up("joker", text)
    announce(fight, record)
    return fight


def _cards_due(pack: ShotgunPack, members: list[Gunfighter], record: Record) -> int:
    if members[0].mob and pack.rulings.mob_cards == "one":
        return 1
    needed = pack.deck.target
    able = [one for one in members if not one.state()] or members
    one = max(able, key=lambda one: trait_chance(pool(one.quickness), needed - pack.penalty(one)))
    highest = trait_roll(pool(one.quickness), f"the Quickness of {one.name}", one.id, record)
    total = highest + pack.penalty(one)
    successes = max(0, (total - needed) // pack.attack.raise_step + 1)
    number = min(pack.deck.most, 1 + successes) if highest else 0
    rolled = f"{total} against {needed}" if highest else "busts"
    record.say(
        "deck.quickness",
        f"Quickness {rolled}: {count(number, 'card')} for {one.mention()}.",
        private=True,
    )
    return number
