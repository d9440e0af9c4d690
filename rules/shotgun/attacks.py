"""Answers to a request."""

from typing import cast

from rules.games import Attacks
from rules.model import Json
from rules.packs import ids
from rules.recording import Record
from rules.shotgun.odds import gradual_odds, odds, odds_groups
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import usual_yards
from rules.shotgun.request import ShotgunRequest
from rules.shotgun.results import ShotReply
from rules.shotgun.situation import Shot, shot_of


def reply(shot: Shot, record: Record) -> ShotReply:
    from rules.shotgun.outcome import tell
    from rules.shotgun.shot import resolve

    result = resolve(shot, record)
    tell(shot, result, record)
    return cast(ShotReply, dict(result) | dict(record.close()))


def example(pack: ShotgunPack) -> Json:
    weapon = pack.usual_weapon()
    return {"game": "shotgun", "weapon": weapon.id, "yards": usual_yards(weapon), "skill": "3d8"}


def choices(pack: ShotgunPack) -> dict[str, list[str]]:
    return {
        "weapon": ids(pack.weapons),
        "load": pack.load_names(),
        "choke": ids(pack.chokes),
        "setting": sorted({setting for choke in pack.chokes for setting in choke.settings}),
        "called": ids(pack.called_shots()),
        "cover": ids(pack.covers),
        "location": ids(pack.locations),
        "modifiers": ids(pack.modifiers),
    }


ATTACKS: Attacks[ShotgunPack, ShotgunRequest] = Attacks(
    ShotgunRequest,
    roll=lambda pack, request, record: reply(shot_of(pack, request), record),
    odds=lambda pack, request: odds(shot_of(pack, request)),
    odds_groups=lambda pack, request: odds_groups(shot_of(pack, request)),
    example=example,
    choices=choices,
    gradual_odds=lambda pack, request: gradual_odds(shot_of(pack, request)),
)
