"""The asker's side of their own dice: the usual prompt, with the GM's side taking each answer."""

from collections.abc import Callable
from typing import Any

from rules.records import Roll
from web.widget.own_dice.attempt import Attempt
from web.widget.screen import Screen


class AskedAttempt(Attempt):
    """It holds only the asker's own rolls."""

    def __init__(self, screen: Screen[Any], send: Callable[[list[Roll], bool], None]) -> None:
        self.screen, self.send = screen, send
        self.rolls, self.throws, self.need, self.concluded = [], [], None, False

    def is_current(self) -> bool:
        """The scene may change meanwhile. The GM's side takes the action as it then stands."""
        return True

    def go_on(self, rolls: list[Roll] | None = None, asking: bool = True) -> None:
        self.send(self.rolls if rolls is None else rolls, asking)
