"""One shot on one page, beside a worked example."""

from printables.layout.flow import Block
from printables.layout.prose import Stated, statement
from printables.pages.flowchart import Fork, Step, flowchart, told
from printables.pages.page import Page
from rules.shotgun import sheets
from rules.shotgun.example import TARGET, example
from rules.shotgun.pack import ShotgunPack


def page(pack: ShotgunPack, stated: Stated) -> Page:
    worked, pick, sideways = example(pack), stated.pick, stated.sideways
    lines = worked.report["lines"]
    shared = [line for line in lines if line["rule"] == "strays" or TARGET in line["about"]]

    def shown(*topics: str) -> list[Block]:
        return told([line for line in shared if line["rule"] in topics])

    sure = [f"pellets.sure-{choke.id}" for choke in pack.fixed_chokes() if choke.sure_pellets]
    steps = [
        Step(
            "Attack",
            stated.joined("attack.roll", "attack.target", "attack.raises")
            + [statement(one) for one in sheets.to_hit_table(pack)["statements"]],
            shown("attack", "range"),
            Fork("A hit?", "Go to step 3, with every pellet loose"),
        ),
        Step("Pellets", pick("pellets.roll", "pellets.pellet_die", *sure), shown("pellets")),
        Step(
            "Strays",
            pick("strays.roll", "strays.stray_hits_on", "strays.spread_growth")
            + pick("strays.line_of_fire"),
            shown("strays", "ranged"),
            Fork("Anyone struck?", "The shot is over"),
        ),
        Step(
            "Location",
            sideways("location.table") + pick("location.raises_move_location"),
            shown("location"),
        ),
        Step(
            "Cover",
            sideways("cover.table") + pick("cover.roll"),
            shown("cover"),
            Fork("Gets through?", "Back to step 4, for the next one struck"),
        ),
        Step(
            "Damage",
            [statement(sheets.dice_table(pack))]
            + pick("damage.roll", "damage.pellet_damage")
            + (pick("strays.stray_damage") if pack.rulings.stray_damage != "same" else [])
            + stated.joined("armor.levels", "armor.light")
            + sideways("loads.table")
            + pick("armor.armor_effect"),
            shown("armor", "damage", "loads"),
        ),
        Step(
            "Wounds and Wind",
            stated.joined("wounds.size", "wind.lost", "wind.stun")
            + sideways("wounds.table")
            + pick("wounds.maimed"),
            shown("wounds", "wind"),
            Fork("Was that the last one struck?", "Back to step 4, for the next"),
        ),
    ]
    chart = flowchart("Fire one shell", pick("order.aces"), steps, worked)
    return Page("One shot, step by step", [chart], "Flowchart", largest=9)
