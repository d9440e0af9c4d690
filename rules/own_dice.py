"""Dice that some people roll for themselves, while Pointman rolls the rest.

An action is pure, so it is simply taken again with each new answer until no roll is wanting.
"""

from collections.abc import Container, Sequence

from rules.dice import Dice, Throw, possible
from rules.errors import Fault, RuleError, refusal
from rules.records import Roll
from rules.words import count

MOST_TOTAL = 1000


class NeedsRoll(RuleError):
    """Somebody must roll. If `aced` lists dice, the last roll made wants one more face for each."""

    def __init__(self, wanted: Throw, aced: list[int]) -> None:
        text = f"Roll {len(aced) or wanted.number}d{wanted.sides} for {wanted.why}."
        super().__init__(Fault("needs-roll", text))
        self.wanted, self.aced = wanted, aced


class Answered(Dice):
    """Uses the rolls in `given` where they fit, and asks those in `own` for any others of theirs.

    `made` is every roll so far, with `throws` beside it. `spare` holds the given rolls that have
    found no place yet: after a correction, they may still fit further on.
    """

    def __init__(self, given: Sequence[Roll], own: Container[str], rest: Dice) -> None:
        self.spare, self.own, self.rest = list(given), own, rest
        self.made: list[Roll] = []
        self.throws: list[Throw] = []
        self.label = rest.label

    def throw(self, wanted: Throw) -> Roll:
        fitting = [at for at, roll in enumerate(self.spare) if _fits(roll, wanted)]
        if fitting:
            roll = _checked(self.spare.pop(fitting[0]), wanted)
        elif wanted.by in self.own:
            raise NeedsRoll(wanted, [])
        else:
            roll = self.rest.throw(wanted)
        self.made.append(roll)
        self.throws.append(wanted)
        aced = _aced(roll, wanted)
        while aced:
            if wanted.by in self.own:
                raise NeedsRoll(wanted, aced)
            faces = [self.rest.face(wanted.sides, wanted.why) for _ in aced]
            roll = self.made[-1] = with_aces(roll, wanted, faces)
            aced = _aced(roll, wanted)
        if "typed" in roll:
            self.label = "typed"
        return roll


def showing(wanted: Throw, faces: list[int]) -> Roll:
    """A whole pool at once, by each die's first face."""
    if len(faces) != wanted.number:
        needed = count(wanted.number, "face")
        raise refusal("wrong-number-of-faces", f"Give {needed}, one for each die.")
    return _checked(_typed(wanted, [[face] for face in faces]), wanted)


def totalling(wanted: Throw, total: int) -> Roll:
    """What a pool came to, aces included. For a trait, 0 is a bust."""
    roll = _typed(wanted, [])
    roll["total"], roll["number"] = total, wanted.number
    return _checked(roll, wanted)


def totals(wanted: Throw) -> range:
    """What a pool may come to. It is empty if each die counts by itself."""
    if wanted.use not in ("sum", "highest"):
        return range(0)
    counted = wanted.number if wanted.use == "sum" else 1
    if not wanted.aces:
        return range(counted, counted * wanted.sides + 1)
    return range(counted if wanted.use == "sum" else 0, MOST_TOTAL + 1)


def with_aces(roll: Roll, wanted: Throw, faces: list[int]) -> Roll:
    """The roll with one more face for each die that aced."""
    aced = _aced(roll, wanted)
    if len(faces) != len(aced):
        needed = count(len(aced), "face")
        raise refusal("wrong-number-of-faces", f"Give {needed}, one for each ace.")
    more = dict(zip(aced, faces))
    longer = roll.copy()
    longer["dice"] = [
        die + [more[at]] if at in more else die for at, die in enumerate(roll["dice"])
    ]
    return _checked(longer, wanted)


def corrected(roll: Roll, die: int, turn: int, face: int) -> Roll:
    """The roll with one face changed. Any aces that followed from it go."""
    dice = list(roll["dice"])
    dice[die] = dice[die][:turn] + [possible(face, roll["sides"], roll["why"])]
    return Roll(why=roll["why"], sides=roll["sides"], use=roll["use"], dice=dice, typed=True)


def _typed(wanted: Throw, dice: list[list[int]]) -> Roll:
    return Roll(why=wanted.why, sides=wanted.sides, use=wanted.use, dice=dice, typed=True)


def _fits(roll: Roll, wanted: Throw) -> bool:
    made = (roll["why"], roll["sides"], roll["use"], roll.get("number", len(roll["dice"])))
    return made == (wanted.why, wanted.sides, wanted.use, wanted.number)


def _aced(roll: Roll, wanted: Throw) -> list[int]:
    return [at for at, die in enumerate(roll["dice"]) if wanted.aces and die[-1] == wanted.sides]


def _checked(roll: Roll, wanted: Throw) -> Roll:
    """Given rolls may come from another browser, so none is taken on trust."""
    pool = f"{wanted.number}d{wanted.sides}"
    if "total" in roll:
        if roll["total"] not in totals(wanted) or roll["dice"]:
            raise refusal("impossible-total", f"{pool} can't come to {roll['total']}.")
        return roll
    for die in roll["dice"]:
        aces = len(die) - 1 if wanted.aces else 0
        if not die or die[:-1] != [wanted.sides] * aces or len(roll["dice"]) != wanted.number:
            raise refusal("impossible-face", f"{pool} can't show those faces.")
        possible(die[-1], wanted.sides, wanted.why)
    return roll
