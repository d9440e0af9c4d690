import pytest

from rules.builtin import builtin_pack
from tests.web.campaign.referee import Referee


def at_foes(game, packs=()):
    return Referee(packs, game=game).press("Fights", "Prepare one for later")


@pytest.mark.parametrize(
    ("game", "name", "weapons"),
    [
        ("shotgun", "Walking dead", ["bite"]),
        ("shotgun", "Ganger", ["light-pistol", "club"]),
        ("zone", "Bandit", ["p99", "hand-weapon"]),
        ("zone", "Soldier", ["ak-74"]),
        ("zone", "Mutant", []),
    ],
)
def test_eight_stock_foes_come_numbered_with_their_own_weapons_in_one_step(game, name, weapons):
    referee = at_foes(game).pick("How many", "8").press(name)
    assert referee.names() == [f"{name} {number}" for number in range(1, 9)]
    assert all([one.weapon for one in foe.weapons] == weapons for foe in referee.fight.people)
    referee.send(["undo"])
    assert referee.names() == []


def test_a_packs_foes_are_offered_even_in_a_fight_begun_without_them():
    stock = builtin_pack("zone")
    gun = stock.weapons[0].but(id="obrez", name="Obrez", origin="custom")
    carried = stock.foes[0].weapons[0].but(weapon="obrez")
    foe = stock.foes[0].but(id="poacher", name="Poacher", weapons=[carried], origin="custom")
    own = stock.but(weapons=[*stock.weapons, gun], foes=[*stock.foes, foe])
    referee = at_foes("zone").reload([own]).press("+ Foes", "Poacher")
    assert referee.person("Poacher").weapons[0].described(referee.fight.pack).name == "Obrez"


def test_a_kept_foe_comes_back_unhurt_and_can_be_forgotten():
    referee = at_foes("shotgun").pick("How many", "2").press("Ganger")
    referee.edit(
        "Ganger 2", {"name": "Boss 2", "armor": 2, "wounds.guts": 3, "weapons.0.shells": 1}
    )
    for _ in range(2):
        referee.send(["dialog", "campaign.keep", referee.person("Boss 2").id])
        referee.press("Keep as a stock foe")
    referee = referee.reload().press("Fights", "Prepare one for later", "Boss")
    boss = referee.person("Boss")
    assert (boss.armor, boss.wounds.guts, boss.weapons[0].shells) == (2, 0, 6)
    referee.press("+ Foes", "Forget Boss", "Forget Boss")
    assert "Boss" not in referee.text("dialog")


def test_a_new_foe_is_made_from_the_form():
    referee = at_foes("zone").type("Name", "Sniper").choose("Weapon", "Dragunov")
    referee.pick("How many", "2").press("Add this foe", "+ Foes", "Sniper")
    assert referee.names() == ["Sniper 1", "Sniper 2", "Sniper"]


def test_a_pasted_stat_line_gives_a_foe_and_says_what_was_not_understood():
    referee = at_foes("zone").press("Add from the stat line")
    assert referee.notice() == "Paste a stat line into the box first."
    referee.type("Stat line", "Ghoul: 6hp, STR 14, bite (d8), <b>fears fire</b>")
    referee.press("Add from the stat line")
    assert "not understood" in referee.notice()
    assert "<b>fears fire" in referee.notice()
    ghoul = referee.reload().press("+ Foes", "Ghoul").person("Ghoul 2")
    assert (ghoul.fixed_hp, ghoul.str, ghoul.weapons[0].own.die) == (6, 14, 8)


def test_only_the_zone_takes_stat_lines():
    assert "stat line" not in at_foes("shotgun").text("dialog")


def test_not_keeping_a_foe_does_not_keep_a_friend_out_of_the_party():
    referee = at_foes("shotgun").tick("Keep as a stock foe").press("Friends")
    referee.type("Name", "Ada").press("Add this character", "Close")
    assert referee.next_fight().names() == ["Ada"]


def test_foes_can_arrive_hidden():
    referee = at_foes("zone").pick("How many", "2").tick("Hidden from players").press("Bandit")
    referee.press("+ Foes", "Soldier")
    assert [one.hidden for one in referee.fight.people] == [True, True, False]
