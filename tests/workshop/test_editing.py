"""The workshop's forms, on CPython."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.builtin import builtin_pack
from rules.packs import ids
from tests.workshop.referee import Referee, with_obrez

BUILT_IN = builtin_pack("shotgun")


def test_a_new_gun_starts_like_the_one_in_hand_and_its_id_follows_its_name():
    gun = with_obrez().pick("Damage die", "d10").pack.weapons[-1]
    assert (gun.id, gun.pellets, gun.die, gun.origin) == ("obrez", 10, 10, "custom")


def test_a_gun_renamed_later_keeps_the_id_that_links_and_characters_know():
    referee = with_obrez().press("Rifle", "Обрез").type("Name", "Old Painless")
    assert (referee.pack.weapons[-1].id, referee.pack.weapons[-1].name) == ("obrez", "Old Painless")


def test_ranged_melee_and_hand_weapons():
    referee = with_obrez().type("Notes", "Loud").pick("Kind", "Ranged")
    referee.type("Damage", "4D10 + 1").type("Range increment", 25).tick("Automatic")
    gun = referee.pack.weapons[-1]
    assert (gun.kind, gun.damage, gun.increment, gun.automatic) == ("ranged", "4d10+1", 25, True)
    assert (gun.pellets, gun.notes) == (None, "Loud")
    assert "4d10+1" in referee.card()
    referee.pick("Kind", "Melee").type("Damage", "str+d8").type("Defense", 2)
    blade = referee.reload().pack.weapons[-1]
    assert (blade.kind, blade.damage, blade.defense, blade.capacity) == (
        "melee",
        "STR+1d8",
        2,
        None,
    )
    spade = referee.press("The Zone").add("AK-74", "Spade").tick("Hand weapon").pack.weapons[-1]
    assert (spade.hand, spade.die, referee.refusals()) == (True, 8, [])


def test_a_stock_foe_with_the_referees_own_gun():
    referee = with_obrez().press("Stock foes").add("Wild dog", "Poacher", "stock foe")
    referee.choose("Weapon", "Обрез").type("Skill", "4d6").type("Vigor", "3d8")
    foe = referee.reload().pack.foes[-1]
    assert (foe.id, foe.vigor) == ("poacher", "3d8")
    assert [(one.weapon, one.skill) for one in foe.weapons] == [("obrez", "4d6")]
    assert re.search("Poacher.*Обрез 4d6", referee.card())
    assert "Wind now" not in referee.text("editor")

    referee.type("Skill", "4d7")
    assert "must be dice such as 3d8" in referee.refusals()[0]
    referee.type("Skill", "4d8").press("Weapons", "Обрез", "Remove")
    assert referee.reload().pack.foes[-1].weapons == []


def test_a_foe_gets_a_hidden_weapon_back_with_it():
    referee = Referee().press("Stock foes").add("Ganger", "Boss", "stock foe")
    referee.press("Weapons", "Club", "Hide")
    assert [one.weapon for one in referee.pack.foes[-1].weapons] == ["light-pistol"]
    referee = referee.reload().press("Club", "Bring it back")
    assert [one.weapon for one in referee.pack.foes[-1].weapons] == ["light-pistol", "club"]


def test_a_second_gun_cant_take_the_first_ones_name():
    referee = with_obrez().add("Обрез", "обрез")
    assert referee.refusals() == ["Not used: there is already one called “обрез”"]
    referee.type("Name", "12 Gauge").pick("Damage die", "d4").type("Name", "12 Gauge Jr")
    assert referee.pack.weapons[:-2] == BUILT_IN.weapons
    assert (ids(referee.pack.weapons)[-2:], referee.refusals()) == (["obrez", "12-gauge-jr"], [])


def test_a_new_load_has_none_of_buckshots_words():
    load = Referee().press("Loads").add("BB", "Nails", "load").pack.loads[-1]
    assert (load.bonus_per_die, load.pieces, load.homemade) == (2, "", [])


def test_a_refused_value_stays_on_the_form_and_holds_up_downloads():
    referee = with_obrez().type("Pellets", 99).type("Notes", "Loud").reload()
    referee.press("Downloads", "Pack file")
    assert (referee.pack.weapons[-1].pellets, referee.pack.weapons[-1].notes) == (10, "Loud")
    assert (referee.download, referee.value("Pellets")) == (None, "99")
    assert referee.refusals() == ["Not used: must be a whole number from 1 to 50"]


@pytest.mark.parametrize("like", ["12-gauge", "Rifle"])
def test_clearing_any_box_gives_a_reason_or_a_pack_that_is_kept(like):
    for box in with_obrez().add(like, "Mine").controls("editor"):
        if box.kind in ("number", "text"):
            referee = (
                Referee().add(like, "Mine").type(box.label, None if box.kind == "number" else "")
            )
            needed = ("Name", "Pellets", "Damage", "Armor-piercing")
            assert bool(referee.refusals()) == (box.label in needed)
            assert referee.reload().workshop.drafts == referee.workshop.drafts


def test_keys_that_only_pass_together():
    referee = Referee().press("Chokes").add("No choke", "Dial", "choke")
    (why,) = referee.type("To hit, by range step", "").refusals()
    assert "needs either to-hit bonuses, or the chokes" in why
    referee.type("Sure pellets", 1).tick("Full choke")
    choke = referee.pack.chokes[-1]
    assert (referee.refusals(), choke.settings, choke.sure_pellets) == ([], ["full"], 1)


def test_hiding_keeps_a_guns_edits_even_over_a_reload():
    referee = Referee().type("Shots", 9).press("Hide")
    assert "10-gauge" not in ids(referee.pack.weapons)
    referee = referee.reload().press("Bring it back")
    assert referee.pack.weapons[0].capacity == 9
    assert referee.press("Reset").pack == BUILT_IN


def test_what_another_entry_needs_has_to_stay():
    referee = Referee().press("Chokes", "Full choke", "Hide")
    assert referee.notice().startswith("Full choke has to stay: “Adjustable” needs it.")
    assert referee.pack == BUILT_IN


@pytest.mark.parametrize("button", ["Add weapon", "Remove", "Hide"])
def test_a_press_that_arrives_twice_counts_once(button):
    referee = with_obrez().add("Rifle", "Sharps").press("Knife" if button == "Hide" else "Обрез")
    message = referee.control(button, "button").message
    once = referee.send(message).pack
    assert referee.send(message).pack == once


def test_undo_takes_back_a_whole_field_at_a_time():
    referee = (
        with_obrez().type("Name", "Обрез 2").press("Downloads", "Start this game over", "Undo")
    )
    assert referee.pack.weapons[-1].name == "Обрез 2"
    assert referee.press("Undo").pack.weapons[-1].name == "New weapon"


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (lambda referee: referee.type("Notes", "Kicks like a mule"), "Kicks like a mule"),
        (lambda referee: referee.type("Campaign title", "Red Mesa"), "Red Mesa"),
        (lambda referee: referee.press("Rulings").pick("Pellet die", "Always d10"), "d10"),
        (lambda referee: referee.press("Downloads"), "One shot"),
    ],
)
def test_the_preview_is_the_card_for_what_is_in_hand(step, text):
    assert text in step(with_obrez().type("Name", "Cover")).card()


@pytest.mark.parametrize("game", ["Shotguns", "The Zone"])
def test_every_list_can_be_added_to_and_its_card_shows_the_new_entry(game):
    referee = Referee().press(game)
    for tab in [one.label for one in referee.controls("tabs")][:-2]:
        add = referee.press(tab).region("editor").all("button", "add")[0]
        referee.send(referee.region("editor").all("button", "tile")[1].message)
        referee.send(add.message).type("Name", "Zebra")
        assert "zebra" in referee.card().lower(), tab


def test_a_character_that_no_font_has_is_named_beside_the_card():
    preview = with_obrez().type("Name", "Colt ப").workshop.preview()
    assert preview.pdf
    assert "No font has “ப”" in preview.notices[0]


def test_a_referees_text_stays_text():
    name = "<img src=x onerror=alert(1)>\"'"
    referee = with_obrez().type("Name", name).type("Notes", f"</textarea>{name}")
    referee.type("Campaign title", name).open((f"{name}.csv", f"Name,Pellets,{name}\n12-gauge,9,1"))
    for tab in ("Weapons", "Stock foes", "Downloads"):
        assert "<img" not in "".join(referee.browser.regions.values())
        referee.press(tab)


TYPED = ["", "3", "999", "1, 2", "Full", "Обрез", "2d6", "Rifle"]
PROGRAMMERS_WORDS = re.compile(r"\w_\w|--\w|\b(None|null|True|False)\b")


@settings(max_examples=12)
@given(st.data())
def test_any_clicks_and_typing_are_answered_plainly_and_survive_a_reload(data):
    referee = Referee()
    for _ in range(25):
        by_kind = {}
        for control in referee.controls():
            by_kind.setdefault((control.message[0], control.kind), []).append(control)
        kinds = sorted(one for one in by_kind if one[0] not in ("pdf", "publish", "single_file"))
        control = data.draw(st.sampled_from(by_kind[data.draw(st.sampled_from(kinds))]))
        values = {
            "checkbox": [True, False],
            "number": [None, "?", 0, 3, 2.5, 999],
            "select": [json.loads(option["value"]) for option in control.all("option")],
        }.get(control.kind, TYPED)
        given_value = (
            [] if control.kind in ("button", "radio") else [data.draw(st.sampled_from(values))]
        )
        referee.send(control.message + given_value)
        assert not PROGRAMMERS_WORDS.search(" ".join([referee.notice(), *referee.refusals()]))
    again = referee.reload().workshop
    assert again.unread is None
    for game, draft in referee.workshop.drafts.items():
        assert again.drafts[game].pack == draft.pack or draft.refused
