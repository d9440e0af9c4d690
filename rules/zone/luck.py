"""The Luck Rolls for ammo and armor."""

from typing import TypeVar

from rules.recording import Record
from rules.words import count
from rules.zone.character import Stalker
from rules.zone.pack import ZonePack

S = TypeVar("S", bound=Stalker)


def ammo_text(shots: int | None) -> str:
    return (
        "plenty of ammo" if shots is None else f"{count(shots, 'shot')} left" if shots else "empty"
    )


def ammo_luck(
    pack: ZonePack, weapon: str, shots: int | None, record: Record, owner: Stalker | None = None
) -> int | None:
    """The shots left, with None for plenty. Once counted, a roll can only lower them."""
    whose, mentioned = (f" ({owner.name})", f" ({owner.mention()})") if owner else ("", "")
    face = record.one(
        pack.luck.die, f"the ammo of {weapon}{whose}", owner.id if owner else "shooter"
    )
    if face <= pack.luck.poor:
        rolled = 0 if face <= pack.luck.worst else face
        shots = rolled if shots is None else min(shots, rolled)
    record.say("ammo.luck", f"{weapon}{mentioned}: {ammo_text(shots)}.", private=owner is not None)
    return shots


def armor_luck(pack: ZonePack, stalker: S, record: Record) -> S:
    if not stalker.armor:
        record.say(
            "armor.none", f"{stalker.mention()} has Armor 0, which doesn't roll.", private=True
        )
        return stalker
    face = record.one(pack.luck.die, f"the armor of {stalker.name}", stalker.id)
    if face <= pack.luck.worst:
        stalker, state = stalker.but(armor=0, wear=0), "ruined"
    elif face <= pack.luck.poor:
        wear = min(stalker.armor, pack.luck.wear)
        stalker = stalker.but(armor=stalker.armor - wear, wear=min(20, stalker.wear + wear))
        state = f"worth {stalker.armor} until it is repaired"
    else:
        state = "fine"
    record.say("armor.luck", f"The armor of {stalker.mention()} is {state}.", private=True)
    return stalker
