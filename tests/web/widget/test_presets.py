import pytest

from tests.web.user import User

ZONE = {"weapon": "mp5", "picks": "target.cover:good,target.scars:2"}
BACK = "Back to this page's set-up"


def framed(preset, **options):
    return User(preset=preset, page=True, listening=True, **options)


def test_a_preset_sets_the_game_the_picks_and_the_rulings():
    picks = "yards:15,load:birdshot,bystanders:2,target.cover:low-wall"
    user = User(preset={"weapon": "20-gauge", "picks": picks, "rulings": "range_penalty:false"})
    assert "3d8 +2 vs 5 · 4d4 Wind" in user.text("trigger")
    assert user.picked("Target's cover") == "Low wall"
    assert "Into the Zone" in User(preset={"weapon": "mp5"}).text("bar")


@pytest.mark.parametrize(
    ("preset", "said"),
    [
        ({"weapon": "bazooka"}, "the choices are 10-gauge, 12-gauge"),
        ({"game": "chess"}, "game: must be shotgun or zone"),
        ({"view": "map"}, "view: must be roller, board, plain or card"),
        ({"picks": "yards"}, "picks: write each as name:value"),
        ({"picks": "target:3"}, "target: must be"),
        ({"picks": "bystanders.7.size:3"}, "bystanders: has no item 7"),
        ({"game": "zone", "picks": "allies:many"}, "allies: must be"),
        ({"rulings": "bogus:1"}, "rulings.bogus: unknown key"),
        ({"scene": "moon"}, "there is no “moon”"),
    ],
)
def test_a_bad_preset_says_why_and_the_widget_still_fires(preset, said):
    user = User(preset=preset)
    assert said in user.notice()
    user.press("Roller", "Fire")
    assert len(user.log()) == 1


@pytest.mark.parametrize(
    "presses",
    [
        lambda user: (
            user.pick("Load", "BB").pick("Choke", "Adjustable").pick("Set to", "Full choke")
        ),
        lambda user: user.press("Ranged").pick("Weapon", "Assault rifle").tick("Burst"),
        lambda user: user.press("Melee").pick("Weapon", "Axe").type("Strength", "3d10"),
        lambda user: user.press("Running −4", "Twilight −4").type("Exact yards", 12.5),
        lambda user: (
            user.press("The Zone", "Ganging up: one more").pick("Range", "Far").tick("Aim")
        ),
    ],
)
def test_a_rollers_preset_opens_another_the_same(presses):
    user = presses(User())
    screen = user.widget.screen()
    other = User(preset=dict(screen.preset(), game=screen.game))
    assert (other.notice(), other.text("odds")) == ("", user.text("odds"))
    assert other.text("trigger") == user.text("trigger")


def test_a_frame_keeps_the_readers_state_and_has_a_way_back():
    user = framed(ZONE)
    fresh = user.text("reach")
    assert user.text("preset") == ""
    user.press("Dice").pick("Who rolls", "From a seed").press("Close", "Fire", "Ammo roll")
    user.pick("Range", "Far").press("Rulings").pick("Several bonuses", "Don't stack").press("Close")
    played = [user.text(name) for name in ("reach", "trigger", "result")]
    user = user.reload()
    assert [user.text(name) for name in ("reach", "trigger", "result")] == played
    user.press(BACK)
    assert (user.text("reach"), user.picked("Range"), user.text("preset")) == (fresh, "Close", "")
    assert user.widget.pack("zone").rulings.bonuses_stack
    assert user.press("Undo").text("reach") != fresh


def test_a_changed_set_up_reaches_a_reader_who_had_the_old_one():
    user = framed(ZONE).pick("Range", "Far")
    user.send(["save"])
    later = framed({"weapon": "p99"}, store=user.browser.store.tab())
    assert later.picked("Weapon") == "Walther P99"


def test_a_cards_qr_code_picks_its_gun_at_every_scan():
    user = User(preset={"weapon": "10-gauge"}, page=True, arrived=True).pick("Weapon", "20-gauge")
    assert (user.reload().picked("Weapon"), user.text("preset")) == ("10-gauge", "")


def test_a_framed_scene_is_not_set_up_again_by_a_reload():
    user = framed({"scene": "clinic"})
    user.send(["fire"])
    fight = user.call({"type": "get_scene"})
    user = user.reload()
    assert user.call({"type": "get_scene"}) == fight
    assert user.press(BACK).call({"type": "get_scene"}) != fight


def test_the_card_view_is_one_weapon_a_range_the_odds_and_fire():
    user = framed({"view": "card", "weapon": "spas-12"})
    assert "Bulky" in user.text("weapon")
    assert {one.label for one in user.controls()} == {"Close", "Far", "Fire"}
    assert "0% to put down" in user.pick("Range", "Far").text("odds")
    assert user.pick("Range", "Close").press("Fire").text("result").startswith("The target")
    assert "SPAS-12" in user.reload().text("weapon")


def test_the_plain_roller_has_no_menus():
    user = framed({"view": "plain", "game": "shotgun"})
    assert not [one for one in user.controls() if one.message[0] in ("dialog", "game", "view")]
    assert len(user.press("Fire").log()) == 1
