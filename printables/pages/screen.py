"""The referee's screen: all of a game's rules."""

from printables.layout.flow import Block, kept_together
from printables.layout.prose import Stated, heading, statement
from printables.pages.page import Page
from rules.statements import Statement

LONG_TABLE = 14  # rows


def screen(stated: Stated) -> Page:
    """A pack's long tables go last, so that the rules still share the first page."""
    first: list[Block] = []
    last: list[Block] = []
    for topic in stated.topics.values():
        short = [statement(one) for one in topic["statements"] if not _is_long(one)]
        long = [statement(one) for one in topic["statements"] if _is_long(one)]
        if short:
            first.append(kept_together(heading(topic["title"]), *short))
        if long:
            last += [heading(topic["title"]), *long]
    return Page("Referee's screen", first + last, columns=4, landscape=True)


def _is_long(one: Statement) -> bool:
    return "table" in one and len(one["table"]["rows"]) > LONG_TABLE
