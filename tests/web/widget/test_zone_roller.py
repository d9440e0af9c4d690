import pytest

import rules
from rules.builtin import builtin_pack
from rules.zone.duel import read_duel
from tests.web.user import User


@pytest.fixture
def user():
    """Two HP dice, 5 and 3, in basic cover, with every die the table's own."""
    return User().press("The Zone").dice("My own dice", "Foes").press("Roll HP").give("5 3")


def lying(user):
    return user.region("reach").all(css_class="hp-dice")[0].text


def buttons(user):
    return [one.label for one in user.controls("reach") if one.kind == "button"]


@pytest.mark.parametrize("weapon", builtin_pack("zone").weapons, ids=lambda weapon: weapon.id)
def test_every_weapon_fires_as_the_rules_do(weapon):
    user = User().press("The Zone").pick("Weapon", weapon.name).dice("From a seed").press("Fire")
    request = {"game": "zone", "weapon": weapon.id, "range": "close", "seed": 1}
    reply = rules.roll(request | {"target": {"cover": "basic", "scars": 1}})
    assert user.log() == [f"{reply['headline']} seeded dice"]
    assert ("Ammo roll" in buttons(user)) == weapon.is_gun()


def test_it_follows_one_target_through_a_run_and_a_re_roll(user):
    assert lying(user.press("Fire").give(2)).startswith("5 1 ")
    assert "Re-roll an HP die" not in buttons(user)
    user.press("Run to: Good cover").give(11, "1 2")
    assert user.log()[0].startswith("Caught moving. The target takes 2: 4 HP left.")
    assert user.picked("Target's cover") == "Good cover"
    assert lying(user.press("Re-roll an HP die").give(8)).startswith("8 ")
    assert "Re-roll an HP die" not in buttons(user)
    user.pick("Target's armor", "ExoSuit").press("Armor roll").give(2)
    assert lying(user) == "8 STR 10 · Armor 1 · Scars 1"
    assert lying(user.pick("Target's armor", "ExoSuit").reload()) == "8 STR 10 · Armor 2 · Scars 1"


def test_a_fresh_target_steps_up_when_one_falls(user):
    user.pick("Weapon", "RPG").press("Fire").give(12, 20)
    assert "down: Critical Damage" in user.text("result")
    assert "At a fresh target" in user.text("trigger")
    told = "The target takes 1: 11 HP left. That was a fresh target."
    assert user.press("Fire").give("6 6", 1).log()[0].startswith(told)
    assert user.text("result").startswith(told)


def test_the_present_cover_changes_nothing_and_another_can_be_undone(user):
    assert user.picked("Target's cover") == "Basic cover"
    assert lying(user.pick("Target's cover", "Basic cover")).startswith("5 3 ")
    user.press("Run to: Good cover").give(1).pick("Target's cover", "Good cover")
    assert lying(user).startswith("5 3 ")
    for group, label in [("Target's cover", "Basic cover"), ("Target's Scars", "2")]:
        assert lying(user.pick(group, label)).startswith("? ?")
        user.pick("Range", "Far").press("Undo")
        assert lying(user).startswith("5 3 ")
        assert (user.picked("Target's cover"), user.picked("Range")) == ("Good cover", "Far")


def test_undo_leaves_the_picks(user):
    user.press("Fire").give(2).pick("Weapon", "H&K MP5").pick("Target's armor", "ExoSuit")
    assert lying(user.press("Undo")) == "5 3 STR 10 · Armor 2 · Scars 1"
    assert user.picked("Weapon") == "H&K MP5"


def test_each_gun_keeps_its_own_ammo(user):
    user.press("Ammo roll").give(2).press("Fire").give(1)
    assert "shot" not in user.pick("Weapon", "H&K MP5").text("trigger")
    assert "1 shot left" in user.pick("Weapon", "AK-74").reload().text("trigger")
    assert user.press("Fire").give(1).press("Fire").notice().startswith("The AK-74 is empty")
    assert "empty" not in user.press("Resupply").text("trigger")


@pytest.mark.parametrize(
    "disarm",
    [lambda user: user.press("Ammo roll").give(1), lambda user: user.pick("Weapon", "Dragunov")],
)
def test_a_run_from_an_empty_or_harmless_gun_is_free(user, disarm):
    assert "Nobody can fire on the way" in disarm(user).text("reach")
    user.press("Run to: Good cover")
    assert user.log()[0] == "The target makes it across: nobody can fire on them."
    assert lying(user).startswith("5 3 ")
    assert "Re-roll an HP die" in buttons(user)


def test_a_blast_has_a_row_for_everyone_in_it():
    user = User(preset={"weapon": "grenade", "picks": "bystanders:2,allies:1"}).press("Fire")
    assert "best of 2d12" in user.text("trigger")
    assert len(user.region("result").all(css_class="victims")[0].all("li")) == 3
    assert "Bystander" not in user.pick("Weapon", "Hand weapon").text("odds")


def test_the_first_releases_roller_keeps_its_target_and_its_ammo():
    request = {"game": "zone", "weapon": "mp5", "range": "far"}
    stalker = {"name": "The target", "hp": [2], "str": 7, "may_reroll": True, "wear": 1}
    duel = read_duel(builtin_pack("zone"), {"request": request, "stalker": stalker, "shots": 2})
    assert (duel.shots(), duel.stalker.hp, duel.stalker.str) == (2, [2], 7)
