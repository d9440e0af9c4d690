"""What the referee does directly: damage, healing and any save."""

from typing import Literal

from pydantic import Field

from rules.errors import refusal
from rules.fight.actions import About
from rules.fight.state import who
from rules.recording import Record
from rules.zone.attack import after, saves, suffer, with_hp
from rules.zone.character import Score
from rules.zone.firing import still_declared
from rules.zone.outcome import tell
from rules.zone.state import Fighter, ZoneFight

SCORES = ("str", "dex", "wil", "cha")


class Harm(About):
    damage: int = Field(ge=1, le=1000, title="Damage")
    armor: bool = Field(default=False, title="Armor counts")
    past_hp: bool = Field(default=False, title="Straight to STR")


class Heal(About):
    """Either way, it ends Critical Damage. With no number, all STR comes back."""

    str: Score | None = Field(default=None, title="STR", description="Blank for all of it.")


class Save(About):
    score: Literal["str", "dex", "wil", "cha"] = Field(
        title="Save",
        json_schema_extra={"labels": {"str": "STR", "dex": "DEX", "wil": "WIL", "cha": "CHA"}},
    )


def damage(fight: ZoneFight, order: Harm, record: Record) -> ZoneFight:
    """Between firefights, HP dice are rolled for this alone."""
    one = who(fight.people, order.id)
    if one.is_dead():
        raise refusal("dead", f"{one.name} is dead already.")
    victim = one.but(hp=[]) if order.past_hp else with_hp(fight.pack, one, record)
    amount = max(0, order.damage - one.armor) if order.armor else order.damage
    harm = suffer(fight.pack, victim, amount, record)
    hurt = after(victim, harm)
    if order.past_hp or not fight.turn:
        hurt = hurt.but(hp=one.hp, lost_dice=one.lost_dice)
    if order.past_hp:
        harm["hp"] = one.hp or []
    tell(victim, harm, [], record)
    return still_declared(fight.put(hurt))


def heal(fight: ZoneFight, order: Heal, record: Record) -> ZoneFight:
    one = who(fight.people, order.id)
    full = one.best_str()
    strength = min(full, one.str + (order.str or full))
    if strength == one.str and not one.critical:
        raise refusal("nothing-to-heal", f"{one.name} has lost no STR.")
    record.sum_up("heal", f"{one.mention()} is healed to STR {strength}.", private=True)
    return fight.put(
        one.but(str=strength, full_str=full if strength < full else None, critical=False)
    )


def scores(one: Fighter) -> list[str]:
    """Those that someone has, and so can save against."""
    return [score for score in SCORES if getattr(one, score) is not None]


def roll(fight: ZoneFight, order: Save, record: Record) -> ZoneFight:
    one, ability = who(fight.people, order.id), order.score.upper()
    if order.score not in scores(one):
        raise refusal("no-score", f"{one.name} has no {ability}. Give them one first.")
    passed = saves(fight.pack, one, ability, getattr(one, order.score), "damage.save", record)
    record.sum_up("roll", f"{one.mention()} {'passes' if passed else 'fails'} a {ability} save.")
    return fight
