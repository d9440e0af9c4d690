"""Foundry VTT's world settings, worded from the packs."""

from collections.abc import Sequence

from rules.fight.ground import Thing
from rules.games import Pack
from rules.model import Json
from rules.reference import rulings
from web.widget.frame import GAME_NAMES


def settings(packs: list[Pack]) -> list[Json]:
    """Each has a `game` (or none), a `group` and a `key`, and its `choices` as [value, label]."""
    hint = "Which house rules the Pointman tool uses. A token keeps its numbers for both."
    found = [_setting("game", "Game", hint, GAME_NAMES, GAME_NAMES[0][0])]
    for pack in packs:
        title = dict(GAME_NAMES)[pack.game]
        for group, members in (("rulings", _rulings(pack)), ("walls", _walls(pack))):
            found += [
                one | {"game": pack.game, "group": group, "name": f"{title}: {one['name']}"}
                for one in members
            ]
    return found


def _setting(
    key: str, name: str, hint: str, choices: Sequence[tuple[object, str]], default: object
) -> Json:
    return {"key": key, "name": name, "hint": hint, "choices": choices, "default": default}


def _rulings(pack: Pack) -> list[Json]:
    return [
        _setting(
            one["key"],
            one["title"],
            f"By default, “{one['label']}”: {one['text']}",
            [(choice["value"], choice["label"]) for choice in one["choices"]],
            one["value"],
        )
        for one in rulings(pack)
    ]


def _walls(pack: Pack) -> list[Json]:
    """A pack lists its covers from none to the best."""
    covers = [(one.id, one.name) for one in pack.covers]
    solid, clear = covers[-1][0], covers[min(1, len(covers) - 1)][0]
    found = [
        _setting("solid", "A wall is", "A wall or shut door that blocks sight.", covers, solid),
        _setting("clear", "A fence is", "A wall that can be seen through.", covers, clear),
    ]
    if pack.game == "shotgun":
        rule = pack.deflection
        levels = [(level, str(level)) for level in range(1, rule.levels + 1)]
        hint = f"From {rule.weakest} to {rule.strongest}."
        default = Thing.model_fields["level"].default
        found.append(_setting("level", "A wall's armor level", hint, levels, default))
    return found
