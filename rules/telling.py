"""A record as plain text, for a terminal, a chat or the clipboard."""

from rules.records import Line, Report, Roll

LABELS = {"seeded": "seeded dice", "typed": "typed dice"}


def roll_text(roll: Roll) -> str:
    """Such as "3d8: 8+3, 2, 5"."""
    if "total" in roll:
        return f"{roll['number']}d{roll['sides']}: {roll['total'] or 'bust'} in all"
    faces = ", ".join("+".join(str(face) for face in die) for die in roll["dice"])
    return f"{len(roll['dice'])}d{roll['sides']}: {faces}"


def line_text(line: Line) -> str:
    dice = [roll for roll in line["rolls"] if roll["use"] != "card"]
    return line["text"] + "".join(f" [{roll_text(roll)}]" for roll in dice)


def headline_text(result: Report) -> str:
    label = LABELS.get(result["dice_from"])
    return f"{result['headline']} ({label})" if label else result["headline"]


def as_text(result: Report) -> str:
    return "\n".join([headline_text(result)] + [f"  {line_text(one)}" for one in result["lines"]])


def as_markdown(result: Report) -> str:
    lines = [f"  - {_literal(line_text(line))}" for line in result["lines"]]
    return "\n".join([f"- **{_literal(headline_text(result).strip())}**"] + lines)


def _literal(text: str) -> str:
    for mark in "\\`*_[]<>#|~&!@$":
        text = text.replace(mark, "\\" + mark)
    return text
