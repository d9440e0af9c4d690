"""Someone in the Zone, the weapons that they carry, and how they stand in a firefight."""

from typing import TYPE_CHECKING, Annotated, Literal, Self, TypeAlias

from pydantic import Field

from rules.characters import MOST_CARRIED, Carrying, Character
from rules.errors import refusal
from rules.looks.icons import Icon
from rules.model import Id, Model, Name, Text
from rules.packs import MOST_TALLY, Die, Few, Tally, WeaponEntry, find
from rules.recording import mention
from rules.words import count

if TYPE_CHECKING:
    from rules.zone.pack import ZonePack

Effect: TypeAlias = Annotated[
    Literal["normal", "bonus", "impaired", "none"],
    Field(json_schema_extra={"labels": {"none": "No damage"}}),
]
Score: TypeAlias = Annotated[int, Field(ge=1, le=100)]
HpDice: TypeAlias = Annotated[list[Score], Field(max_length=10)]
DamageOrder: TypeAlias = Literal["lowest", "listed"]


class Weapon(WeaponEntry):
    die: Die = Field(title="Damage die")
    kind: Name = Field(default="gun", title="Class", description="Such as handgun or shotgun.")
    close: Effect = Field(default="normal", title="At close range")
    far: Effect = Field(default="normal", title="At far range")
    blast: bool = Field(default=False, title="Blast")
    bulky: bool = Field(default=False, title="Bulky")
    thrown: bool = Field(default=False, title="Thrown")
    hand: bool = Field(
        default=False, title="Hand weapon", description="Against a neighbour, with no ammo."
    )
    icon: Icon = Field(default="ak47", title="Picture")

    def is_gun(self) -> bool:
        return not self.thrown and not self.hand

    def is_shotgun(self) -> bool:
        return "shotgun" in self.kind.lower()


class Carried(Carrying):
    own: Weapon | None = None
    shots: int | None = Field(
        default=None, ge=0, le=100, title="Shots", description="Blank for plenty."
    )
    fired: Tally = Field(default=0, title="Fired this fight", json_schema_extra={"folded": True})

    def described(self, pack: "ZonePack") -> Weapon:
        return self.own or find(pack.weapons, self.weapon, "weapon")


class ZoneCharacter(Character):
    """`full_str` is blank until STR is lost. `in_hand` is the weapon last used."""

    weapons: list[Carried] = Field(default=[], max_length=MOST_CARRIED, title="Weapons")
    in_hand: Id | None = None
    dex: Score = Field(default=10, title="DEX")
    wil: Score | None = Field(default=None, title="WIL", json_schema_extra={"folded": True})
    cha: Score | None = Field(default=None, title="CHA", json_schema_extra={"folded": True})
    scars: Few = Field(default=0, title="Scars")
    armor: Few = Field(default=0, title="Armor")
    wear: Few = Field(default=0, title="Armor to repair", json_schema_extra={"folded": True})
    extra_ammo: Few = Field(default=0, title="Extra ammo", json_schema_extra={"folded": True})
    bulky: Few = Field(default=0, title="Other Bulky items", json_schema_extra={"folded": True})
    fixed_hp: Score | None = Field(
        default=None, title="Fixed HP", description="In place of HP dice, as for a mutant.",
        json_schema_extra={"folded": True},
    )  # fmt: skip
    claw: Die | None = Field(default=None, title="Claw die", json_schema_extra={"folded": True})
    critical: bool = Field(
        default=False, title="Critical Damage", json_schema_extra={"folded": True}
    )
    shot_at: Tally = Field(
        default=0, title="Shot at this session", json_schema_extra={"folded": True}
    )
    full_str: Score | None = Field(
        default=None, title="Full STR", description="What a rest restores. Blank if unhurt.",
        json_schema_extra={"folded": True},
    )  # fmt: skip
    str: int = Field(default=10, ge=0, le=100, title="STR")

    def is_dead(self) -> bool:
        return not self.str

    def is_down(self) -> bool:
        return self.critical or not self.str

    def best_str(self) -> int:
        return max(self.str, self.full_str or 0)

    def bulk(self, pack: "ZonePack") -> int:
        guns = [one for one in self.weapons if one.described(pack).bulky]
        return self.bulky + self.extra_ammo + len(guns)

    def having_fired(self, weapon: Weapon, shots: int) -> Self:
        if weapon.hand:
            return self.but(in_hand=weapon.id)
        for index, carried in enumerate(self.weapons):
            if carried.weapon == weapon.id and carried.shots != 0:
                if carried.shots is not None and carried.shots < shots:
                    left = count(carried.shots, "shot")
                    text = f"That takes {shots} shots, and the {weapon.name} has {left}."
                    raise refusal("too-few-shots", text)
                remaining = None if carried.shots is None else carried.shots - shots
                spent = [carried.but(shots=remaining, fired=min(MOST_TALLY, carried.fired + shots))]
                kept = [] if weapon.thrown and not remaining else spent
                weapons = self.weapons[:index] + kept + self.weapons[index + 1 :]
                return self.but(
                    weapons=weapons, in_hand=self.in_hand if weapon.thrown else weapon.id
                )
        return self

    def after_a_fight(self) -> Self:
        return self.but(critical=False)

    def outline(self, pack: "ZonePack") -> "list[Text]":
        facts = [
            (self.claw, f"Claws d{self.claw}"),
            (self.fixed_hp, f"{self.fixed_hp} HP"),
            (self.full_str, f"STR {self.str} of {self.full_str}"),
            (self.armor, f"Armor {self.armor}"),
            (self.scars, count(self.scars, "Scar")),
        ]
        return Character.outline(self, pack) + [text for number, text in facts if number]

    def fresh(self) -> Self:
        return self.but(
            weapons=[one.but(shots=None, fired=0) for one in self.weapons],
            str=self.best_str(),
            full_str=None,
            critical=False,
            armor=min(20, self.armor + self.wear),
            wear=0,
            shot_at=0,
        )


class Standing(Model):
    """Cover and HP dice, which last for one firefight. Blank `hp` is yet to be rolled."""

    cover: Id | None = Field(default=None, title="Cover", json_schema_extra={"from": "covers"})
    hp: HpDice | None = Field(default=None, title="HP dice")
    order: DamageOrder = Field(default="lowest", title="The next damage takes first")
    lost_dice: Few = 0
    may_reroll: bool = False
    rerolled: list[Id] = Field(default=[], max_length=50)


class Stalker(Standing, ZoneCharacter):
    """Someone as an attack meets them, on a board or off it."""

    id: Id = "target"

    def mention(self) -> Text:
        return mention(self.id, self.name)
