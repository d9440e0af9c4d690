"""A weapon is a shotgun, a ranged weapon or a melee one."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rules.dice import pool
from rules.errors import Fault
from rules.looks.icons import Icon
from rules.model import Coherent
from rules.packs import Die, Few, Some, WeaponEntry
from rules.shotgun.body import Size

Kind: TypeAlias = Literal["shotgun", "ranged", "melee"]
Rounds: TypeAlias = Annotated[int, Field(ge=1, le=1000)]
Damage: TypeAlias = Annotated[
    str,
    Field(
        max_length=12,
        pattern="^(STR|(STR[+])?([1-9]|1[0-9]|20)d(4|6|8|10|12|20))([-+][0-9][0-9]?)?$",
        json_schema_extra={"dice": True, "expects": "damage such as 3d6, 4d8+2, STR+1d6 or STR"},
    ),
]

USUAL_SHELLS = 2
KIND_NAMES = {"shotgun": "a shotgun", "ranged": "a ranged weapon", "melee": "a melee weapon"}
_NEEDS = {"shotgun": ("pellets", "die"), "ranged": ("damage",), "melee": ("damage",)}
_LACKS = {
    "shotgun": ("damage", "increment", "automatic", "piercing", "reach", "target"),
    "ranged": ("pellets", "die", "reach"),
    "melee": ("pellets", "die", "capacity", "increment", "automatic"),
}


class Weapon(Coherent, WeaponEntry):
    kind: Kind = Field(default="shotgun", title="Kind")
    icon: Icon = Field(default="winchester-rifle", title="Picture")
    pellets: int | None = Field(
        default=None, ge=1, le=50, title="Pellets", description="In one shell.",
        json_schema_extra={"kinds": ["shotgun"]},
    )  # fmt: skip
    die: Die | None = Field(
        default=None, title="Damage die", json_schema_extra={"kinds": ["shotgun"]}
    )
    damage: Damage | None = Field(
        default=None, title="Damage", description="Such as 3d6, 4d8+2 or STR+1d6.",
        json_schema_extra={"kinds": ["ranged", "melee"]},
    )  # fmt: skip
    capacity: Rounds | None = Field(
        default=None, title="Shots", description="When full.",
        json_schema_extra={"kinds": ["shotgun", "ranged"]},
    )  # fmt: skip
    increment: Rounds | None = Field(
        default=None, title="Range increment", description="In yards. Blank for the usual.",
        json_schema_extra={"kinds": ["ranged"]},
    )  # fmt: skip
    rate: Size | None = Field(
        default=None, title="Rate of fire", description="Shots in one action.",
        json_schema_extra={"kinds": ["shotgun", "ranged"]},
    )  # fmt: skip
    automatic: bool = Field(
        default=False, title="Automatic", description="It can fire bursts.",
        json_schema_extra={"kinds": ["ranged"]},
    )  # fmt: skip
    piercing: Few = Field(
        default=0, title="Armor-piercing", description="Levels of armor that it cancels.",
        json_schema_extra={"kinds": ["ranged", "melee"], "folded": True},
    )  # fmt: skip
    defense: Few = Field(
        default=0, title="Defense", description="Added to the target number of blows at its holder.",
        json_schema_extra={"kinds": ["melee"]},
    )  # fmt: skip
    reach: Some | None = Field(
        default=None, title="Reach", description="In yards. Blank for the usual.",
        json_schema_extra={"kinds": ["melee"], "folded": True},
    )  # fmt: skip
    target: Size | None = Field(
        default=None, title="Fixed target number",
        description="The same at any range, and nothing strays. Blank for the usual.",
        json_schema_extra={"kinds": ["ranged", "melee"], "folded": True},
    )  # fmt: skip

    def faults(self) -> Iterator[Fault]:
        kind = KIND_NAMES[self.kind]
        for key in _NEEDS[self.kind]:
            if getattr(self, key) is None:
                yield Fault("missing", f"missing; {kind} needs it", key)
        for key in _LACKS[self.kind]:
            if getattr(self, key):
                yield Fault("senseless-key", f"makes no sense for {kind}", key)

    def holds(self) -> int | None:
        """Its shots when full, if they are counted."""
        return self.capacity or (USUAL_SHELLS if self.kind == "shotgun" else None)

    def uses_strength(self) -> bool:
        return (self.damage or "").startswith("STR")

    def damage_dice(self) -> tuple[int, int, int]:
        """How many, their sides and the flat bonus, all apart from Strength."""
        number = sides = flat = 0
        for term in (self.damage or "").replace("-", "+-").split("+"):
            if "d" in term:
                number, sides = pool(term)
            elif term not in ("", "STR"):
                flat = int(term)
        return number, sides, flat

    def ammo_noun(self) -> str:
        return "shell" if self.kind == "shotgun" else "round"
