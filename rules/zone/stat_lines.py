"""Reads stat lines as Into the Odd's blogs write them: "Scavenger: 3hp, Pistol (d6)"."""

import re
from typing import TypedDict

from rules.errors import refusal
from rules.fields import DIE_SIDES
from rules.zone.stat_words import BREAKS, SCORES, is_number, score_at, text_of, words_of

MOST_CHARACTERS = 10_000
MOST_WORDS_IN_NAME = 5

TAGS = ("blast", "bulky", "ranged", "melee")
FILLER = ("damage", "dmg", "attack", "attacks", "weapon", "weapons")
EFFECTS = ("lose", "loses", "take", "takes", "heals", "save", "rounds", "turns", "appearing")
DIE = re.compile(r"^(\d*)d(\d+)(\+.*)?$")
LIST_MARK = re.compile(r"^ *\d+[.)] ")
RUNS_ON = ("a", "an", "per", "each", "every", "when", "if", "on", "for")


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
    for line in _lines(text):
        found = _read_line(line)
        bare = not found["name"] and found["scores"]
        if bare and (prose or not foes or set(found["scores"]) & set(foes[-1]["scores"])):
            found["name"] = _take_title(prose)
        elif not _is_foe(found, line):
            if foes and not (found["name"] or prose) and (bare or _only_attacks(found)):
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


def _lines(text: str) -> list[str]:
    """Foes that share a line, as the sentences of a paragraph, each get their own."""
    lines: list[list[str]] = []
    for line in text.replace("\r", "\n").split("\n"):
        lines.append([])
        has_hp = after_title = False
        for piece in LIST_MARK.sub("", line).split(". "):
            found = _read_line(piece)
            gives_hp = "hp" in found["scores"]
            if has_hp and gives_hp and _is_foe(found, piece):
                lines.append([])
            elif has_hp and gives_hp and after_title and not found["name"]:
                lines.append([lines[-1].pop()])
            lines[-1].append(piece)
            has_hp, after_title = has_hp or gives_hp, not (found["scores"] or found["attacks"])
    return [line for line in [". ".join(pieces) for pieces in lines] if words_of(line)]


def _is_foe(found: StatLine, line: str) -> bool:
    """As "Heals 1 HP a round" is not."""
    if not found["name"] or len(found["scores"]) + len(found["attacks"]) > 1:
        return bool(found["name"])
    words = words_of(line.lower()) + [""]
    return "hp" in found["scores"] and words[words.index("hp") + 1] not in RUNS_ON


def _only_attacks(found: StatLine) -> bool:
    """Some of what is in an attack's brackets may still be unread."""
    names = [attack["name"] for attack in found["attacks"]]
    return all(":" in piece and piece.split(":")[0] in names for piece in found["unread"])


def _take_title(prose: list[str]) -> str:
    """The last line that isn't a sentence, since a description may follow the name."""
    if not prose:
        return "Foe"
    short = [at for at, line in enumerate(prose) if len(line.split()) <= MOST_WORDS_IN_NAME]
    titles = [at for at in short if not prose[at].endswith(".")] or short or [-1]
    return text_of(words_of(prose.pop(titles[-1])))


def _continue(foe: StatLine, more: StatLine) -> None:
    foe["scores"].update(more["scores"])
    foe["attacks"] += more["attacks"]
    foe["unread"] += more["unread"]


def _read_line(line: str) -> StatLine:
    found = StatLine(name="", scores={}, attacks=[], unread=[])
    words = words_of(line)
    start = _end_of_name(words)
    if start is not None:
        name = words[:start]
        if name.count("(") > name.count(")"):  # as in "Bandit (4hp, knife d6)"
            opening = max(at for at, word in enumerate(name) if word == "(")
            name, words = words[:opening], words[:-1] if words[-1] == ")" else words
        found["name"] = text_of(name)
        words = words[start:]
    for phrase in _phrases(words):
        _read_phrase(phrase, found)
    return found


def _end_of_name(words: list[str]) -> int | None:
    """The name is all that comes before the first score, or before a colon ahead of it."""
    start = next((at for at in range(len(words)) if score_at(words, at)), None)
    if start is None:
        return None
    if any(DIE.match(word.lower()) for word in words[:start]):
        return next((at for at in range(start) if words[at] in BREAKS[:7]), 0)
    # In "Bandit 2 STR 10 DEX 12", a number is left over unless the 2 is part of the name.
    end = start
    while is_number(words[start]) and score_at(words, end) and is_number(words[end]):
        end += 2
    left_over = end > start > 0 and end < len(words) and is_number(words[end])
    return start + 1 if left_over else start


def _phrases(words: list[str]) -> list[list[str]]:
    """The words, split at each break outside brackets, and around each score."""
    phrases: list[list[str]] = [[]]
    at, depth = 0, 0
    while at < len(words):
        word, score = words[at], None if depth else score_at(words, at)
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
        word, score = words[at].lower(), score_at(words, at)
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
    if sides and not scores and _names_an_attack(name):
        attack = Attack(name=" ".join(name) or "Attack", die=sides[0], tags=tags)
        found["attacks"].append(attack)
        if extra or dice[1:]:
            found["unread"].append(f"{attack['name']}: {' '.join(dice[1:] + extra)}")
    elif len(scores) == 1 and not dice and _fits(scores[0][0], name, found):
        found["scores"][scores[0][0]] = scores[0][1]
        found["unread"] += [" ".join(extra)] if extra else []
    elif name or extra or dice or tags or scores:
        found["unread"].append(text_of(words))


def _names_an_attack(name: list[str]) -> bool:
    """As "target loses d4 DEX" does not."""
    lowered = [word.lower() for word in name]
    is_effect = any(word in SCORES for word in lowered[-1:]) or set(lowered) & set(EFFECTS)
    return len(name) <= MOST_WORDS_IN_NAME and not is_effect


def _fits(key: str, name: list[str], found: StatLine) -> bool:
    """A score is given once. Only armor comes with a name."""
    return key not in found["scores"] and (key == "armor" or not name)
