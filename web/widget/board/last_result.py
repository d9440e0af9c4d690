"""The last thing that was rolled. It stays while turns pass and numbers are edited."""

from typing import TYPE_CHECKING, Any

from rules.records import Report
from web.ui.results import result_html
from web.widget.screen import Part

if TYPE_CHECKING:
    from web.widget.board.screen import Board

MOST_STEPS_BACK = 30


class LastResult(Part):
    def __init__(self, board: "Board[Any]") -> None:
        self.board = board
        self.report: Report | None = None
        self.changed()

    def changed(self) -> None:
        history = self.board.history
        self.report = None
        for at in range(history.at, max(-1, history.at - MOST_STEPS_BACK), -1):
            report = history.steps[at].report()
            if report and (report["rows"] or report["lines"]):
                self.report = report
                return

    def regions(self) -> dict[str, str]:
        correct = self.board.widget.rolling.offer(self.board)
        report = self.report
        html = self.memo(
            "result", lambda: result_html(report, correct, folded=True), report, bool(correct)
        )
        return {"result": html}
