"""Keeps hidden tokens out of what players read.

An action is taken with a marker in place of every name, so that whom a sentence is about is
known exactly, whatever the tokens are called.
"""

from typing import Any

from rules.model import Json

MARK = "\x1f"
UNSEEN = "Someone unseen"


class Names:
    def __init__(self, fight: Any, hidden: list[str]) -> None:
        self.names = {one.id: one.name for one in fight.pieces()}
        self.hidden = set(hidden)
        self.marked = fight.put(*[one.but(name=MARK + one.id + MARK) for one in fight.pieces()])

    def spell(self, text: str, openly: bool) -> str:
        parts = text.split(MARK)
        for at in range(1, len(parts), 2):
            unseen = openly and parts[at] in self.hidden
            parts[at] = UNSEEN if unseen else self.names.get(parts[at], parts[at])
        return "".join(parts)

    def whole(self, result: Json) -> Json:
        """The result, for the GM."""
        return self._entry(result, result["headline"], result["lines"], False)

    def public(self, result: Json) -> Json | None:
        """The result for players, or None if it is only about hidden tokens."""
        sentences = result["headline"].split(". ")
        said = self._open(sentences, sentences)
        texts = [
            line["text"] + "".join([roll["why"] for roll in line["rolls"]])
            for line in result["lines"]
        ]
        lines = self._open(result["lines"], texts)
        if len(lines) < len(result["lines"]):  # "And 2 others" would count the hidden.
            said = [one for one in said if MARK in one or one == sentences[0]]
        if not said:
            return None
        headline = ". ".join(said) + ("" if said[-1] == sentences[-1] else ".")
        return self._entry(result, headline, lines, True)

    def _open(self, items: list[Any], texts: list[str]) -> list[Any]:
        """A text that names nobody goes on about whoever was named last."""
        shown, secret = [], False
        for item, text in zip(items, texts):
            named = list(text.split(MARK))[1::2]
            secret = all(one in self.hidden for one in named) if named else secret
            shown += [] if secret else [item]
        return shown

    def _entry(self, result: Json, headline: str, lines: list[Json], openly: bool) -> Json:
        spelt = [
            line
            | {
                "text": self.spell(line["text"], openly),
                "rolls": [one | {"why": self.spell(one["why"], openly)} for one in line["rolls"]],
            }
            for line in lines
        ]
        told = self.spell(headline, openly)
        return {"headline": told, "lines": spelt, "dice_from": result["dice_from"]}
