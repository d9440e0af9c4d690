"""A roller for a game that has no screens: its request as a form, its odds as rows, and Fire."""

from typing import Any

from rules.dice import Dice, Rollable
from rules.fields import Key, keys
from rules.games import GAMES
from rules.model import Json, Model, check
from rules.paths import put
from rules.recording import Record
from rules.records import Report
from rules.words import percent, sentence
from web.ui.charts import odds_html
from web.ui.forms import Form, edited
from web.ui.markup import card, chips, fire_bar, icon, named
from web.widget.rollers.roller import Roller
from web.widget.widget import Widget

NOT_IN_FORM = ("game", "seed", "dice", "weapon")


class AnyGameRoller(Roller[Rollable]):
    def __init__(self, widget: Widget, game: str) -> None:
        self.attacks = GAMES[game].attacks()
        super().__init__(widget, game)

    def example(self) -> Rollable:
        return self.read(self.attacks.example(self.pack()))

    def read(self, data: Json) -> Rollable:
        request: Rollable = check(self.attacks.request, data)
        self.attacks.odds(self.pack(), request)  # which refuses what the pack lacks
        return request

    def request(self, state: Rollable) -> Json:
        return state.model_dump()

    def on_pick(self, path: str, value: object) -> None:
        data = self.history.state.model_dump()
        put(data, path, value)
        self.history.amend(self.read(data))

    def on_field(self, *change: Any) -> None:
        data = self.history.state.model_dump()
        self.history.amend(
            self.read(data | edited(self.attacks.request, data, self.pack(), *change))
        )

    def on_fire(self) -> None:
        pack, request = self.pack(), self.history.state

        def step(dice: Dice) -> tuple[Rollable, Report]:
            return request, self.attacks.roll(pack, request, Record(dice))

        self.widget.perform(self, step)

    def side_of(self, id: str) -> str:
        return "friend"

    def picks_html(self) -> str:
        pack, weapon = self.pack(), getattr(self.history.state, "weapon", None)
        icons = [icon(one.icon) for one in pack.weapons]
        weapons = chips("Weapon", ["pick", "weapon"], named(pack.weapons), weapon, icons)
        return card("The attack", weapons if weapon else "", self.range_html())

    def range_html(self) -> str:
        """A key with no label goes by its name, and one that takes an id lists the pack's."""
        model: type[Model] = self.attacks.request
        pack = self.pack()
        choices, shown = self.attacks.choices(pack), []
        for key in keys(model):
            if key.name not in NOT_IN_FORM and key.kind != "open":
                shape = key.shape | {"title": key.label or sentence(key.name.replace("_", " "))}
                if key.kind == "line" and key.name in choices:
                    shape["enum"] = choices[key.name]
                shown.append(Key(key.name, shape, model.model_json_schema()))
        return Form(["field"], pack).group(shown, self.history.state.model_dump())

    def odds_and_trigger(self, brief: bool) -> tuple[str, str]:
        return self.memo("odds", lambda: self._odds(brief), self.pack(), self.history.state)

    def _odds(self, brief: bool) -> tuple[str, str]:
        groups = self.attacks.odds_groups(self.pack(), self.history.state)
        rows = [row for group in groups for row in group["rows"]][:1]
        summary = "".join([f"{row['label']}: {percent(row['chance'])}" for row in rows])
        odds = odds_html(groups, brief)
        return odds if brief else card("Odds", odds), fire_bar(summary, "")
