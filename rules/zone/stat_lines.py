"""Reads stat lines as Into the Odd's blogs write them: "Scavenger: 3hp, Pistol (d6)"."""

import re
from typing import TypedDict

from rules.errors import refusal
from rules.fields import DIE_SIDES

MOST_CHARACTERS = 10_000
MOST_WORDS_IN_ATTACK = 5

SCORES = {
    "str": "str", "strength": "str", "dex": "dex", "dexterity": "dex",
    "wil": "wil", "will": "wil", "willpower": "wil", "cha": "cha", "charisma": "cha",
    "hp": "hp", "armor": "armor", "armour": "armor",
}  # fmt: skip
TAGS = ("blast", "bulky", "ranged", "melee")
FILLER = ("damage", "dmg", "attack", "attacks", "weapon", "weapons")
BREAKS = (",", ".", ":", ";", "|", "/", "-", "=", "&", "and", "or")
LOOKALIKES = {
    "[": "(", "]": ")", "•": " | ", "·": " | ", "—": " - ", "–": " - ",
    "\xa0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "*": "", "_": " ", '"': "",
}  # fmt: skip
DIE = re.compile(r"^(\d*)d(\d+)(\+.*)?$")
SCORE_WITH_NUMBER = re.compile(r"^(\d*)([a-z]+)(\d*)$")


class Attack(TypedDict):
    name: str
    die: int
    tags: list[str]


class StatLine(TypedDict):
    """`unread` has each piece of the text that was not understood."""

    name: str
    scores: dict[str, int]
    attacks: list[Attack]
    unread: list[str]


def read_stat_lines(text: str) -> list[StatLine]:
    """Each foe in the text. A name may have a line to itself, and so may scores and attacks."""
    if len(text) > MOST_CHARACTERS:
        raise refusal("too-long", f"Paste at most {MOST_CHARACTERS:,} characters at a time.")
    foes: list[StatLine] = []
    prose: list[str] = []
    for line in [line for line in text.replace("\r", "\n").split("\n") if _words(line)]:
        found = _read_line(line)
        named = found["name"] and ("hp" in found["scores"] or len(found["scores"]) > 1)
        bare = not found["name"] and found["scores"]
        if bare and (prose or not foes or set(found["scores"]) & set(foes[-1]["scores"])):
            found["name"] = _joined(_words(prose.pop())) if prose else "Foe"
        elif not named:
            whole = not found["name"] and not (found["unread"] and not bare)
            if foes and whole and not prose:
                _continue(foes[-1], found)
            else:
                prose.append(line.strip())
            continue
        foes.append(found)
        foes[max(0, len(foes) - 2)]["unread"] += prose
        prose = []
    if not foes:
        example = "Scavenger: 3hp, STR 12, Pistol (d6)"
        raise refusal("no-stat-line", f"No HP or scores were found. Write it like “{example}”.")
    foes[-1]["unread"] += prose
    return foes


def _continue(foe: StatLine, more: StatLine) -> None:
    foe["scores"].update(more["scores"])
    foe["attacks"] += more["attacks"]
    foe["unread"] += more["unread"]


def _words(line: str) -> list[str]:
    """Punctuation is a word of its own, and so is each half of "9hp"."""
    for mark, plain in LOOKALIKES.items():
        line = line.replace(mark, plain)
    for mark in "(),:;|/=":
        line = line.replace(mark, f" {mark} ")
    words: list[str] = []
    for word in (line.lstrip("#> \t") + " ").replace(".\t", ". ").replace(". ", " . ").split():
        joined = SCORE_WITH_NUMBER.match(word.lower())
        if joined and joined.group(2) in SCORES and (joined.group(1) or joined.group(3)):
            words += [","] + [joined.group(at) for at in (1, 2, 3) if joined.group(at)] + [","]
        else:
            words.append(word)
    return _trimmed(words)


def _trimmed(words: list[str]) -> list[str]:
    kept = [at for at, word in enumerate(words) if word.lower() not in BREAKS]
    return words[kept[0] : kept[-1] + 1] if kept else []


def _joined(words: list[str]) -> str:
    text = " ".join(_trimmed(words)).replace("( ", "(")
    for mark in ",.:;)":
        text = text.replace(f" {mark}", mark)
    return text


def _is_number(word: str) -> bool:
    return 0 < len(word) < 7 and not word.strip("0123456789")


def _score_at(words: list[str], at: int) -> tuple[str, int, int] | None:
    """The score that starts at a word: its key, its value and how many words it takes."""
    first, second, third = [word.lower() for word in (words[at : at + 3] + ["", "", ""])[:3]]
    if first in SCORES and _is_number(second):
        return SCORES[first], int(second), 2
    if first in SCORES and second in (":", "=", "-") and _is_number(third):
        return SCORES[first], int(third), 3
    if _is_number(first) and second in SCORES:
        return SCORES[second], int(first), 2
    return None


def _read_line(line: str) -> StatLine:
    found = StatLine(name="", scores={}, attacks=[], unread=[])
    words = _words(line)
    start = _end_of_name(words)
    if start is not None:
        name = words[:start]
        if name.count("(") > name.count(")"):  # as in "Bandit (4hp, knife d6)"
            opening = max(at for at, word in enumerate(name) if word == "(")
            name, words = words[:opening], words[:-1] if words[-1] == ")" else words
        found["name"] = _joined(name)
        words = words[start:]
    for phrase in _phrases(words):
        _read_phrase(phrase, found)
    return found


def _end_of_name(words: list[str]) -> int | None:
    """The name is all that comes before the first score, or before a colon ahead of it."""
    start = next((at for at in range(len(words)) if _score_at(words, at)), None)
    if start is None:
        return None
    if any(DIE.match(word.lower()) for word in words[:start]):
        return next((at for at in range(start) if words[at] in BREAKS[:7]), 0)
    # In "Bandit 2 STR 10 DEX 12", a number is left over unless the 2 is part of the name.
    end = start
    while _is_number(words[start]) and _score_at(words, end) and _is_number(words[end]):
        end += 2
    left_over = end > start > 0 and end < len(words) and _is_number(words[end])
    return start + 1 if left_over else start


def _phrases(words: list[str]) -> list[list[str]]:
    """The words, split at each break outside brackets, and around each score."""
    phrases: list[list[str]] = [[]]
    at, depth = 0, 0
    while at < len(words):
        word, score = words[at], None if depth else _score_at(words, at)
        if score:
            phrases += [words[at : at + score[2]], []]
        elif word.lower() in BREAKS and not depth:
            if not (word == ":" and DIE.match("".join(words[at + 1 : at + 2]).lower())):
                phrases.append([])
        else:
            phrases[-1].append(word)
            depth = max(0, depth + {"(": 1, ")": -1}.get(word, 0))
            if word == ")" and not depth:
                phrases.append([])
        at += score[2] if score else 1
    return [phrase for phrase in phrases if phrase]


def _read_phrase(words: list[str], found: StatLine) -> None:
    """A score, an attack such as "knife (d6)" or "D8 Crush", or "Plated Hide (Armour 2)"."""
    opening = words.index("(") if "(" in words else len(words)
    name: list[str] = []
    extra: list[str] = []
    dice: list[str] = []
    tags: list[str] = []
    scores = []
    at = 0
    while at < len(words):
        word, score = words[at].lower(), _score_at(words, at)
        if score:
            scores.append(score)
        elif DIE.match(word):
            dice.append(word)
        elif word in TAGS and (dice or at > opening):
            tags.append(word)
        elif word not in FILLER + BREAKS + ("(", ")"):
            (name if at < opening else extra).append(words[at])
        at += score[2] if score else 1

    sides = [sides for sides in DIE_SIDES if dice[:1] in ([f"d{sides}"], [f"1d{sides}"])]
    if dice and dice[0].count("+") and not sides:  # Of "d6+d6" or "d6+1", the first die counts.
        extra.insert(0, dice[0][dice[0].index("+") :])
        sides = [sides for sides in DIE_SIDES if dice[0].startswith((f"d{sides}+", f"1d{sides}+"))]
    if sides and not scores and len(name) <= MOST_WORDS_IN_ATTACK:
        attack = Attack(name=" ".join(name) or "Attack", die=sides[0], tags=tags)
        found["attacks"].append(attack)
        if extra or dice[1:]:
            found["unread"].append(f"{attack['name']}: {' '.join(dice[1:] + extra)}")
    elif len(scores) == 1 and not dice and _fits(scores[0][0], name, found):
        found["scores"][scores[0][0]] = scores[0][1]
        found["unread"] += [" ".join(extra)] if extra else []
    elif name or extra or dice or tags or scores:
        found["unread"].append(_joined(words))


def _fits(key: str, name: list[str], found: StatLine) -> bool:
    """A score is given once. Only armor comes with a name."""
    return key not in found["scores"] and (key == "armor" or not name)
