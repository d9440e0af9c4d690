"""Whose dice a step is taken with: Pointman's, a seed's, or the table's own."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from rules.dice import Dice, Seeded
from rules.errors import refusal
from rules.records import Report
from web.ui.markup import button, row
from web.widget.screen import Part, Screen
from web.widget.storage.settings import Settings

if TYPE_CHECKING:
    from web.widget.own_dice.prompt import Prompt

State = TypeVar("State")
Step: TypeAlias = Callable[[Dice], tuple[State, Report]]


class Rolling(Part):
    def __init__(
        self, settings: Settings, conclude: Callable[[Screen[Any], Any, Report], None]
    ) -> None:
        self.settings = settings
        self.conclude = conclude
        self.seeded: Seeded | None = None
        self.latest: Prompt | None = None

    @property
    def prompt(self) -> "Prompt | None":
        """The call for the table's dice, while one is open."""
        return self.latest if self.latest and self.latest.is_open() else None

    def kind(self) -> str:
        return "seeded" if self.seeded else self.settings.dice

    def start(self, screen: Screen[State], step: Step[State]) -> None:
        if self.kind() != "typed":
            self.conclude(screen, *step(self.seeded or Dice()))
            return
        from web.widget.own_dice.attempt import Attempt
        from web.widget.own_dice.prompt import Prompt

        attempt = Attempt(screen, step, self.settings.own_sides, self.conclude)
        attempt.go_on()
        self.latest = Prompt(attempt, self.latest.by_total if self.latest else True)

    def cancel(self) -> None:
        self.latest = None

    def offer(self, screen: Screen[Any]) -> str:
        """A button for the result on screen, if it is of the table's dice and still stands."""
        if (
            not self._can_correct()
            or self.latest is None
            or self.latest.attempt.screen is not screen
        ):
            return ""
        return row(button("Correct a die", ["correct_dice"], "quiet"))

    def _can_correct(self) -> bool:
        return self.latest is not None and self.latest.attempt.can_correct()

    def on_correct_dice(self) -> None:
        if self.latest is None or not self._can_correct():
            raise refusal("too-late", "Something has happened since that roll. Undo it instead.")
        self.latest.reviewing = True

    def regions(self) -> dict[str, str]:
        return {"ask": self.prompt.html() if self.prompt else ""}
