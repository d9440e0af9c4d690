"""The rules in words, as HTML."""

from rules.statements import ORIGINS, Statement, Topic
from web.ui.markup import esc, heading, table, tag


def topics_html(topics: list[Topic]) -> str:
    sections = [
        f"<section>{heading(topic['title'])}"
        f"{''.join([statement_html(one) for one in topic['statements']])}</section>"
        for topic in topics
    ]
    legend = " ".join([f"{tag(name)} {meaning}." for name, meaning in ORIGINS])
    return f'<div class="topics">{"".join(sections)}</div><p class="hint">{legend}</p>'


def statement_html(statement: Statement, origins: bool = True) -> str:
    tags = "".join([" " + tag(origin) for origin in statement["origins"]]) if origins else ""
    if "table" in statement:
        cells = statement["table"]
        return f'{table(cells["head"], cells["rows"])}<p class="from">{tags}</p>'
    kind = ' class="ruling"' if "ruling" in statement else ""
    lead = f"<b>{esc(statement['lead'])}:</b> " if statement["lead"] else ""
    return f"<p{kind}>{lead}{esc(statement['text'])}{tags}</p>"
