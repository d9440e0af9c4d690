import math
from collections import Counter
from hashlib import sha256

import pytest

import rules
from rules.dice import Dice, OutOfFaces, Seeded
from tests.rules.table import SHOT, shot

# A pellet die may have any number of sides up to a shell's 50 pellets.
SIZES = range(2, 51)


class EveryByte(Dice):
    def __init__(self):
        super().__init__()
        self.blocks = [bytes([0]), bytes(range(256))]

    def more_bytes(self):
        return self.blocks.pop()


def is_even(counts, cells):
    """Chi-squared, within five standard deviations by the Wilson-Hilferty approximation."""
    expected, freedom = counts.total() / cells, cells - 1
    statistic = sum((seen - expected) ** 2 / expected for seen in counts.values())
    variance = 2 / (9 * freedom)
    limit = freedom * (1 - variance + 5 * math.sqrt(variance)) ** 3
    return len(counts) == cells and statistic < limit


@pytest.mark.parametrize("sides", SIZES)
def test_every_face_comes_from_as_many_bytes_as_any_other(sides):
    dice, each = EveryByte(), 256 // sides
    faces = Counter(dice.face(sides, "") for _ in range(each * sides))
    assert faces == dict.fromkeys(range(1, sides + 1), each)
    assert (dice.unread, len(dice.blocks)) == ([], 1)


@pytest.mark.parametrize("sides", SIZES)
def test_seeded_dice_are_fair(sides):
    dice = Seeded(sides)
    assert is_even(Counter(dice.face(sides, "") for _ in range(10_000)), sides)


def test_neighbouring_faces_and_neighbouring_seeds_are_unrelated():
    dice = Seeded(0)
    assert is_even(Counter((dice.face(6, ""), dice.face(6, "")) for _ in range(10_000)), 36)
    firsts = [Seeded(seed).face(6, "") for seed in range(10_000)]
    assert is_even(Counter(zip(firsts[::2], firsts[1::2])), 36)


def test_a_seed_is_read_as_the_manual_says():
    stream = sha256(b"7:1").digest()[::-1] + sha256(b"7:2").digest()[::-1]
    expected, dice = [byte % 20 + 1 for byte in stream if byte < 240], Seeded(7)
    assert [dice.face(20, "") for _ in expected] == expected


def test_unseeded_dice_come_from_the_secure_generator(monkeypatch):
    monkeypatch.setattr("rules.dice.token_bytes", lambda size: bytes([2]) * size)
    assert rules.roll(SHOT) == shot(*[3] * 10) | {"dice_from": "random"}


def test_a_result_says_where_its_dice_came_from():
    assert rules.roll(SHOT | {"seed": 0})["dice_from"] == "seeded"
    assert (shot(1)["dice_from"], shot(yards=99)["dice_from"]) == ("typed", "none")


def test_running_out_of_typed_faces_names_the_next_die():
    with pytest.raises(OutOfFaces, match="d10 for pellets on the target"):
        shot(3)
