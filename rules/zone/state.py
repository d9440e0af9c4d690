"""A firefight's state: the people in it, whose turn it is, and what has been declared."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field

from rules.errors import Fault
from rules.fight.actions import Order
from rules.fight.geometry import Piece
from rules.fight.people import Person, Side, Token
from rules.fight.state import MOST_PIECES, Fight, Ids
from rules.model import Id, Text
from rules.packs import Tally, lacking
from rules.zone.character import HpDice, Stalker, Standing
from rules.zone.pack import ZonePack
from rules.zone.request import Manner, Range


class ZoneToken(Standing, Token):
    aware: bool = Field(default=True, title="Aware")
    spotted: bool = Field(default=False, title="Spotted")
    moved: bool = Field(default=False, title="Has moved")
    acted: bool = Field(default=False, title="Has acted")
    clawed: bool = Field(
        default=False, title="Clawed this fight", json_schema_extra={"folded": True}
    )
    set_aside: HpDice = []  # their dice, for as long as they carry too much
    suppressing: Id | None = None
    last_target: Id | None = None
    threats: Ids = []  # who attacked or suppressed this one since its last turn
    aimers: Ids = []  # who aimed at this one, and so gave it a bonus


class Fighter(Stalker, ZoneToken, Person):
    id: Id

    def state(self) -> Text:
        return "dead" if not self.str else "out of the fight" if self.critical else ""

    def before_a_firefight(self) -> Self:
        """Without anything that belongs to a firefight's turns or its HP dice."""
        one = self.but(hp=None, order="lowest", lost_dice=0, may_reroll=False, rerolled=[])
        one = one.but(set_aside=[])
        return one.but(moved=False, acted=False, suppressing=None, threats=[], aimers=[])

    def copied(self) -> Self:
        return self.before_a_firefight().but(member=None)


class Attack(Manner, Order):
    """A declared attack. With no weapon, the first that can harm. `range` and `caught` overrule."""

    shooter: Id
    target: Id
    weapon: Id | None = None
    claws: bool = False
    range: Range | None = Field(default=None, title="Range")
    caught: Ids | None = None

    def actors(self, fight: Any) -> list[str]:
        return [self.shooter]

    def targets(self) -> list[str]:
        return [self.target]

    def overrules(self) -> bool:
        return self.range is not None or self.caught is not None


class ZoneFight(Fight):
    game: Literal["zone"]
    pack: ZonePack
    people: list[Fighter] = Field(default=[], max_length=MOST_PIECES)
    turn: Side | None = None  # nobody's, between firefights
    turns: Tally = 0
    has_fired: bool = False
    declared: list[Attack] = Field(default=[], max_length=MOST_PIECES)

    def faults(self) -> Iterator[Fault]:
        yield from Fight.faults(self)
        ids = {one.id for one in self.people}
        for index, attack in enumerate(self.declared):
            for named in (attack.shooter, attack.target):
                if named not in ids:
                    text = f"nobody on the board has the id “{named}”"
                    yield Fault("nobody", text, "declared", index)
        if self.declared and not self.turn:
            yield Fault("no-firefight", "attacks are only declared during a firefight", "declared")

    def misfits(self, piece: Piece) -> list[Fault]:
        cover = (
            lacking(self.pack.covers, piece.cover, "cover") if isinstance(piece, Fighter) else []
        )
        return cover + Fight.misfits(self, piece)

    def without(self, gone: str) -> Self:
        def others(ids: list[str]) -> list[str]:
            return [one for one in ids if one != gone]

        freed = [attack.shooter for attack in self.declared if attack.target == gone]
        people = [
            one.but(
                acted=one.acted and one.id not in freed,
                threats=others(one.threats),
                aimers=others(one.aimers),
                suppressing=None if one.suppressing == gone else one.suppressing,
                last_target=None if one.last_target == gone else one.last_target,
            )
            for one in self.people
            if one.id != gone
        ]
        declared = [
            attack.but(caught=attack.caught and others(attack.caught))
            for attack in self.declared
            if gone not in (attack.shooter, attack.target)
        ]
        return Fight.without(self, gone).but(people=people, declared=declared)
