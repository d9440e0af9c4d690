"""Some roll their own dice, and Pointman rolls the rest."""

import pytest

from rules import RuleError
from rules.dice import Seeded, Throw
from rules.fight import act
from rules.own_dice import Answered, NeedsRoll, corrected, showing, totalling, with_aces
from tests.rules.table import Table, carries, piece

FIRE = {"do": "fire", "shooter": "ann", "target": "foe"}
SKILL = Throw(2, 8, "the attack", "ann", "highest", aces=True)


def take(*given):
    fight = Table("shotgun", piece("ann", **carries("rifle", "2d8")), piece("foe", 4)).fight
    try:
        return act(fight, FIRE, Answered(given, ["ann"], Seeded(0)))[1]
    except NeedsRoll as need:
        return need


def test_totals_are_asked_for_in_order_and_the_foes_dice_are_not():
    given = []
    for total in (6, 7, 13, 4):
        given.append(totalling(take(*given).wanted, total))
    report = take(*given)
    assert report["headline"] == "Ann at Foe: Hit, lower guts, 2 wounds."
    assert (report["dice_from"], report["rows"][0]["left"]) == ("typed", "8 of 12 Wind")


def test_a_total_of_nothing_is_a_bust():
    assert take(totalling(SKILL, 0))["lines"][0]["id"] == "attack.bust"


def test_a_whole_pool_has_its_aces_asked_for_afterwards():
    pool = showing(SKILL, [8, 3])
    assert take(pool).aced == [0]
    assert take(with_aces(pool, SKILL, [2])).wanted.sides == 20


def test_correcting_a_face_drops_the_aces_that_followed_from_it():
    aced = with_aces(showing(SKILL, [8, 3]), SKILL, [2])
    assert corrected(aced, 0, 0, 4)["dice"] == [[4], [3]]


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        (lambda: showing(SKILL, [9, 1]), "impossible-face"),
        (lambda: showing(SKILL, [1]), "wrong-number-of-faces"),
        (lambda: totalling(Throw(1, 20, "where", "ann"), 21), "impossible-total"),
        (lambda: totalling(Throw(4, 8, "damage", "ann", aces=True), 3), "impossible-total"),
        (lambda: totalling(Throw(2, 6, "strays", "ann", "each"), 7), "impossible-total"),
    ],
)
def test_what_the_dice_cannot_show_is_refused(attempt, why):
    with pytest.raises(RuleError) as caught:
        attempt()
    assert caught.value.id == why
