"""The board for the Zone."""

from typing import Any

from rules.dice import OutOfFaces, Typed
from rules.errors import RuleError
from rules.fight import act
from rules.fight.ground import distance
from rules.model import Json, check
from rules.pack import find
from rules.words import count, percent
from rules.zone.board import Attack, Fighter, Lineup, as_target, pooled
from rules.zone.odds import risk
from rules.zone.situation import dice_text
from web.ui import charts
from web.ui.art import map_die
from web.ui.markup import (
    button,
    card,
    chips,
    esc,
    hint,
    row,
    select,
    stepper,
    tab,
    toggle,
)
from web.ui.results import result_html
from web.widget.board.aiming import others_menu
from web.widget.board.map import drawing
from web.widget.board.screen import order, turn_bar
from web.widget.screen import fire_bar
from web.widget.zone.moving import Moving
from web.widget.zone.sheet import all_offers, sheet


class ZoneBoard(Moving):
    aim_shape = Attack

    def token(self, one: Fighter) -> str:
        sides = find(self.pack().covers, one.cover).die
        dice = "".join(
            [map_die(sides, face, 14, -27 + at * 13) for at, face in enumerate(one.hp or [])]
        )
        badge = f"STR {one.str}" if one.str < one.full_str else "spotted" if one.spotted else ""
        return drawing.token(one, "critical" if one.critical else one.state(), badge, dice)

    def on_fire(self) -> None:
        """What is on screen fires, along with what was declared."""
        only_declared = self.history.state.declared and "target" not in self.aim
        self.on_act({"do": "fire", "attack": None if only_declared else self.aimed()})

    def on_order(self, do: str) -> None:
        self.on_act(self.aimed() | {"do": do})

    def advance(self, state: Any, result: Json) -> None:
        super().advance(state, result)
        shooter = self.piece(self.aim["shooter"]) if "target" in self.aim else None
        if shooter and shooter.acted and not state.has_fired:  # Their side's next pick is due.
            self.aim = {}

    def on_weapon(self, weapon: str | None) -> None:
        self.on_overrule("weapon", weapon)
        self.on_overrule("claws", weapon is None)

    def sights(self) -> dict[str, str]:
        shown, fight = super().sights(), self.history.state
        items = []
        for attack in fight.declared:
            shooter, target = self.piece(attack.shooter), self.piece(attack.target)
            shown["under"] += drawing.line(shooter, target, "declared")
            withdraw = order("Withdraw", "withdraw", "quiet", id=shooter.id)
            items.append(f"<li><p>{esc(shooter.name)} at {esc(target.name)}</p>{withdraw}</li>")
        if items:
            shown["aim"] += card("Declared", f'<ul class="kept">{"".join(items)}</ul>')
        if items and "target" not in self.aim and not self.move:
            shown["trigger"] = fire_bar(
                f"{count(len(items), 'attack')} declared. Pick another, or fire.", ""
            )
        return shown

    def aiming(self) -> dict[str, str]:
        fight, attack = self.history.state, check(Attack, self.aimed())
        pack, lineup = fight.pack, Lineup(fight, attack)
        shooter, target = lineup.shooter, lineup.target
        joined = [Lineup(fight, one) for one in fight.declared if one.shooter != shooter.id]
        dice = {one.id: pool for one, pool in pooled(joined + [lineup])}
        chances = risk(pack, as_target(pack, target), dice[target.id])
        near = [(one, risk(pack, as_target(pack, one), dice[one.id])) for one in lineup.caught]
        chances["bystanders"] = [odds for _, odds in near]
        friends = [odds for one, odds in near if one.side == shooter.side and odds["harmed"]]
        warning = (
            f"{friends[0]['name']}: {percent(friends[0]['harmed'])} to be harmed" if friends else ""
        )
        apart = f"{round(fight.metres(distance(shooter, target)), 1):g} m, {lineup.range}"
        under = (
            drawing.line(shooter, target, "shot")
            + drawing.ring(shooter, 0.39, "shooter")
            + drawing.ring(target, 0.39, "target")
        )
        under += (
            drawing.ring(target, pack.reach.blast / fight.metres(1), "danger")
            if lineup.weapon.blast
            else ""
        )
        marks = (
            drawing.flag((shooter.x + target.x) / 2, (shooter.y + target.y) / 2, apart)
            if distance(shooter, target) > 2.5
            else ""
        )
        marks += "".join(
            [
                drawing.flag(one.x - 0.7, one.y, percent(odds["harmed"]), "risk")
                for one, odds in near
            ]
        )
        panel = (
            self._weapons(lineup)
            + hint(f"Range: {apart} · {find(pack.covers, target.cover).name}")
            + charts.zone_odds(chances)
        )
        panel += row(
            button("Declare, and pick another", ["order", "declare"]),
            button("Suppress", ["order", "suppress"]),
            tab("Overrules", ["overruling", not self.overruling], self.overruling),
        )
        panel += self.overruled()
        summary = f"{percent(chances['down'])} to put down · {dice_text(dice[target.id])}"
        summary += f" · with {count(len(joined), 'other attack')}" if joined else ""
        return {
            "aim": f'<section class="card">{panel}{self._overrules(lineup) if self.overruling else ""}</section>',
            "trigger": fire_bar(summary, self._obstacle() or warning),
            "under": under,
            "marks": marks,
        }

    def _obstacle(self) -> str:
        """Why the attack being picked would be refused, found by trying it without dice."""
        try:
            act(self.history.state, self.aimed() | {"do": "declare"}, Typed([]))
        except RuleError as error:
            return "" if isinstance(error, OutOfFaces) else str(error)
        return ""

    def _weapons(self, lineup: Lineup) -> str:
        shooter, options = lineup.shooter, []
        for carried in shooter.weapons:
            option: tuple[Any, str] = (
                carried.weapon,
                find(self.pack().weapons, carried.weapon).name,
            )
            options += [option] if option not in options else []
        options += [(None, f"Claws d{shooter.claw}")] if shooter.claw else []
        chosen = None if lineup.claws else lineup.weapon.id
        return chips("Attack with", ["weapon"], options, chosen) + row(
            toggle("Aim", ["overrule", "aim"], lineup.attack.aim)
        )

    def _overrules(self, lineup: Lineup) -> str:
        attack = lineup.attack
        fields = row(
            select(
                "Range",
                ["overrule", "range"],
                [(None, "From the map"), ("close", "Close"), ("far", "Far")],
                attack.range,
            ),
            stepper("Other bonuses", ["overrule", "bonus"], attack.bonus, 0, 20),
            toggle("Impaired", ["overrule", "impaired"], attack.impaired),
        )
        caught = others_menu("caught", self.history.state.people, lineup.caught, [attack.target])
        return fields + ("<h3>In the Blast</h3>" + caught if lineup.weapon.blast else "")

    # Around the map

    def own_regions(self) -> dict[str, str]:
        fight, result = self.history.state, self.history.result
        if fight.turn:
            title = f"Round {(fight.turns + 1) // 2}: {fight.turn}s {'have fired' if fight.has_fired else 'act'}"
            tools = [order("End turn", "end_turn"), order("End firefight", "end")]
        else:
            title = fight.title
            tools = [
                order("Start firefight", "start", "offer"),
                order("Foes start", "start", side="foe"),
                order("End session", "end_session"),
            ]
        victims = result.get("victims", []) if result else []
        spots = [(self.piece(one["id"]), one["damage"]) for one in victims]
        return {
            "turn": turn_bar(title, *tools),
            "aftermath": "".join(
                [
                    drawing.flag(at.x - 0.55, at.y, f"−{damage}", "risk")
                    for at, damage in spots
                    if damage
                ]
            ),
            "result": self.memo(
                "result",
                lambda: result_html(result, "", all_offers(fight), self.working),
                result,
                self.working,
            ),
        }

    def person_sheet(self, one: Fighter) -> str:
        return sheet(self.history.state, one)


BOARD = ZoneBoard
