"""The points on which tables disagree."""

from rules.packs.rulings import rulings
from web.ui.markup import chips, hint, select
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget

MOST_CHIPS = 6


class RulingsDialog(Dialog):
    title = "Rulings"

    def __init__(self, widget: Widget, detail: str) -> None:
        self.widget = widget

    def on_ruling(self, key: str, value: object) -> None:
        """It holds for the roller, for new fights, and for the fight that is open."""
        widget, game = self.widget, self.widget.settings.game
        shown = widget.screen()
        shown.set_ruling(key, value)
        widget.keep_ruling(game, key, value)
        board = widget.screens.get((game, "board"))
        if board is not None and board is not shown:
            board.set_ruling(key, value)

    def html(self) -> str:
        parts = [hint("Where tables disagree, you decide. Rolls, odds and cards all obey.")]
        for one in rulings(self.widget.screen().pack()):
            options = [(choice["value"], choice["label"]) for choice in one["choices"]]
            control = chips if len(options) <= MOST_CHIPS else select
            parts.append(control(one["title"], ["ruling", one["key"]], options, one["value"]))
            parts.append(hint(one["text"]))
        return "".join(parts)


DIALOGS.add("dialogs.rulings", RulingsDialog)
