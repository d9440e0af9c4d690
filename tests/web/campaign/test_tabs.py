"""Two tabs, or two elements with one scope, share their records."""

from tests.web.campaign.referee import Referee


def test_an_older_tab_follows_a_newer_tabs_rulings_and_log():
    older = Referee()
    newer = older.reload().press("Fire")
    newer.widget.keep_ruling("shotgun", "raises_move_location", False)
    older.press("Rules", "Close")
    for tab in (newer.reload(), older.hear()):
        assert tab.log() == newer.log() != []
        assert not tab.widget.pack("shotgun").rulings.raises_move_location


def test_neither_loses_a_roll_even_without_hearing_of_the_others():
    first = Referee()
    second = first.reload()
    rolls = first.press("Fire").log() + second.press("Fire", "Fire").log()
    assert sorted(first.reload().log()) == sorted(rolls)


def test_tabs_follow_one_fight_and_share_its_undo():
    first = Referee(game="shotgun")
    second = first.reload()
    before = first.fight
    assert second.hear().fight == before
    assert first.press("Fire").fight == second.hear().fight != before
    second.edit("Medic", {"x": 12})
    assert first.hear().person("Medic").x == 12
    first.send(["undo"])
    first.send(["undo"])
    assert (second.hear().fight, second.log()) == (before, first.log())


def test_each_tab_keeps_its_own_fight_and_both_follow_the_party():
    playing = Referee(game="zone").gather("Ada")
    preparing = playing.reload().press("Fights", "Prepare one for later", "Friends", "Ada", "Close")
    playing.hear().edit("Ada", {"scars": 2})
    assert (playing.fight.title, preparing.hear().person("Ada").scars) == ("Fight 1", 2)
    preparing.press("Start, with the party")
    assert "A past fight" in playing.hear().text("campaign")


def test_a_fight_that_another_tab_deletes_is_kept_afresh_if_play_goes_on():
    first = Referee(game="zone").gather("Ada")
    first.reload().press("Fights", "More for Fight 1", "Delete", "Delete for good")
    first.hear().edit("Ada", {"scars": 1})
    assert first.reload().person("Ada").scars == 1


def test_a_preset_is_applied_once_and_there_is_a_way_back():
    preset = {"game": "zone", "weapon": "ak-74", "picks": "shots:3"}
    reader = Referee(preset=preset, listening=True)
    set_up = reader.widget.screen().history.state
    fired = reader.press("Fire").widget.screen().history.state
    reader = reader.reload()
    assert reader.widget.screen().history.state == fired != set_up
    assert reader.press("Back to this page's set-up").widget.screen().history.state == set_up
