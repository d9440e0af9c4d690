"""The latest result, the log, and the call for a physical die."""

from rules.model import Json
from rules.telling import LABELS
from web.ui.art import die, roll_html
from web.ui.markup import button, does, esc, hint, row, tab

MOST_LINES = 60
COPY_TOOLS = button("Copy", ["copy", "result"], "quiet") + button(
    "Copy for Roll20", ["copy", "roll20"], "quiet"
)
LOG_TOOLS = button("Copy text", ["copy", "text"], "quiet") + button(
    "Copy Markdown", ["copy", "markdown"], "quiet"
)


def working(entry: Json) -> str:
    """Each sentence with its dice. A tap on one opens its rule."""
    items = [
        f'<li><button type="button" data-do=\'["rule","{line["rule"]}"]\'>'
        f"<span>{esc(line['text'])}</span>{''.join([roll_html(one) for one in line['rolls']])}"
        "</button></li>"
        for line in entry["lines"][:MOST_LINES]
    ]
    hidden = len(entry["lines"]) - MOST_LINES
    rest = hint(f"And {hidden} more lines. Copy the log to read them all.") if hidden > 0 else ""
    return f'<ol class="working">{"".join(items)}</ol>{rest}' if items else ""


def headline(entry: Json) -> str:
    label = LABELS.get(entry["dice_from"])
    return esc(entry["headline"]) + (f' <span class="tag">{label}</span>' if label else "")


def result_html(
    result: Json | None, picture: str, offers: str = "", opened: bool | None = None
) -> str:
    """The outcome, then the working. With `opened` given, a button folds the working away."""
    if result is None:
        return ""
    rest = ""
    if result["lines"]:
        opened = opened if "hit" in result or "victims" in result else None  # Only attacks fold.
        fold = "" if opened is None else tab("Every die", ["working", not opened], opened)
        lines, tools = "" if opened is False else working(result), row(fold, COPY_TOOLS)
        rest = tools + lines if fold else lines + tools
    outcome = f'<h2 class="outcome" tabindex="-1">{headline(result)}</h2>'
    return f'<section class="card">{outcome}{picture}{offers}{rest}</section>'


def log_html(log: list[Json], total: int, shown: int, opened: int | None, tools: str) -> str:
    """The newest entries first. Each keeps its number, so that only new ones are announced."""
    items = []
    for back in range(1, min(shown, len(log)) + 1):
        entry, number = log[-back], total - back
        if entry["lines"]:
            state = f'aria-expanded="{"true" if number == opened else "false"}"'
            html = f'<button type="button" {state} {does(["open_entry", number])}>{headline(entry)}</button>'
        else:
            html = f"<p>{headline(entry)}</p>"
        items.append(
            f'<li id="entry-{number}">{html}{working(entry) if number == opened else ""}</li>'
        )

    older = button("Show older", ["older"], "quiet") if len(log) > shown else ""
    empty = "" if log else hint("Every result is kept here.")
    entries = f'<div role="log" aria-label="Log"><ol>{"".join(items)}</ol></div>'
    return f'<section class="card"><h2>Log</h2>{row(tools, LOG_TOOLS)}{entries}{empty}{older}</section>'


def ask_html(sides: int, why: str, faces: list[int]) -> str:
    taps = "".join(
        [
            f'<button type="button" {does(["face", face])}>{die(sides, face)}</button>'
            for face in range(1, sides + 1)
        ]
    )
    so_far = hint("So far: " + ", ".join([str(face) for face in faces[-30:]])) if faces else ""
    back = row(button("Back", ["face", 0], "quiet"), button("Cancel", ["stop_asking"], "quiet"))
    title = f'<h2 aria-live="polite">Die {len(faces) + 1}: roll a d{sides} for {esc(why)}</h2>'
    html = f'{title}<div class="faces">{taps}</div>{so_far}{back}'
    return f'<div class="card" role="group" aria-label="Your dice">{html}</div>'


def latest_html(result: Json | None) -> str:
    """The outcome alone, to sit under the map on a phone. The log announces it."""
    return f'<p aria-hidden="true">{headline(result)}</p>' if result else ""
