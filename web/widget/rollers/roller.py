"""What the two compact rollers share."""

from typing import Any

from rules.model import Json
from web.ui.markup import region
from web.widget.screen import Desk

KEPT_ENTRIES = 30  # of the log, across a reload


class Roller(Desk):
    trigger = ""  # drawn along with the odds
    layout = (
        f'<div class="roller"><div class="setup">{region("picks")}{region("odds")}'
        f"{region('reach')}{region('trigger')}</div>"
        f'<div class="after">{region("result")}{region("log")}</div></div>'
    )

    def pack(self) -> Any:
        return self.widget.pack(self.game)

    def picks(self) -> Json:
        """The present request, as plain data."""
        raise NotImplementedError

    def on_pick(self, path: str, value: Any) -> None:
        raise NotImplementedError

    def save(self, memory: Json) -> None:
        memory |= {
            "roller": self.history.state.model_dump(),
            "log": self.history.log[-KEPT_ENTRIES:],
        }
