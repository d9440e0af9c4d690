"""Which cards a pack has, and which of them were asked for."""

from functools import cached_property
from typing import TypeAlias

from printables.cards.faces import Card, Face, faces
from printables.cards.imposition import Progress
from printables.games import printed_for
from printables.layout import weapons
from printables.layout.prose import Stated, heading, origins_of, paragraph, statement_blocks
from printables.layout.tables import MARK_NAMES, MARKS
from printables.options import CARD_SIZES, MOST_CARDS, Options
from rules.errors import refusal
from rules.looks.icons import CREDIT
from rules.packs import Pack, WeaponEntry
from rules.statements import ORIGINS
from rules.weapon_cards import card_for
from rules.words import sentence

RULES, WEAPONS, KEY = "all-rules", "all-weapons", "key"

Subject: TypeAlias = str | WeaponEntry  # a rule's id, or a weapon


class Deck:
    def __init__(self, pack: Pack, options: Options) -> None:
        self.pack, self.options = pack, options
        self.game = printed_for(pack)

    @cached_property
    def stated(self) -> Stated:
        return Stated(self.pack)

    def rule_ids(self) -> list[str]:
        return [*self.stated.topics, KEY]

    def titles(self) -> list[tuple[str, str]]:
        """Every id that can be chosen, and what it prints."""
        return [
            (RULES, "Every card of rules"),
            (WEAPONS, "Every weapon"),
            *[(key, topic["title"]) for key, topic in self.stated.topics.items()],
            (KEY, "The marks' meanings, and credits"),
            *[(weapon.id, weapon.name) for weapon in self.pack.weapons],
        ]

    def known_picks(self) -> list[str]:
        known = dict(self.titles())
        return [pick for pick in self.options.cards if pick.partition(":")[0] in known]

    def picks(self) -> list[tuple[Subject, int]]:
        """Each chosen rule and weapon, with its copies. A weapon's id comes before a rule's."""
        by_id = {weapon.id: weapon for weapon in self.pack.weapons}
        picks: list[tuple[Subject, int]] = []
        for pick in self.options.cards or [RULES, WEAPONS]:
            wanted, _, copies = pick.partition(":")
            found: list[Subject]
            if wanted == RULES:
                found = [*self.rule_ids()]
            elif wanted == WEAPONS:
                found = [*by_id.values()]
            elif wanted in by_id or wanted in self.rule_ids():
                found = [by_id.get(wanted, wanted)]
            else:
                why = f"there is no “{wanted}”; `pointman print --list` shows them"
                raise refusal("no-such-card", why, "cards")
            picks += [(one, int(copies or 1) * self.options.copies) for one in found]
            within_limit(len(picks))
        return picks

    def weapons(self) -> list[WeaponEntry]:
        """The chosen weapons, once each."""
        return list({one.id: one for one, _ in self.picks() if not isinstance(one, str)}.values())

    def faces(self, progress: Progress) -> list[Face]:
        """Every face to print, copies included."""
        picks, printed = self.picks(), []
        within_limit(sum(copies for _, copies in picks))
        for done, (subject, copies) in enumerate(picks, 1):
            printed += self.faces_of(subject) * copies
            within_limit(len(printed))
            progress("fitting", done, len(picks))
        return printed

    def faces_of(self, subject: Subject) -> list[Face]:
        if not isinstance(subject, str):
            card = self._weapon(subject)
        elif subject == KEY:
            card = self._key()
        else:
            card = self._rule(subject)
        return faces(card, CARD_SIZES[self.options.size])

    def _weapon(self, weapon: WeaponEntry) -> Card:
        card = card_for(self.pack, weapon)
        blocks = [weapons.tags(card), weapons.picture(card, 3.2), *weapons.tables(card)]
        blocks += self.game.ammo(self.pack, weapon)
        origins = origins_of(card["statements"], weapon.origin)
        return Card(weapon.id, weapon.name, blocks, origins, notes=weapons.notes(card))

    def _rule(self, id: str) -> Card:
        topic = self.stated.topics[id]
        blocks, origins = statement_blocks(topic), origins_of(topic["statements"])
        picture = self.game.rule_pictures(self.pack).get(id)
        die = self.game.rule_dice(self.pack).get(id, 0)
        return Card(id, topic["title"], blocks, origins, picture, die)

    def _key(self) -> Card:
        marks = [
            paragraph(f"{meaning}.", f"{sentence(MARK_NAMES[origin])}:", MARKS[origin])
            for origin, meaning in ORIGINS
        ]
        ruling = paragraph("the choice in force where tables disagree.", "A ruling:", "◆", True)
        credits = [heading("Credits"), paragraph(self.pack.credit), paragraph(CREDIT)]
        return Card(KEY, self.pack.title, [*marks, ruling, *credits])


def within_limit(cards: int) -> None:
    if cards > MOST_CARDS:
        why = f"One job prints at most {MOST_CARDS} cards. Choose fewer cards or copies."
        raise refusal("too-many-cards", why)
