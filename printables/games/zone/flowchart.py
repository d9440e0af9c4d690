"""One attack on one page, beside a worked example."""

from printables.layout.flow import Block
from printables.layout.prose import Stated
from printables.pages.flowchart import Fork, Step, flowchart, told
from printables.pages.page import Page
from rules.zone.example import example
from rules.zone.pack import ZonePack


def page(pack: ZonePack, stated: Stated) -> Page:
    worked, pick = example(pack), stated.pick

    def shown(*ids: str) -> list[Block]:
        return told([line for line in worked.report["lines"] if line["id"] in ids])

    steps = [
        Step(
            "HP dice",
            pick("hp.start", "hp.covers", "bulky.limit"),
            shown("hp.rolled", "bulky.no-hp"),
        ),
        Step(
            "Damage",
            pick("attack.die", "attack.bonus", "attack.bonuses_stack", "aiming.bonus")
            + pick("attack.pooled", "attack.blast")
            + stated.sideways("armor.values"),
            shown("attack.damage", "weapons.harmless"),
        ),
        Step(
            "Turn down",
            pick("hp.damage", "hp.order", "damage.scar"),
            shown("hp.lost", "damage.scar"),
            Fork("Damage left over?", "The attack is over"),
        ),
        Step("STR", pick("damage.str"), shown("damage.str"), Fork("STR left?", "Dead")),
        Step(
            "Save",
            pick("damage.critical", "damage.save"),
            shown("damage.save"),
        ),
    ]
    chart = flowchart("Attack", pick("turns.declare"), steps, worked)
    return Page("One attack, step by step", [chart], "Flowchart", largest=11)
