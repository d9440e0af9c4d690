"""The points on which tables that play the Zone will disagree."""

from typing import Literal

from pydantic import Field

from rules.model import Model


class ZoneRulings(Model):
    shotgun_far: Literal["no_damage", "no_bonus"] = Field(
        title="Shotguns at far range",
        json_schema_extra={
            "topic": "weapons",
            "says": {
                "no_damage": ["No damage", "A shotgun does no damage beyond close range."],
                "no_bonus": ["No bonus", "Beyond close range a shotgun rolls its plain die."],
            },
        },
    )
    bonuses_stack: bool = Field(
        title="Several bonuses",
        json_schema_extra={
            "topic": "attack",
            "says": {
                "true": ["Stack", "Each bonus adds a die."],
                "false": ["Don't stack", "One attacker rolls two dice at most."],
            },
        },
    )
    reroll: Literal["stands", "keep_higher"] = Field(
        title="The re-roll",
        json_schema_extra={
            "topic": "reroll",
            "says": {
                "stands": ["Stands", "The new face stands, even if it is lower."],
                "keep_higher": ["Keep higher", "Keep the higher of the old face and the new."],
            },
        },
    )
    reroll_lost_die: bool = Field(
        title="Lost dice",
        json_schema_extra={
            "topic": "reroll",
            "says": {
                "false": ["Stay lost", "Only a surviving die can be re-rolled."],
                "true": ["May return", "The re-roll may bring back a removed die."],
            },
        },
    )
    failed_move: Literal["arrives", "stays"] = Field(
        title="A mover who is shot",
        json_schema_extra={
            "topic": "switching",
            "says": {
                "arrives": ["Arrives", "A mover who is shot still arrives, if still in the fight."],
                "stays": ["Stays", "A mover who is shot stays in the old cover."],
            },
        },
    )
    suppressed_damage: Literal["bonus", "plain"] = Field(
        title="Suppressive fire",
        json_schema_extra={
            "topic": "suppression",
            "says": {
                "bonus": ["With a bonus", "The attack on a suppressed mover has a bonus."],
                "plain": ["Plain", "The attack on a suppressed mover has no bonus."],
            },
        },
    )
