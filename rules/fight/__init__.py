"""A whole fight: one pure function from a state and an action to the next state."""

from typing import Any, TypeVar, cast

from rules.dice import Dice
from rules.errors import refusal
from rules.fight import editing, joining, mapping
from rules.fight.actions import Action, Order, fights_of
from rules.fight.state import Fight
from rules.games import game_of
from rules.model import Json, check
from rules.recording import Record
from rules.records import Report
from rules.words import listed

F = TypeVar("F", bound=Fight)

SHARED_ACTIONS = joining.ACTIONS | editing.ACTIONS | mapping.ACTIONS


def act(fight: F, action: Json, dice: Dice) -> tuple[F, Report]:
    """The next state, and the report of what happened. An illegal action raises RuleError."""
    taken, order = read_action(fight.game, action)
    record = Record(dice)
    after = cast(F, taken.perform(fight, order, record))
    report = record.close()
    if taken.routine and not report["lines"]:
        report["routine"] = True
    return after, report


def read_action(game: str, data: object) -> tuple[Action, Order]:
    actions = SHARED_ACTIONS | fights_of(game).actions
    keys = dict(data) if isinstance(data, dict) else {}
    name = keys.pop("do", None)
    if not isinstance(name, str) or name not in actions:
        raise refusal("wrong-value", f"must be {listed(sorted(actions), 'or')}", "do")
    return actions[name], check(actions[name].shape, keys)


def read_fight(data: object) -> Any:
    """Outside data, of any version, as its game's fight."""
    game = game_of(data)
    upgraded = game.fights().format.upgrade(data)
    if isinstance(upgraded.get("pack"), dict):
        upgraded["pack"] = game.pack_format().upgrade(upgraded["pack"])
    return check(game.fights().model, upgraded)
