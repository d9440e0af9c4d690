"""The points on which tables that use the shotgun rules will disagree."""

from typing import Literal

from pydantic import Field

from rules.model import Model


class ShotgunRulings(Model):
    pellet_damage: Literal["full", "share", "per_pellet"] = Field(
        title="Pellet damage",
        json_schema_extra={
            "topic": "damage",
            "says": {
                "full": ["Full", "Anyone struck takes all of the range step's dice."],
                "share": [
                    "Shared",
                    "Dice are the step's dice × pellets struck ÷ shell, rounded up.",
                ],
                "per_pellet": [
                    "Per pellet",
                    "Each pellet is one die, up to the range step's dice.",
                ],
            },
        },
    )
    stray_damage: Literal["same", "per_pellet"] = Field(
        title="Stray damage",
        json_schema_extra={
            "topic": "strays",
            "says": {
                "same": ["Like the target", "Bystanders take dice just as the target does."],
                "per_pellet": ["Per pellet", "A bystander takes a die a pellet, up to the step's."],
            },
        },
    )
    stray_hits_on: int = Field(
        ge=1,
        le=6,
        title="Strays strike on",
        json_schema_extra={
            "topic": "strays",
            "says": {
                "1": ["1", "A stray pellet strikes on a 1, and is spent."],
                "": ["{}", "A stray pellet strikes on {} or less, and is spent."],
            },
        },
    )
    spread_growth: int = Field(
        ge=0,
        le=20,
        title="Spread growth",
        json_schema_extra={
            "topic": "strays",
            "unsaid": [0],
            "says": {
                "0": ["None", "The spread is the same at every range."],
                "": ["{} ft", "The spread grows by {} ft each range step."],
            },
        },
    )
    pellet_die: Literal["by_gauge", "d10"] = Field(
        title="Pellet die",
        json_schema_extra={
            "topic": "pellets",
            "says": {
                "by_gauge": [
                    "By gauge",
                    "The pellet die has as many sides as the shell has pellets.",
                ],
                "d10": ["Always d{flat}", "Every gauge rolls a d{flat}, capped at its pellets."],
            },
        },
    )
    armor_effect: Literal["levels", "points"] = Field(
        title="Loads against armor",
        json_schema_extra={
            "topic": "armor",
            "says": {
                "levels": [
                    "Levels",
                    "A load's armor bonus is levels; on light armor alone, points.",
                ],
                "points": [
                    "Points",
                    "A load's armor bonus comes off the total once, on any armor.",
                ],
            },
        },
    )
    birdshot_spread: bool = Field(
        title="Birdshot spread",
        json_schema_extra={
            "topic": "loads",
            "says": {
                "false": ["Flat", "Birdshot keeps its touching to-hit bonus at every range."],
                "true": ["Grows", "Birdshot's to-hit bonus grows with range, like buckshot's."],
            },
        },
    )
    range_penalty: bool = Field(
        title="Range penalty",
        json_schema_extra={
            "topic": "attack",
            "unsaid": [True],
            "says": {
                "true": ["On", "The target number rises with range."],
                "false": ["Off", "The target number is the same at any range."],
            },
        },
    )
    raises_move_location: bool = Field(
        title="Raises and location",
        json_schema_extra={
            "topic": "location",
            "says": {
                "true": ["Move it", "On the target only, each raise may move the result by 1."],
                "false": ["Leave it", "Raises never move the location."],
            },
        },
    )
    line_of_fire: Literal["include", "ignore"] = Field(
        title="Line of fire",
        json_schema_extra={
            "topic": "strays",
            "says": {
                "include": ["Counts", "Anyone in the line of fire is a bystander too."],
                "ignore": ["Ignored", "Standing in the line of fire doesn't make a bystander."],
            },
        },
    )
    mob_cards: Literal["one", "rolled"] = Field(
        title="A mob's cards",
        json_schema_extra={
            "topic": "deck",
            "says": {
                "one": ["One", "A mob takes one card a round, with no roll."],
                "rolled": ["Rolled", "A mob's best able member rolls Quickness for all."],
            },
        },
    )
