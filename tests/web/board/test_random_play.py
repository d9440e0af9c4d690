"""Whatever is pressed, the attack named on screen is the one resolved, with the odds shown."""

import json
from random import Random

import pytest

from rules.dice import Seeded
from rules.shotgun import firing as shotgun_firing
from rules.shotgun.odds import odds
from rules.words import percent
from rules.zone import firing as zone_firing
from rules.zone.odds import chance_attacked, risk
from tests.web.board.referee import Referee, person, posse, stalkers

REGIONS = [
    "turn",
    "aim",
    "aim",
    "trigger",
    "offers",
    "roster",
    "roster",
    "sheet",
    "sheet",
    "ending",
]
NUMBERS = [0, 1, 2, 3, 5, 8, 30, -1, 2.5, None]
STEPS = 300


def meddle(referee, random):
    people = referee.fight.people
    if random.random() < 0.08 and people:
        return referee.send(
            ["map_move", random.choice(people).id, random.randint(0, 11), random.randint(0, 8)]
        )
    if random.random() < 0.03:
        switch = referee.controls("board-tools")[-1].message
        return referee.send(random.choice([["cancel"], switch]))
    usable = [one for one in referee.controls(random.choice(REGIONS)) if one.message[0] != "dialog"]
    if not usable:
        return None
    control = random.choice(usable)
    values = {
        "checkbox": [not control.value],
        "select": [json.loads(one["value"]) for one in control.all("option")],
        "number": NUMBERS,
        "text": ["3d8", "2d4", "", "  "],
    }.get(control.kind)
    return referee.send(control.message + ([random.choice(values)] if values else []))


def play(fight, seed, monkeypatch, firing):
    """Yields what was on screen before each attack, and what the rules then resolved."""
    resolved, resolve = [], firing.resolve
    monkeypatch.setattr(
        firing, "resolve", lambda what, record: resolved.append(what) or resolve(what, record)
    )
    referee, random = Referee.of(fight), Random(seed)
    referee.widget.rolling.seeded = Seeded(seed)
    for _ in range(STEPS):
        resolved.clear()
        people = referee.board.by_id
        shown = referee.duel(), referee.text("trigger"), referee.region("aim")
        if random.random() < 0.35:
            if len(referee.duel()) < 2 and referee.board.aim.shooter:
                referee.press("Next target")
            else:
                referee.press(referee.main_button(), region="trigger")
        else:
            meddle(referee, random)
        if resolved:
            yield (*shown, resolved[0], people)


def figures(panel):
    return [one.text for box in panel.all(css_class="figures") for one in box.all("b")]


@pytest.mark.parametrize("seed", range(3))
def test_a_gunfight(seed, monkeypatch):
    fight, attacks = posse(4, person("Ganger", 9, 8, "assault-rifle", "club")), 0
    for duel, bar, panel, shot, people in play(fight, seed, monkeypatch, shotgun_firing):
        chances = odds(shot)
        assert duel == [people[shot.shooter].name, shot.target.name]
        assert shot.weapon.name in bar
        target = chances["target"]
        assert figures(panel) == [
            percent(one) for one in (chances["hit"], target["down"], target["dead"])
        ]
        attacks += 1
    assert attacks >= 10


@pytest.mark.parametrize("seed", range(3))
def test_a_firefight(seed, monkeypatch):
    fight, attacks = stalkers(4, person("Boar", 3, 3, claw=8, fixed_hp=20)), 0
    fight = fight.but(people=[one.but(str=40) for one in fight.people])
    for duel, bar, panel, volley, people in play(fight, seed, monkeypatch, zone_firing):
        # HP that is yet to be rolled is a part of the odds.
        chances = {
            one.victim.name: risk(
                volley.pack, people[one.victim.id], one.sides(), chance_attacked(volley)
            )
            for one in volley.pools
        }
        attacks += 1
        listed = [item for box in panel.all(css_class="declared") for item in box.all("li")]
        if volley.switch:
            mover = chances[duel[0]]
            expected = (chance_attacked(volley), mover["down"], mover["dead"])
            assert figures(panel) == [percent(one) for one in expected]
            continue
        named = [[name.text for name in item.all("b")] for item in listed] or [duel]
        openings = [text for id, text in volley.openings if id == "attack.opening"]
        assert len(openings) == len(named)
        for (shooter, target), opening, said in zip(
            named, openings, [item.text for item in listed] or [bar]
        ):
            assert opening.index(shooter) < opening.index(target)
            assert opening.rpartition(": ")[2].partition(",")[0] in said
            assert f"{percent(chances[target]['down'])} " in said
    assert attacks >= 5
