"""A Zone request, and the people in it."""

from typing import Literal, TypeAlias

from pydantic import Field

from rules.dice import Rollable
from rules.model import Id, Json, Model, Name
from rules.packs import Few
from rules.zone.character import DamageOrder, HpDice, Score

Range: TypeAlias = Literal["close", "far"]


class Manner(Model):
    """How an attack is made, in a request and on a board alike."""

    bonus: Few = Field(default=0, title="Bonuses", description="Beyond the weapon's own.")
    aim: bool = Field(default=False, title="Aim")
    impaired: bool = Field(default=False, title="Impaired")


class Attacker(Manner):
    weapon: Id = Field(title="Weapon", json_schema_extra={"from": "weapons"})
    range: Range = Field(title="Range")


class Target(Model):
    name: Name | None = Field(default=None, title="Name")
    cover: Id | None = Field(default=None, title="Cover", json_schema_extra={"from": "covers"})
    hp: HpDice | None = Field(default=None, title="HP dice")
    order: DamageOrder = Field(default="lowest", title="Damage takes first")
    scars: Few = Field(default=0, title="Scars")
    armor: Few = Field(default=0, title="Armor")
    bulky: Few = Field(default=0, title="Bulky items")
    dex: Score = Field(default=10, title="DEX")
    str: Score = Field(default=10, title="STR")


class Switch(Model):
    """The target runs for other cover, and the attack comes only if that goes wrong."""

    suppressed: bool = Field(default=False, title="Under suppressive fire")


class ZoneRequest(Attacker, Rollable):
    game: Literal["zone"]
    target: Target = Field(default=Target(), title="Target")
    allies: list[Attacker] = Field(default=[], max_length=50, title="Allies")
    bystanders: list[Target] = Field(default=[], max_length=50, title="Others in the Blast")
    switch: Switch | None = None
    rulings: Json = {}
