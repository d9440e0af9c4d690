"""Rewrites the generated part of docs/rules.md: `python -m tests.rules.rules_page`."""

import json
import re
from pathlib import Path

from rules.builtin import builtin_pack
from rules.games import every_game
from rules.packs.rulings import rulings
from rules.reference import reference
from rules.statements import whole_text

PAGE = Path(__file__).parents[2] / "docs/rules.md"
MARK = "<!-- The rest comes from the packs. To rewrite it: python -m tests.rules.rules_page -->\n"


def table(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def topic_blocks(topic):
    blocks = [f"### {topic['title']}"]
    for entry in topic["statements"]:
        origins = f"*[{', '.join(entry['origins'])}]*"
        if "table" in entry:
            blocks += [table(entry["table"]["head"], entry["table"]["rows"]), f"Table: {origins}"]
            continue
        ruling = f" (ruling `{entry['ruling']}`)" if "ruling" in entry else ""
        # A sentence that starts with its step's number must not open a list inside this one.
        text = re.sub(r"^(\d+)\.", r"\1\\.", whole_text(entry))
        earlier = f"{blocks.pop()}\n" if blocks[-1].startswith("- ") else ""
        blocks.append(f"{earlier}- {text}{ruling} {origins}")
    return blocks


def ruling_rows(ruling):
    def spelt(value):
        return f"`{json.dumps(value).strip(chr(34))}`"

    first, last = ruling["choices"][0], ruling["choices"][-1]
    rows = [[f"`{ruling['key']}`", f"{spelt(ruling['value'])} (default)", ruling["text"]]]
    if type(ruling["value"]) is int:
        return [*rows, ["", f"{spelt(first['value'])} to {spelt(last['value'])}", "Likewise."]]
    others = [choice for choice in ruling["choices"] if choice["value"] != ruling["value"]]
    return rows + [["", spelt(choice["value"]), choice["text"]] for choice in others]


def page():
    blocks = []
    for pack in [builtin_pack(game.id) for game in every_game()]:
        blocks += [f"## {pack.title}", pack.credit]
        blocks += [block for topic in reference(pack) for block in topic_blocks(topic)]
        rows = [row for ruling in rulings(pack) for row in ruling_rows(ruling)]
        blocks += [f"### Rulings for {pack.title}", table(["Ruling", "Choice", "Effect"], rows)]
    head = PAGE.read_text("utf-8").partition(MARK)[0]
    return head + MARK + "\n" + "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
