"""Roll20's chat cards, and a result as one."""

from rules.records import Report
from rules.telling import headline_text, line_text

# Roll20 decodes HTML entities on its way to running a macro, so escaping would not hold.
# Each mark that it acts on becomes a look-alike instead.
LOOK_ALIKES = dict(zip("[]{}|#*`=", "()()¦＃∗'＝"))
BREAKS = "\x85\u2028\u2029"


def plain(text: str) -> str:
    """Text in which Roll20 finds no roll, query, macro, link or second line."""
    if ";" in text:
        text = text.replace("&", "＆")
    return "".join([" " if c < " " or c in BREAKS else LOOK_ALIKES.get(c, c) for c in text])


def card(title: str, rows: list[tuple[str, str]]) -> str:
    """One line of chat, in the template that every game has. The rows' values are Roll20's code."""
    fields = ["{{" + f"{plain(key)}={code}" + "}}" for key, code in [("name", plain(title))] + rows]
    return "&{template:default} " + " ".join(fields)


def chat(result: Report) -> str:
    # The full stop keeps the order: Roll20's card would list whole numbers first.
    rows = [(f"{at + 1}.", plain(line_text(line))) for at, line in enumerate(result["lines"])]
    return card(headline_text(result), [("Dice", "Rolled outside Roll20, with Pointman")] + rows)
