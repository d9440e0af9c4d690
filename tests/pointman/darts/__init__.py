"""A third game, as small as one can be: a dart hits if its die reaches the paces to the board."""

from typing import Literal

from pydantic import Field

from rules.dice import Rollable
from rules.games import GAMES, Attacks, Game
from rules.model import Id, Json, Model
from rules.packs import Die, Pack, WeaponEntry, find, ids, with_rulings
from rules.statements import says, topic

TIES = {"true": ["Hit", "A tie hits."], "false": ["Miss", "A tie misses."]}


class Dart(WeaponEntry):
    die: Die = Field(title="Flight die")


class Rulings(Model):
    ties_hit: bool = Field(title="Ties", json_schema_extra={"topic": "throw", "says": TIES})


class DartsPack(Pack):
    game: Literal["darts"]
    weapons: list[Dart] = Field(min_length=1, max_length=20, title="Weapons")
    rulings: Rulings


class Throw(Rollable):
    game: Literal["darts"]
    weapon: Id = Field(title="Weapon", json_schema_extra={"from": "weapons"})
    paces: int = Field(ge=1, le=20, title="Paces")
    rulings: Json = {}


def die_and_need(pack, throw):
    ties_hit = with_rulings(pack, throw.rulings).rulings.ties_hit
    sides = find(pack.weapons, throw.weapon, "weapon").die
    return sides, throw.paces if ties_hit else throw.paces + 1


def roll(pack, throw, record):
    sides, need = die_and_need(pack, throw)
    face = record.one(sides, "the throw", "shooter")
    record.say("throw.die", f"It flies {face} paces.")
    record.sum_up("throw.end", "On the board." if face >= need else "On the floor.")
    return record.close()


def odds(pack, throw):
    sides, need = die_and_need(pack, throw)
    return {"hit": max(0, sides + 1 - need) / sides}


def odds_groups(pack, throw):
    row = {"id": "hit", "label": "On the board", "chance": odds(pack, throw)["hit"]}
    return [{"id": "dart", "title": "The dart", "rows": [row]}]


class Darts(Game):
    id, name, rank = "darts", "Darts", 3
    colours = {
        "light": "f4f0fa ffffff 201a2b 554a66 d5cce3 2b2140 5b3aa6 ffffff 5b3aa6 1d5f8a a12c2c",
        "dark": "17131f 221c2e ece6f5 b3a8c6 3d3452 0f0b17 b69cf2 17131f b69cf2 7cc0ea f09090",
    }

    def pack_model(self):
        return DartsPack

    def attacks(self):
        def example(pack):
            return {"game": "darts", "weapon": pack.weapons[0].id, "paces": 3}

        def choices(pack):
            return {"weapon": ids(pack.weapons)}

        return Attacks(Throw, roll, odds, odds_groups, example, choices)

    def topics(self, pack):
        rule = says("throw.die", "ours", "Roll the dart's die against the paces to the board.")
        return [topic("throw", "The throw", rule)]


GAMES.add("darts", Darts())
