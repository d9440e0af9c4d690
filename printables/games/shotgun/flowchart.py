"""One shot on one page, beside a worked example."""

from collections.abc import Callable

from printables.layout.flow import Block
from printables.layout.prose import Stated, statement
from printables.pages.flowchart import Fork, Step, flowchart, told
from printables.pages.page import Page
from rules.shotgun import sheets
from rules.shotgun.example import BYSTANDER, example
from rules.shotgun.pack import ShotgunPack

STRAYING = ("strays", "ranged")
NOBODY = Fork("Anyone struck?", "The shot is over")


def page(pack: ShotgunPack, stated: Stated) -> Page:
    """It follows a shotgun, unless the pack has none."""
    worked, pick, sideways = example(pack), stated.pick, stated.sideways
    lines = worked.report["lines"]
    own = [line for line in lines if line["rule"] in STRAYING or BYSTANDER not in line["about"]]

    def shown(*topics: str) -> list[Block]:
        return told([line for line in own if line["rule"] in topics])

    shotgun = bool(pack.shotguns())
    steps = _blast(pack, stated, shown) if shotgun else _bullet_or_blow(stated, shown)
    again = f"Back to step {len(steps) + 1}, for the next one struck"
    damage = pick("damage.roll", "strength.roll") + stated.joined("armor.levels", "armor.light")
    steps += [
        Step(
            "Location",
            sideways("location.table") + pick("location.raises_move_location"),
            shown("location"),
        ),
        Step(
            "Cover",
            sideways("cover.table") + pick("cover.roll"),
            shown("cover"),
            Fork("Gets through?", again),
        ),
        Step(
            "Damage",
            _blast_damage(pack, stated) if shotgun else damage,
            shown("armor", "damage", "loads"),
        ),
        Step(
            "Wounds and Wind",
            stated.joined("wounds.size", "wind.lost", "wind.stun")
            + sideways("wounds.table")
            + pick("wounds.maimed"),
            shown("wounds", "wind"),
            Fork("Was that the last one struck?", again),
        ),
    ]
    chart = flowchart("Fire one shell" if shotgun else "Attack", pick("order.aces"), steps, worked)
    return Page("One shot, step by step", [chart], "Flowchart", largest=9)


def _blast(pack: ShotgunPack, stated: Stated, shown: Callable[..., list[Block]]) -> list[Step]:
    attack = stated.joined("attack.roll", "attack.target", "attack.raises")
    attack += map(statement, sheets.to_hit_table(pack)["statements"])
    sure = [f"pellets.sure-{choke.id}" for choke in pack.fixed_chokes() if choke.sure_pellets]
    strays = ["strays.roll", "strays.stray_hits_on", "strays.spread_growth", "strays.line_of_fire"]
    missed = Fork("A hit?", "Go to step 3, with every pellet loose")
    return [
        Step("Attack", attack, shown("attack", "range"), missed),
        Step("Pellets", stated.pick("pellets.roll", "pellets.pellet_die", *sure), shown("pellets")),
        Step("Strays", stated.pick(*strays), shown(*STRAYING), NOBODY),
    ]


def _blast_damage(pack: ShotgunPack, stated: Stated) -> list[Block]:
    strays = ["strays.stray_damage"] if pack.rulings.stray_damage != "same" else []
    return [
        statement(sheets.dice_table(pack)),
        *stated.pick("damage.roll", "damage.pellet_damage", *strays),
        *stated.joined("armor.levels", "armor.light"),
        *stated.sideways("loads.table"),
        *stated.pick("armor.armor_effect"),
    ]


def _bullet_or_blow(stated: Stated, shown: Callable[..., list[Block]]) -> list[Step]:
    attack = stated.pick("attack.roll", "ranged.target", "melee.target", "attack.raises")
    attack += stated.pick("bursts.hits", "ranged.strays", "melee.reach", "melee.location")
    return [Step("Attack", attack, shown("attack", *STRAYING), NOBODY)]
