"""Which cards a pack has, and which of them were asked for."""

from functools import cached_property
from importlib import import_module
from typing import Any

from printables.cards.faces import Card, Face, faces
from printables.cards.imposition import Progress
from printables.layout.prose import entries, heading, origins_of, paragraph
from printables.layout.tables import MARKS
from printables.options import CARD_SIZES, MOST_CARDS, Options
from rules.errors import refusal
from rules.games import Pack
from rules.icons import CREDIT
from rules.model import Json
from rules.reference import ORIGINS, reference

RULES, WEAPONS, KEY = "all-rules", "all-weapons", "key"


class Deck:
    def __init__(self, pack: Pack, options: Options) -> None:
        self.pack, self.options = pack, options
        self.game: Any = import_module(f"printables.games.{pack.game}")

    @cached_property
    def topics(self) -> dict[str, Json]:
        return {topic["id"]: topic for topic in reference(self.pack)}

    def rule_ids(self) -> list[str]:
        return [*self.topics, KEY]

    def titles(self) -> list[tuple[str, str]]:
        """Every id that can be chosen, and what it prints."""
        return [
            (RULES, "Every card of rules"),
            (WEAPONS, "Every weapon"),
            *[(key, topic["title"]) for key, topic in self.topics.items()],
            (KEY, "The marks' meanings, and credits"),
            *[(weapon.id, weapon.name) for weapon in self.pack.weapons],
        ]

    def known_picks(self) -> list[str]:
        known = dict(self.titles())
        return [pick for pick in self.options.cards if pick.partition(":")[0] in known]

    def picks(self) -> list[tuple[Any, int]]:
        """Each chosen rule (by its id) and weapon, with its copies. A weapon's id comes first."""
        weapons = {weapon.id: weapon for weapon in self.pack.weapons}
        picks: list[tuple[Any, int]] = []
        for pick in self.options.cards or [RULES, WEAPONS]:
            wanted, _, copies = pick.partition(":")
            found: list[Any]
            if wanted in (RULES, WEAPONS):
                found = self.rule_ids() if wanted == RULES else list(weapons.values())
            elif wanted in weapons or wanted in self.rule_ids():
                found = [weapons.get(wanted, wanted)]
            else:
                raise refusal(
                    f"there is no “{wanted}”; `pointman print --list` shows them", "cards"
                )
            picks += [(one, int(copies or 1) * self.options.copies) for one in found]
            _within_limit(len(picks))
        return picks

    def weapons(self) -> list[Any]:
        """The chosen weapons, once each."""
        return list({one.id: one for one, _ in self.picks() if not isinstance(one, str)}.values())

    def faces(self, progress: Progress) -> list[Face]:
        """Every face to print, copies included."""
        picks, printed = self.picks(), []
        _within_limit(sum(copies for _, copies in picks))
        for done, (one, copies) in enumerate(picks, 1):
            card = (
                self._rule(one) if isinstance(one, str) else self.game.weapon_card(self.pack, one)
            )
            printed += faces(card, CARD_SIZES[self.options.size]) * copies
            _within_limit(len(printed))
            progress("fitting", done, len(picks))
        return printed

    def _rule(self, key: str) -> Card:
        if key != KEY:
            topic, pictures = self.topics[key], self.game.pictures(self.pack)
            die = self.game.dice(self.pack).get(key, 0)
            return Card(
                key, topic["title"], entries(topic), origins_of(topic), pictures.get(key), die
            )
        blocks = [paragraph(f"{meaning}.", f"{one}:", MARKS[one]) for one, meaning in ORIGINS]
        ruling = paragraph("the choice in force where tables disagree.", "A ruling:", "◆", True)
        credits = [heading("Credits"), paragraph(self.pack.credit), paragraph(CREDIT)]
        return Card(KEY, self.pack.title, [*blocks, ruling, *credits])


def _within_limit(cards: int) -> None:
    if cards > MOST_CARDS:
        raise refusal(f"One job prints at most {MOST_CARDS} cards. Choose fewer cards or copies.")
