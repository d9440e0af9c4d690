"""A report in the making."""

from rules.dice import Dice, Throw
from rules.records import Line, Report, Roll, Row, Sentence, Use, headline_of


class Record:
    """Rolls dice, and keeps each roll with the sentence that explains it."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.lines: list[Line] = []
        self.untold: list[Roll] = []
        self.summary: list[Sentence] = []
        self.rows: list[Row] = []

    def throw(self, wanted: Throw) -> Roll:
        roll = self.dice.throw(wanted)
        self.untold.append(roll)
        return roll

    def roll(
        self, number: int, sides: int, why: str, by: str, use: Use = "sum", aces: bool = False
    ) -> list[int]:
        """What each die came to. A player's total for a sum is shared out evenly among them."""
        if not number:
            return []
        roll = self.throw(Throw(number, sides, why, by, use, aces))
        if "total" not in roll:
            return [sum(faces) for faces in roll["dice"]]
        shares = number if use == "sum" else 1
        return [(roll["total"] + at) // shares for at in range(shares)]

    def one(self, sides: int, why: str, by: str) -> int:
        return self.roll(1, sides, why, by)[0]

    def say(self, id: str, text: str, *about: str) -> None:
        """Explain the rolls since the last line. An id starts with its topic, as "wind.lost"."""
        rule = id.partition(".")[0]
        self.lines.append(
            {"id": id, "rule": rule, "text": text, "about": list(about), "rolls": self.untold}
        )
        self.untold = []

    def sum_up(self, id: str, text: str, *about: str) -> None:
        """Add a sentence to the headline."""
        self.summary.append({"id": id, "text": text, "about": list(about)})

    def close(self) -> Report:
        self.dice.finish()
        rolled = any(line["rolls"] for line in self.lines)
        return {
            "headline": headline_of(self.summary),
            "summary": self.summary,
            "rows": self.rows,
            "lines": self.lines,
            "dice_from": self.dice.label if rolled else "none",
        }
