"""Answers to a request."""

from typing import cast

from rules.games import Attacks
from rules.model import Json
from rules.packs import ids
from rules.recording import Record
from rules.zone.attack import Outcome, resolve
from rules.zone.odds import odds, odds_groups
from rules.zone.pack import ZonePack
from rules.zone.request import Switch, ZoneRequest
from rules.zone.results import ZoneReply
from rules.zone.situation import volley_of


def roll(pack: ZonePack, request: ZoneRequest, record: Record) -> ZoneReply:
    return reply_of(resolve(volley_of(pack, request), record), request.switch, record)


def reply_of(outcome: Outcome, switch: Switch | None, record: Record) -> ZoneReply:
    reply = cast(ZoneReply, record.close())
    reply["target"], reply["bystanders"] = outcome.harms[0], outcome.harms[1:]
    reply["damage"] = outcome.harms[0]["damage"]
    if switch:
        reply["attacked"], reply["arrives"] = outcome.attacked, outcome.arrives
    return reply


def example(pack: ZonePack) -> Json:
    weapon = ([one for one in pack.weapons if one.is_shotgun()] or pack.weapons)[0]
    return {"game": "zone", "weapon": weapon.id, "range": "close"}


ATTACKS: Attacks[ZonePack, ZoneRequest] = Attacks(
    ZoneRequest,
    roll=roll,
    odds=lambda pack, request: odds(volley_of(pack, request)),
    odds_groups=lambda pack, request: odds_groups(volley_of(pack, request)),
    example=example,
    choices=lambda pack: {"weapon": ids(pack.weapons), "cover": ids(pack.covers)},
)
