"""What is true in each game. `roll` and `odds` answer a request, as docs/requests.md describes."""

from typing import Any

from rules.builtin import builtin_pack
from rules.dice import Rollable
from rules.errors import Fault, RuleError, refusal
from rules.games import Attacks, game_of
from rules.gradual import Gradual, finish
from rules.model import Json, check, wanting
from rules.packs import Pack
from rules.recording import Record
from rules.records import OddsGroup, Report
from rules.words import listed

__all__ = ["RuleError", "odds", "odds_groups", "roll"]


def roll(request: object, pack: Pack | None = None) -> Report:
    """Resolve one attack, with the game's built-in pack unless another is given."""
    attacks, pack, checked = _read(request, pack)
    return attacks.roll(pack, checked, Record(checked.source()))


def odds(request: object, pack: Pack | None = None) -> Json:
    """The exact odds of one attack, under its game's own keys."""
    return finish(gradual_odds(request, pack))


def gradual_odds(request: object, pack: Pack | None = None) -> Gradual[Json]:
    attacks, pack, checked = _read(request, pack)
    if attacks.gradual_odds is None:
        return dict(attacks.odds(pack, _without_dice(checked)))
    yield
    return dict((yield from attacks.gradual_odds(pack, _without_dice(checked))))


def odds_groups(request: object, pack: Pack | None = None) -> list[OddsGroup]:
    """The same odds as labelled rows, which are alike for every game."""
    attacks, pack, checked = _read(request, pack)
    return attacks.odds_groups(pack, _without_dice(checked))


def _without_dice(request: Rollable) -> Rollable:
    for key in Rollable.model_fields:
        if getattr(request, key) is not None:
            raise refusal("no-dice-in-odds", "odds roll no dice, so leave this out", key)
    return request


def _read(request: object, pack: Pack | None) -> tuple[Attacks[Any, Any], Pack, Rollable]:
    game = game_of(request)
    if pack is not None and pack.game != game.id:
        raise refusal("other-game", f"the pack is for {pack.game}, not {game.id}", "game")
    attacks, pack = game.attacks(), pack or builtin_pack(game.id)
    try:
        return attacks, pack, check(attacks.request, request)
    except RuleError as error:
        faults = [_with_choices(fault, attacks.choices(pack)) for fault in error.faults]
    raise RuleError(*faults)


def _with_choices(fault: Fault, choices: dict[str, list[str]]) -> Fault:
    """The models only know that a key takes an id. The pack knows which ones."""
    ids = choices.get(str(fault.place[-1])) if fault.place else None
    if ids and fault.id in ("missing", "wrong-value"):
        return wanting(fault.id == "missing", listed(ids, "or"), *fault.place)
    return fault
