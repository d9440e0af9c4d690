"""One step with the table's own dice. It is taken again with each answer, until none is wanting."""

from collections.abc import Callable
from typing import Any

from rules.dice import Dice, Throw
from rules.own_dice import Answered, NeedsRoll
from rules.records import Report, Roll
from web.widget.screen import Screen


class OwnRollers:
    """The ids of everyone on the sides that roll their own dice."""

    def __init__(self, screen: Screen[Any], sides: list[str]) -> None:
        self.screen, self.sides = screen, sides

    def __contains__(self, id: object) -> bool:
        return bool(id) and self.screen.side_of(str(id)) in self.sides


class Attempt:
    def __init__(
        self,
        screen: Screen[Any],
        step: Callable[[Dice], tuple[Any, Report]],
        sides: list[str],
        conclude: Callable[[Screen[Any], Any, Report], None],
    ) -> None:
        self.screen, self.step, self.conclude = screen, step, conclude
        self.own = OwnRollers(screen, sides)
        self.rolls: list[Roll] = []  # those made so far, then any that a correction has set aside
        self.throws: list[Throw] = []  # what each of those made was called for as
        self.need: NeedsRoll | None = None
        self.concluded = False
        self.state = screen.history.state  # the state that it is for, or that it left

    def is_current(self) -> bool:
        """Another tab or a host page can move the state on, and then these dice are for nothing."""
        return self.screen.history.state is self.state

    def typed(self) -> list[int]:
        """The places, among the rolls made, of those that the table gave."""
        return [at for at in range(len(self.throws)) if "typed" in self.rolls[at]]

    def can_correct(self) -> bool:
        return self.concluded and self.is_current() and bool(self.typed())

    def replace(self, at: int, roll: Roll) -> None:
        self.go_on(self.rolls[:at] + [roll] + self.rolls[at + 1 :])

    def answer(self, roll: Roll) -> None:
        made = len(self.throws)
        self.go_on(self.rolls[:made] + [roll] + self.rolls[made:])

    def take_back(self) -> None:
        """Ask again for the last roll given. Pointman's own rolls stand."""
        last = self.typed()[-1]
        self.go_on(self.rolls[:last] + [one for one in self.rolls[last:] if "typed" not in one])

    def go_on(self, rolls: list[Roll] | None = None, asking: bool = True) -> None:
        dice = Answered(self.rolls if rolls is None else rolls, self.own if asking else [], Dice())
        outcome = need = None
        try:
            outcome = self.step(dice)
        except NeedsRoll as wanting:
            need = wanting
        if self.concluded:
            self.screen.on_undo()
        self.rolls, self.throws = dice.made + dice.spare, dice.throws
        self.need, self.concluded = need, outcome is not None
        if outcome is not None:
            self.conclude(self.screen, *outcome)
        self.state = self.screen.history.state
