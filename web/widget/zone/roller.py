"""The compact roller for the Zone."""

from typing import Any

from rules.dice import Dice, Record
from rules.model import Json, check
from rules.pack import find
from rules.words import percent
from rules.zone import duel
from rules.zone.cover import rerollable
from rules.zone.duel import Duel
from rules.zone.luck import ammo_text
from rules.zone.odds import odds
from rules.zone.pack import ZonePack
from rules.zone.request import Switch, ZoneRequest
from rules.zone.situation import Volley, dice_text
from web.ui import charts
from web.ui.markup import (
    button,
    card,
    chips,
    hint,
    icon,
    more,
    named,
    number,
    row,
    select,
    stepper,
    toggle,
)
from web.ui.results import result_html
from web.widget.roller import Roller
from web.widget.screen import fire_bar, put
from web.widget.zone.parts import hp_row

ORDERS = [("lowest", "The lowest die"), ("listed", "The leftmost die")]


class ZoneRoller(Roller):
    suppressed = False

    @staticmethod
    def example(pack: ZonePack) -> Json:
        gun = next((one for one in pack.weapons if one.id == "ak-74"), pack.weapons[0])
        target = {"cover": pack.covers[len(pack.covers) // 2].id, "scars": 1}
        return {"request": {"game": "zone", "weapon": gun.id, "range": "close", "target": target}}

    @staticmethod
    def read(pack: ZonePack, data: Json) -> Duel:
        state = check(Duel, data)
        Volley(pack, state.request)
        state.volley(pack)
        return state

    def picks(self) -> Json:
        picks: Json = self.history.state.request.model_dump()
        return picks

    def on_pick(self, path: str, value: Any) -> None:
        data = self.history.state.model_dump()
        request = data["request"]
        many = path in ("allies", "bystanders") and isinstance(value, int)
        put(request, path, [{}] * min(value, 100) if many else value)
        # Those who gang up carry the same gun.
        request["allies"] = [
            {"weapon": request["weapon"], "range": request["range"]} for _ in request["allies"]
        ]
        if path == "weapon":
            data["shots"] = None
            request["bystanders"] *= find(self.pack().weapons, value, "weapon").blast
        if path in ("target.cover", "target.scars", "target.bulky"):
            data["stalker"] = None
        elif path.startswith("target.") and data["stalker"]:
            put(data["stalker"], path[7:], value)
        self.history.state = self.read(self.pack(), data)

    def on_suppressed(self, on: bool) -> None:
        self.suppressed = on

    def on_fire(self) -> None:
        self.on_duel("fire")

    def on_duel(self, name: str, *details: object) -> None:
        pack, state = self.pack(), self.history.state

        def step(dice: Dice) -> tuple[Duel, Json]:
            record = Record(dice)
            after, headline = getattr(duel, name)(pack, state, record, *details)
            return after, record.facts | record.close(headline)

        self.widget.perform(step)

    def regions(self) -> dict[str, str]:
        pack, state, result = self.pack(), self.history.state, self.history.result
        return {
            "picks": self.memo("picks", lambda: _picks(pack, state.request), pack, state.request),
            "odds": self.memo("odds", self._odds, pack, state),
            "trigger": self.trigger,
            "reach": self.memo("reach", self._target, pack, state, self.suppressed),
            "result": self.memo(
                "result", lambda: result_html(result, self._lying() if result else ""), result
            ),
            "log": self.log(),
        }

    def _odds(self) -> str:
        state = self.history.state
        volley = state.volley(self.pack())
        chances = odds(volley)
        fallen = state.stalker and state.stalker.is_out()
        warning = "" if state.shots is None else f"Ammo: {ammo_text(state.shots)}"
        summary = f"{percent(chances['down'])} to put down · {dice_text(volley.dice)}"
        self.trigger = fire_bar(summary, warning or ("At a fresh target" if fallen else ""))
        return card("Odds", charts.zone_odds(chances))

    def _lying(self) -> str:
        state = self.history.state
        return hp_row(self.pack(), state.stalker or state.standing())

    def _target(self) -> str:
        pack, state = self.pack(), self.history.state
        one = state.standing()
        held = find(pack.covers, one.cover)
        risk = odds(state.volley(pack, Switch(suppressed=self.suppressed)))
        moves = [
            button(f"Run to: {cover.name}", ["duel", "switch", cover.id, self.suppressed])
            for cover in pack.covers
            if cover is not held
        ]
        offer = button(
            "Re-roll an HP die", ["duel", "reroll"], "offer" if rerollable(pack, one) else ""
        )
        return card(
            f"The target · {held.name}",
            self._lying(),
            row(
                button("New target" if state.stalker else "Roll HP", ["duel", "new_target"]), offer
            ),
            "<h3>Switch cover</h3>",
            hint(
                f"{percent(risk['attacked'])} to be shot on the way; {percent(risk['down'])} to be put down."
            ),
            row(*moves + [toggle("Suppressed", ["suppressed"], self.suppressed)]),
            "<h3>Luck Rolls</h3>",
            row(
                button("Ammo roll", ["duel", "ammo"]),
                button("Armor roll", ["duel", "armor"]),
                "" if state.shots is None else button("Resupply", ["duel", "resupply"], "offer"),
            ),
        )


ROLLER = ZoneRoller


def _picks(pack: ZonePack, request: ZoneRequest) -> str:
    target, blast = request.target, find(pack.weapons, request.weapon).blast
    scars = [(count, str(count)) for count in range(max(1, pack.hp.most - pack.hp.dice + 1))]
    return card(
        "The attack",
        chips(
            "Gun",
            ["pick", "weapon"],
            named(pack.weapons),
            request.weapon,
            [icon(gun.icon) for gun in pack.weapons],
        ),
        chips("Range", ["pick", "range"], [("close", "Close"), ("far", "Far")], request.range),
        row(
            toggle("Aim", ["pick", "aim"], request.aim),
            toggle("Impaired", ["pick", "impaired"], request.impaired),
        ),
        chips(
            "Target's cover",
            ["pick", "target.cover"],
            named(pack.covers),
            find(pack.covers, target.cover).id,
        ),
        chips("Target's Scars", ["pick", "target.scars"], scars, target.scars),
        chips(
            "Target's armor",
            ["pick", "target.armor"],
            [(one.value, one.name) for one in pack.armor],
            target.armor,
        ),
        row(
            stepper("Ganging up", ["pick", "allies"], len(request.allies), 0, 50),
            stepper("Other bonuses", ["pick", "bonus"], request.bonus, 0, 20),
            stepper("Others in the Blast", ["pick", "bystanders"], len(request.bystanders), 0, 50)
            if blast
            else "",
        ),
        more(
            "Target's STR, DEX and load",
            row(
                number("STR", ["pick", "target.str"], target.str),
                number("DEX", ["pick", "target.dex"], target.dex),
                number("Bulky items", ["pick", "target.bulky"], target.bulky),
                select("Damage takes first", ["pick", "target.order"], ORDERS, target.order),
            ),
        ),
    )
