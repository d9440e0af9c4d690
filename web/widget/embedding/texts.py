"""A weapon's card and the rules, as text to paste into a wiki that allows no scripts."""

from collections.abc import Sequence

from rules.packs import Pack
from rules.reference import reference
from rules.statements import Statement
from rules.telling import markdown_literal
from rules.weapon_cards import weapon_card
from web.ui.markup import esc, table


class Markup:
    """One way of writing a page. Every method takes plain text, which stays plain."""

    name = ""

    def heading(self, level: int, text: str) -> str:
        raise NotImplementedError

    def paragraph(self, lead: str, text: str) -> str:
        raise NotImplementedError

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
        raise NotImplementedError

    def statement(self, statement: Statement) -> str:
        if "table" in statement:
            return self.table(statement["table"]["head"], statement["table"]["rows"])
        return self.paragraph(statement["lead"], statement["text"])


class Markdown(Markup):
    name = "Markdown"

    def heading(self, level: int, text: str) -> str:
        return f"{'#' * level} {self._plain(text)}"

    def paragraph(self, lead: str, text: str) -> str:
        return f"**{self._plain(lead)}:** {self._plain(text)}" if lead else self._plain(text)

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
        lines = [[self._plain(cell) for cell in cells] for cells in [head] + list(rows)]
        lines.insert(1, ["---"] * len(head))
        return "\n".join([f"| {' | '.join(cells)} |" for cells in lines])

    def _plain(self, text: str) -> str:
        return markdown_literal(" ".join(text.split()))


class Wikitext(Markup):
    name = "Wikitext"

    def heading(self, level: int, text: str) -> str:
        return f"{'=' * level} {self._plain(text)} {'=' * level}"

    def paragraph(self, lead: str, text: str) -> str:
        return f"'''{self._plain(lead)}:''' {self._plain(text)}" if lead else self._plain(text)

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
        lines = ['{| class="wikitable"', "! " + " !! ".join([self._plain(one) for one in head])]
        for cells in rows:
            lines += ["|-", "| " + " || ".join([self._plain(cell) for cell in cells])]
        return "\n".join(lines + ["|}"])

    def _plain(self, text: str) -> str:
        text = " ".join(text.split())
        for marks in ("&", "<", ">", "[", "]", "{", "}", "|", "~", "''", "__", "!!", "://"):
            text = text.replace(marks, _entities(marks))
        return _entities(text[0]) + text[1:] if text and text[0] in "*#:;=-'" else text


class Html(Markup):
    name = "HTML"

    def heading(self, level: int, text: str) -> str:
        return f"<h{level}>{esc(text)}</h{level}>"

    def paragraph(self, lead: str, text: str) -> str:
        return f"<p><b>{esc(lead)}:</b> {esc(text)}</p>" if lead else f"<p>{esc(text)}</p>"

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
        return table(head, rows)


MARKUPS = [Markdown(), Wikitext(), Html()]


def weapon_text(markup: Markup, pack: Pack, weapon: str) -> str:
    card = weapon_card(pack, weapon)
    blocks = [markup.heading(2, card["name"])]
    if card["tags"]:
        blocks.append(markup.paragraph("", ", ".join(card["tags"])))
    if card["figures"]:
        captions = [figure["caption"] for figure in card["figures"]]
        blocks.append(markup.table(captions, [[figure["text"] for figure in card["figures"]]]))
    blocks += [markup.statement(statement) for statement in card["statements"]]
    blocks += [markup.paragraph("", line) for line in card["notes"].split("\n") if line.strip()]
    return "\n\n".join(blocks) + "\n"


def rules_text(markup: Markup, pack: Pack) -> str:
    blocks = [markup.heading(2, pack.title)]
    for topic in reference(pack):
        blocks.append(markup.heading(3, topic["title"]))
        blocks += [markup.statement(statement) for statement in topic["statements"]]
    return "\n\n".join(blocks + [markup.paragraph("", pack.credit)]) + "\n"


def _entities(text: str) -> str:
    return "".join([f"&#{ord(mark)};" for mark in text])
