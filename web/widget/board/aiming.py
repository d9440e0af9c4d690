"""Who is aiming at whom on the board, and what the referee overrules."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rules.errors import RuleError, refusal
from rules.fight.ground import Thing
from rules.history import History
from rules.model import Json, Model, check
from rules.words import listed
from web.ui.markup import button, row, select, toggle
from web.widget.board.map import drawing
from web.widget.board.map.pointer import MapDesk
from web.widget.screen import fire_bar

if TYPE_CHECKING:
    from web.widget.app import Widget

OVERRULES = [
    ("called", "called shot"),
    ("modifier", "modifier"),
    ("location", "location"),
    ("bonus", "bonuses"),
    ("impaired", "Impaired"),
]
FROM_THE_MAP = [  # These lapse when anything on it moves.
    ("yards", "yards"),
    ("range", "range"),
    ("cover", "cover"),
    ("cover_armor", "cover's level"),
    ("bystanders", "bystanders"),
    ("caught", "the Blast"),
]


class Sights(MapDesk):
    aim_shape: type[Model]

    def __init__(self, widget: "Widget", game: str, history: History) -> None:
        super().__init__(widget, game, history)
        people = history.state.people
        self.aim: Json = dict(zip(("shooter", "target"), [one.id for one in people]))
        self.inspected = people[0].id if people else ""
        self.overruling = False

    def advance(self, state: Any, result: Json) -> None:
        if len(self.aim) > 2 and _places(state) != _places(self.history.state):
            lapsed = [key for key, _ in FROM_THE_MAP]
            self.aim = {key: self.aim[key] for key in self.aim if key not in lapsed}
        super().advance(state, result)

    def changed(self) -> None:
        ids = {one.id for one in self.history.state.pieces()}
        if self.aim.get("shooter") not in ids:
            self.aim = {}
        elif self.aim.get("target") not in ids:
            self.aim = {"shooter": self.aim["shooter"]}
        self.inspected = self.inspected if self.inspected in ids else ""

    def aiming(self) -> dict[str, str]:
        """The regions "aim", "trigger", "under" and "marks", for a shooter and a target."""
        raise NotImplementedError

    def on_tap(self, wanted: str) -> None:
        """A first tap picks the shooter, and the next the target."""
        self.inspected = wanted
        if not isinstance(self.piece(wanted), Thing):
            waiting = "target" not in self.aim and self.aim.get("shooter", wanted) != wanted
            self.aim = self.aim | {"target": wanted} if waiting else {"shooter": wanted}

    def on_choose(self, role: str, wanted: str | None) -> None:
        pair = {key: self.aim.get(key) for key in ("shooter", "target")} | {role: wanted}
        self.aim = {"shooter": pair["shooter"]} if pair["shooter"] else {}
        if self.aim and pair["target"] not in (None, pair["shooter"]):
            self.aim["target"] = pair["target"]
        self.inspected = wanted or ""

    def on_swap(self) -> None:
        if "target" in self.aim:
            self.aim = {"shooter": self.aim["target"], "target": self.aim["shooter"]}
            self.inspected = self.aim["shooter"]

    def on_overrule(self, key: str, value: object) -> None:
        aim = self.aim | {key: value}
        aim = {key: aim[key] for key in aim if aim[key] is not None}
        check(self.aim_shape, aim)
        self.aim = aim

    def on_include(self, key: str, others: list[str], wanted: str, on: bool = True) -> None:
        self.on_overrule(key, [one for one in others if one != wanted] + ([wanted] if on else []))

    def on_overruling(self, on: bool) -> None:
        self.overruling = on

    def on_reset_aim(self) -> None:
        self.aim = {key: self.aim[key] for key in ("shooter", "target")}

    def aimed(self) -> Json:
        if "target" not in self.aim:
            raise refusal("Pick a shooter, then a target.")
        return self.aim

    def sights(self) -> dict[str, str]:
        prompt = "Now pick a target." if self.aim else "Pick a shooter, then a target."
        while "target" in self.aim:
            try:
                return self.aiming()
            except RuleError as error:
                prompt = str(error)
            if len(self.aim) == 2:
                break
            self.on_reset_aim()  # It names something that has gone, such as a thrown grenade.
        picked = drawing.ring(self.piece(self.aim["shooter"]), 0.39, "shooter") if self.aim else ""
        return {"aim": "", "trigger": fire_bar(prompt, ""), "under": picked, "marks": ""}

    def overruled(self) -> str:
        """A reminder of the overrules in force, which may be folded out of sight."""
        words = [word for key, word in OVERRULES if self.aim.get(key)]
        words += [word for key, word in FROM_THE_MAP if key in self.aim]
        if not words:
            return ""
        return row(
            f'<p class="overruled">Overruled: {listed(words)}.</p>',
            button("Clear overrules", ["reset_aim"], "quiet"),
        )

    def menus(self) -> str:
        names = tuple([(one.id, one.name) for one in self.history.state.people])
        return _menus(names, self.aim.get("shooter"), self.aim.get("target"))


def _places(fight: Any) -> list[tuple[float, float]]:
    return [(one.x, one.y) for one in fight.pieces()]


@lru_cache(8)
def _menus(names: tuple[tuple[str, str], ...], shooter: str | None, target: str | None) -> str:
    options = [(None, "—")] + list(names)
    return row(
        select("Shooter", ["choose", "shooter"], options, shooter),
        button("⇄", ["swap"], name="Swap shooter and target"),
        select("Target", ["choose", "target"], options, target),
    )


def others_menu(key: str, people: list[Any], chosen: list[Any], skip: list[str]) -> str:
    """Tick boxes for those whom the map chose, and a menu to add anyone else."""
    ids = [one.id for one in chosen]
    boxes = [toggle(one.name, ["include", key, ids, one.id], True) for one in chosen]
    rest = [(one.id, one.name) for one in people if one.id not in ids and one.id not in skip]
    menu = select("Add someone", ["include", key, ids], [(None, "—")] + rest, None) if rest else ""
    return row(*boxes + [menu])
