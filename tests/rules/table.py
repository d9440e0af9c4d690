"""Playing with scripted dice. The faces must be used up exactly; `...` means the rest show 1."""

import pytest

import rules
from rules.builtin import builtin_pack
from rules.dice import OutOfFaces, Typed
from rules.fight import act, read_fight
from rules.packs import with_rulings

# A 3 on this skill die hits at any range, and has no raise within 30 yards.
SHOT = {"game": "shotgun", "weapon": "12-gauge", "yards": 8, "skill": "1d12"}
ATTACK = {"game": "zone", "weapon": "ak-74", "range": "close"}


def scripted(play, faces):
    known = [face for face in faces if face is not ...]
    while True:
        try:
            return play(known)
        except OutOfFaces:
            if ... not in faces:
                raise
            known.append(1)


def shot(*faces, **keys):
    return scripted(lambda dice: rules.roll(SHOT | keys | {"dice": dice}), faces)


def attack(*faces, **keys):
    return scripted(lambda dice: rules.roll(ATTACK | keys | {"dice": dice}), faces)


def rolls_of(report):
    return [roll for line in report["lines"] for roll in line["rolls"]]


def rolls(result, why=""):
    """The dice rolled for a purpose, such as ["5d6"]."""
    every = rolls_of(result)
    return [f"{len(roll['dice'])}d{roll['sides']}" for roll in every if why in roll["why"]]


def pick(data, *keys):
    return tuple(data[key] if isinstance(data, dict) else getattr(data, key) for key in keys)


def assert_within(reply, expected, at="reply"):
    """The reply holds all that is expected, with chances right to 1e-9."""
    if isinstance(expected, dict):
        for key in expected:
            assert_within(reply[key], expected[key], f"{at}.{key}")
    elif isinstance(expected, list):
        for index, (ours, theirs) in enumerate(zip(reply, expected, strict=True)):
            assert_within(ours, theirs, f"{at}[{index}]")
    elif isinstance(expected, float):
        assert reply == pytest.approx(expected, abs=1e-9, rel=0), at
    else:
        assert (reply, isinstance(reply, bool)) == (expected, isinstance(expected, bool)), at


def piece(name, x=0, y=0, **keys):
    return {"id": name, "name": name.title(), "x": x, "y": y} | keys


def carries(weapon, skill="1d12", **keys):
    """The keys of a Deadlands character with one weapon."""
    return {"weapons": [{"weapon": weapon, "skill": skill} | keys]}


def is_hit(report):
    return report["summary"][0]["id"] == "hit"


def victims(report):
    return [row["id"] for row in report["rows"]]


def effects(report, at=0):
    return [effect["text"] for effect in report["rows"][at]["effects"]]


class Table:
    """A fight in play. `table["zombie"]` is that piece as it is now."""

    def __init__(self, game, *people, things=(), **rulings):
        pack = with_rulings(builtin_pack(game), rulings)
        pieces = {"people": list(people), "things": list(things)}
        self.fight = read_fight({"version": 2, "game": game, "pack": pack} | pieces)

    def __getitem__(self, name):
        return next(one for one in self.fight.pieces() if one.id == name)

    def do(self, name, *faces, **keys):
        self.fight, result = scripted(
            lambda dice: act(self.fight, {"do": name} | keys, Typed(dice)), faces
        )
        assert read_fight(self.fight.model_dump()) == self.fight
        return result

    def edit(self, name, *faces, **changes):
        return self.do("edit", *faces, id=name, set=changes)

    def refuses(self, why, name, *faces, **keys):
        with pytest.raises(rules.RuleError, match=why):
            self.do(name, *faces, **keys)
