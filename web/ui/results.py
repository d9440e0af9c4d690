"""A report on screen: the outcome, a row for each victim, and the working."""

from rules.records import Line, Report, Row
from rules.telling import LABELS
from rules.words import listed
from web.ui.art import playing_card, roll_html, struck_figure
from web.ui.markup import esc, hint, more, tag

MOST_LINES = 40
MOST_ROWS = 40
MOST_FALLEN = 3  # named over the rows
FALLEN = ("dead", "winded", "critical")  # effects, the worst first


def result_html(report: Report | None, html: str = "", folded: bool = False) -> str:
    """`html`, such as an offer of a re-roll, goes between the rows and the working."""
    if report is None:
        return ""
    working = working_html(report)
    if folded and working:
        working = more("Every die", working)
    return (
        f'<section class="card">{outcome_html(report)}{rows_html(report)}{html}{working}</section>'
    )


def outcome_html(report: Report) -> str:
    return f'<h2 class="outcome" tabindex="-1">{_labelled(report, _outcome(report))}</h2>'


def headline_html(report: Report) -> str:
    return _labelled(report, report["headline"])


def rows_html(report: Report) -> str:
    rows = report["rows"]
    if not rows:
        return ""
    items = "".join([_row(row) for row in rows[:MOST_ROWS]])
    return f'<ul class="victims">{items}</ul>{_rest(len(rows) - MOST_ROWS, "people")}'


def working_html(report: Report) -> str:
    """Each sentence with its dice. A tap on one opens its rule."""
    lines = report["lines"]
    if not lines:
        return ""
    items = [
        f'<li><button type="button" data-do=\'["dialog","dialogs.rules","{_topic(line["rule"])}"]\'>'
        f"<span>{esc(line['text'])}</span>{_thrown(line)}</button></li>"
        for line in lines[:MOST_LINES]
    ]
    return f'<ol class="working">{"".join(items)}</ol>{_rest(len(lines) - MOST_LINES, "lines")}'


def _thrown(line: Line) -> str:
    html = "".join([roll_html(roll) for roll in line["rolls"]])
    cards = " ".join([playing_card(card) for card in line.get("cards", [])])
    return f'{html}<span class="dice">{cards}</span>' if cards else html


def _outcome(report: Report) -> str:
    """The rows tell of each victim, so after the first sentence only those who fell are named."""
    rows, summary = report["rows"], report["summary"]
    if not (rows and summary):
        return report["headline"]
    fallen = [
        row["id"] for how in FALLEN for row in rows if how in [one["id"] for one in row["effects"]]
    ]
    unnamed = [row["id"] for row in rows if row["id"] not in fallen[:MOST_FALLEN]]
    others = [one for one in summary[1:] if not any(who in unnamed for who in one["about"])]
    return " ".join([one["text"] for one in summary[:1] + others])


def _labelled(report: Report, text: str) -> str:
    label = LABELS.get(report["dice_from"])
    return f"{esc(text)} {tag(label)}" if label else esc(text)


def _row(row: Row) -> str:
    figure = struck_figure(tuple(row["parts"]), row["struck"]) if row["parts"] else ""
    names = listed([one["text"] for one in row["by"]])
    by = f" <small>from {esc(names)}</small>" if names else ""
    effects = "".join(
        [f'<b class="effect {esc(one["id"])}">{esc(one["text"])}</b> ' for one in row["effects"]]
    )
    return (
        f"<li>{figure}<div><p><b>{esc(row['name'])}</b>{by}</p><p>{esc(row['harm'])}</p>"
        f"<p>{effects}<small>{esc(row['left'])}</small></p></div></li>"
    )


def _topic(rule: str) -> str:
    """Safe in a message without the cost of writing JSON. A host may have supplied the report."""
    return "" if rule.strip("abcdefghijklmnopqrstuvwxyz0123456789-_") else rule


def _rest(left_out: int, what: str) -> str:
    return hint(f"And {left_out} more {what}. Copy the log to read it all.") if left_out > 0 else ""
