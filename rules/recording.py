"""A report in the making."""

from typing import cast

from rules.dice import Dice, Throw
from rules.records import Card, Line, Report, Roll, Row, Sentence, Use, headline_of


def mention(id: str, name: str) -> str:
    """A name, to be put in a sentence, which then knows whom it is about. No name has a tab."""
    return f"\t{id}\t{name}\t"


def sentence_of(id: str, mentioning: str, *also: str) -> Sentence:
    pieces = mentioning.split("\t")
    text, names = pieces[0], []
    about: list[str] = []
    for at in range(1, len(pieces), 3):
        who, name, after = pieces[at : at + 3]
        if who not in about:
            about.append(who)
        names.append([len(text), len(text) + len(name), about.index(who)])
        text += name + after
    about += [one for one in also if one not in about]
    return {"id": id, "text": text, "about": about, "names": names}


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

    def say(
        self, id: str, text: str, *also: str, private: bool = False, cards: list[Card] | None = None
    ) -> None:
        """Explain the rolls since the last line. An id starts with its topic, as "wind.lost".

        The line is about those whom it mentions, and `also` these.
        """
        line = cast(Line, sentence_of(id, text, *also))
        line["rule"], line["rolls"] = id.partition(".")[0], self.untold
        if private:
            line["private"] = True
        if cards:
            line["cards"] = cards
        self.lines.append(line)
        self.untold = []

    def sum_up(self, id: str, text: str, *also: str, private: bool = False) -> None:
        """Add a sentence to the headline."""
        self.summary.append(sentence_of(id, text, *also))
        if private:
            self.summary[-1]["private"] = True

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
