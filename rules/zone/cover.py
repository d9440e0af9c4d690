"""Reaching new cover, and the re-roll that better cover offers."""

from typing import TypeVar

from rules.errors import refusal
from rules.packs import find
from rules.recording import Record
from rules.zone.character import Stalker
from rules.zone.pack import ZonePack

S = TypeVar("S", bound=Stalker)


def reach(pack: ZonePack, stalker: S, cover: str | None) -> S:
    new, old = find(pack.covers, cover, "cover"), find(pack.covers, stalker.cover)
    offered = new.die > old.die and new.id not in stalker.rerolled
    return stalker.but(cover=new.id, may_reroll=offered)


def rerollable(pack: ZonePack, stalker: Stalker) -> list[int]:
    """The faces of the dice that may be re-rolled now. A removed die is last, as 0."""
    if not stalker.may_reroll or stalker.is_down() or stalker.hp is None:
        return []
    lost = pack.rulings.reroll_lost_die and stalker.lost_dice and len(stalker.hp) < pack.hp.most
    return stalker.hp + ([0] if lost else [])


def reroll(pack: ZonePack, stalker: S, die: int | None, record: Record) -> S:
    """Re-roll the HP die at this index, or else the lowest."""
    faces = rerollable(pack, stalker)
    if not faces:
        raise refusal(
            "no-reroll",
            "To re-roll an HP die, reach better cover first. Each level allows it once.",
        )
    die = faces.index(min(faces)) if die is None else die
    if die >= len(faces):
        raise refusal("no-such-die", f"{stalker.name} has no such HP die", "die")
    cover, old = find(pack.covers, stalker.cover), faces[die]
    rolled = record.one(cover.die, f"the re-roll of {stalker.name}", stalker.id)
    new = max(old, rolled) if pack.rulings.reroll == "keep_higher" else rolled
    record.say(
        "reroll.rolled",
        f"{stalker.mention()} gives up an attack, and rolls {rolled} on a d{cover.die}.",
        private=True,
    )
    record.sum_up(
        "reroll", f"{stalker.mention()} turns an HP die from {old} to {new}.", private=True
    )
    return stalker.but(
        hp=[face for face in faces[:die] + [new] + faces[die + 1 :] if face],
        lost_dice=stalker.lost_dice if old else stalker.lost_dice - 1,
        may_reroll=False,
        rerolled=sorted(set(stalker.rerolled + [cover.id])),
    )
