"""Who rolls the dice."""

from rules.dice import Rollable, Seeded
from rules.model import check
from web.ui.markup import chips, hint, number, row, toggle
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget

KINDS = [("random", "Pointman rolls"), ("typed", "My own dice"), ("seeded", "From a seed")]
SIDES = [("friend", "Friends roll their own"), ("foe", "Foes roll their own")]
ABOUT = {
    "random": "Faces come from your browser's secure random generator, with no bias.",
    "typed": "Pointman asks for each roll. Give its total or its faces, or have it roll the rest. "
    "In the roller, the shooter is a friend and the target is a foe.",
    "seeded": "The same seed gives the same faces, in the same order. The log says so.",
}


class DiceDialog(Dialog):
    title = "Dice"

    def __init__(self, widget: Widget, detail: str) -> None:
        self.settings, self.rolling = widget.settings, widget.rolling

    def on_dice(self, kind: str) -> None:
        self.settings.dice = "typed" if kind == "typed" else "random"
        self.settings.own_sides = self.settings.own_sides or ["friend"]
        self.rolling.seeded = Seeded(1) if kind == "seeded" else None

    def on_own_side(self, side: str, own: bool) -> None:
        others = [one for one in self.settings.own_sides if one != side]
        self.settings.own_sides = others + [side] if own else others
        if not self.settings.own_sides:
            self.settings.dice = "random"

    def on_seed(self, seed: object) -> None:
        self.rolling.seeded = Seeded(check(Rollable, {"seed": seed}).seed or 0)

    def html(self) -> str:
        kind, details = self.rolling.kind(), []
        if kind == "typed":
            own = self.settings.own_sides
            details = [toggle(label, ["own_side", side], side in own) for side, label in SIDES]
        if self.rolling.seeded:
            details = [number("Seed", ["seed"], self.rolling.seeded.seed)]
        return chips("Who rolls", ["dice"], KINDS, kind) + row(*details) + hint(ABOUT[kind])


DIALOGS.add("dialogs.dice", DiceDialog)
