"""Whatever two tabs do in the campaign's dialogs, they agree, and past fights stay as they ended."""

import random

import pytest

from rules.campaign import differences, members_in
from tests.web.campaign.referee import Referee
from tests.web.widget.test_random_clicks import message_of
from web.widget.campaign.open_fight import on_board
from web.widget.campaign.records import party


def any_message(tab, chance):
    if tab.widget.dialog:
        controls = [one for one in tab.controls() if one.kind != "file"]
        buttons = [one for one in controls if one.kind == "button"]
        return message_of(chance.choice(buttons if chance.random() < 0.8 else controls), chance)
    messages = [["dialog", "campaign.fights"]] * 3 + [["undo"], ["redo"], ["fire"]]
    messages += [["dialog", "campaign.party"], ["dialog", "campaign.add_people", "friend"]]
    messages += [one.message for one in tab.controls("campaign")]
    for person in tab.fight.people[:2]:
        messages.append(
            ["act", {"do": "edit", "id": person.id, "set": {"armor": chance.randrange(9)}}]
        )
        messages.append(["dialog", "campaign.keep", person.id])
    return chance.choice(messages)


def check(tab, ended):
    opened = on_board(tab.widget)
    fight, id = opened.stored.fight, opened.stored.id
    if opened.stored.is_past():
        assert ended.setdefault(id, fight.people) == fight.people
    else:
        ended.pop(id, None)
    present = members_in(fight) if opened.party.is_live() else {}
    for member in party(tab.store, fight.game):
        if member.id in present:
            assert differences(fight, present[member.id], member.character(fight.pack)) == {}


def play(game, seed, turns):
    chance, ended = random.Random(seed), {}
    tabs = [Referee(game=game).gather("Ada", "Bo")]
    tabs.append(tabs[0].reload())
    for turn in range(turns):
        tabs = tabs[::-1] if chance.random() < 0.1 else tabs
        tabs[0].send(any_message(tabs[0], chance))
        tabs[1].hear()
        for tab in tabs:
            check(tab, ended)
        if turn % 25 == 24:
            again = tabs[0].reload()
            assert again.notice() == ""
            if on_board(tabs[0].widget).stored.records.exists():
                assert (again.fight, again.log()) == (tabs[0].fight, tabs[0].log())
            tabs[0] = again


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_two_tabs_and_the_party_agree(game):
    play(game, 1, 150)
