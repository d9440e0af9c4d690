"""The board for shotguns."""

from typing import Any

from rules.model import Json, check
from rules.pack import find
from rules.shotgun.board import Aim, Gunfighter, Lineup
from rules.shotgun.body import penalty
from rules.shotgun.fight import hindrance
from rules.shotgun.odds import odds
from rules.shotgun.situation import find_choke, find_load
from rules.words import count, percent, signed
from web.ui import charts
from web.ui.art import body
from web.ui.markup import chips, esc, hint, named, number, row, select, tab
from web.ui.results import result_html
from web.widget.board.aiming import others_menu
from web.widget.board.map import drawing
from web.widget.board.screen import Board, order, turn_bar
from web.widget.shotgun import parts as shotgun_parts


class ShotgunBoard(Board):
    aim_shape = Aim

    def token(self, one: Gunfighter) -> str:
        worst = one.worst_wound()
        return drawing.token(one, one.state(), self.pack().wounds[worst - 1].name if worst else "")

    def aimed(self) -> Json:
        """Someone with no shotgun uses their first other attack."""
        aim = super().aimed()
        shooter = self.piece(aim["shooter"])
        return {"attack": 0} | aim if shooter.attacks and not shooter.weapon else aim

    def on_fire(self) -> None:
        self.on_act(self.aimed() | {"do": "fire"})

    def on_load(self, wanted: str, load: str) -> None:
        self.on_act({"do": "reload", "id": wanted, "load": load})

    def aiming(self) -> dict[str, str]:
        fight, aim = self.history.state, check(Aim, self.aimed())
        lineup = Lineup(fight, aim)
        shot, shooter, target = lineup.shot, lineup.shooter, lineup.target
        chances = odds(shot)
        near = list(zip(lineup.bystanders, chances["bystanders"]))
        friends = [risk for one, risk in near if one.side == shooter.side]
        apart = f"{round(lineup.yards, 1):g} yd" if lineup.yards else "touching"
        behind = (
            f" · {shot.target.cover.name}, level {shot.target.cover_armor}"
            if shot.target.cover.hides
            else ""
        )
        under = drawing.line(shooter, target, "shot") + drawing.ring(shooter, 0.39, "shooter")
        under += drawing.ring(target, 0.39, "target")
        if aim.attack is None:
            under += drawing.ring(target, lineup.spread_feet / fight.feet(1) + 0.5, "danger")
        marks = drawing.outline(lineup.screen) if lineup.screen else ""
        middle = (shooter.x + target.x) / 2, (shooter.y + target.y) / 2
        marks += (
            drawing.flag(middle[0], middle[1], f"{apart} · {percent(chances['hit'])}")
            if lineup.yards > 4
            else ""
        )
        marks += "".join(
            [
                drawing.flag(one.x - 0.7, one.y, percent(risk["struck"]), "risk")
                for one, risk in near
            ]
        )
        overrules = tab(
            "Called shot and overrules", ["overruling", not self.overruling], self.overruling
        )
        panel = (
            self._weapons(shooter, aim)
            + hint(f"Range: {apart}{behind}")
            + charts.shotgun_odds(chances)
        )
        panel += (
            row(overrules)
            + self.overruled()
            + (self._overrules(lineup, aim) if self.overruling else "")
        )
        menu = self.memo("menu", lambda: shotgun_parts.pellet_menu(fight.pack), fight.pack)
        return {
            "aim": f'<section class="card">{panel}</section>',
            "trigger": shotgun_parts.trigger(shot, chances, friends, menu, hindrance(shooter, aim)),
            "under": under,
            "marks": marks,
        }

    def _weapons(self, shooter: Gunfighter, aim: Aim) -> str:
        options: list[tuple[Any, str]] = [(at, one.name) for at, one in enumerate(shooter.attacks)]
        refill = ""
        if shooter.weapon:
            gun = find(self.pack().weapons, shooter.weapon)
            options.insert(0, (None, f"{gun.name} · {count(shooter.shells, 'shell')}"))
            if not shooter.shells:
                refill = row(order("Reload", "reload", "offer", id=shooter.id))
        return chips("Attack with", ["overrule", "attack"], options, aim.attack) + refill

    def _overrules(self, lineup: Lineup, aim: Aim) -> str:
        pack = self.pack()
        auto: list[tuple[Any, str]] = [(None, "From the map")]
        rolled: list[tuple[Any, str]] = [(None, "Rolled")]
        fields = row(
            shotgun_parts.called(pack, ["overrule", "called"], aim.called),
            number("Modifier", ["overrule", "modifier"], aim.modifier),
            number("Yards", ["overrule", "yards"], round(lineup.yards, 1)),
            select("Cover", ["overrule", "cover"], auto + list(named(pack.covers)), aim.cover),
            number("Cover's level", ["overrule", "cover_armor"], lineup.shot.target.cover_armor),
            select(
                "Location",
                ["overrule", "location"],
                rolled + list(named(pack.locations)),
                aim.location,
            ),
        )
        near = others_menu(
            "bystanders", self.history.state.people, lineup.bystanders, [aim.shooter, aim.target]
        )
        return fields + ("<h3>Bystanders</h3>" + near if aim.attack is None else "")

    def own_regions(self) -> dict[str, str]:
        fight, result = self.history.state, self.history.result
        shot = self._last_shot()
        victims = [shot["target"]] + shot["bystanders"] if shot else []
        return {
            "turn": turn_bar(fight.title, order("End fight", "end")),
            "aftermath": self._pellets(shot, victims) if shot else "",
            "result": self.memo(
                "result",
                lambda: result_html(
                    result,
                    shotgun_parts.picture(fight.pack, shot),
                    self._chips(victims),
                    self.working,
                ),
                result,
                self.working,
            ),
        }

    def _last_shot(self) -> Json | None:
        """The shot just fired. It stays on the table while fate chips are spent on it."""
        result, back = self.history.result, 0
        while result and "chip" in result and back < len(self.history.past):
            back += 1
            result = self.history.past[-back][1]
        return result if result and "hit" in result else None

    def _pellets(self, result: Json, victims: list[Json]) -> str:
        if result["pellets"] == 1:
            return ""
        spots = [(self.piece(one["id"]), one["pellets"]) for one in victims]
        landed = [(at.x + 0.24, at.y, pellets) for at, pellets in spots]
        target = spots[0][0]
        floor = (target.x + 0.6, target.y + 0.6)
        if result["backstop"]:
            stop = self.piece(result["backstop"])
            floor = (stop.x - stop.width / 2 + 0.4, stop.y + stop.height / 2 - 0.35)
        landed.append(floor + (result["scenery_pellets"],))
        return "".join([drawing.struck(x, y, pellets) for x, y, pellets in landed if pellets])

    def _chips(self, victims: list[Json]) -> str:
        struck = [self.piece(one["id"]) for one in victims if one["wounds"]]
        hurt = [one for one in struck if one.last_hit and one.last_hit.wounds]
        return row(*[_chip(one, f"Fate chip for {one.name}") for one in hurt[:6]]) if hurt else ""

    def person_sheet(self, one: Gunfighter) -> str:
        pack, levels = self.pack(), one.wounds.model_dump()
        hurt = [
            f"{key.replace('_', ' ')} {pack.wounds[levels[key] - 1].name}"
            for key in type(one.wounds).model_fields
            if levels[key]
        ]
        facts = ["Walking dead" if one.undead else f"Wind {one.wind_left()} of {one.wind_pool}"]
        facts += ["Wounds: " + (", ".join(hurt) or "none")]
        facts += [f"Rolls {signed(penalty(pack, one))}"] if penalty(pack, one) else []
        state = f'<p><span class="tag">{one.state()}</span></p>' if one.state() else ""
        figure = f'<svg viewBox="-2 -2 64 104" aria-hidden="true">{body(levels)}</svg>'
        told = "".join([f"<p>{esc(fact)}</p>" for fact in facts])
        tools = (
            [_chip(one, "Fate chip: cancel a wound")]
            if one.last_hit and one.last_hit.wounds
            else []
        )
        if one.state() == "stunned":
            tools.append(order("Roll to recover", "recover", "offer", id=one.id))
        return f'<div class="figure">{figure}<div>{state}{told}</div></div>{row(*tools)}{self._gun(one)}'

    def spelled_out(self, one: Gunfighter) -> Gunfighter:
        pack = self.pack()
        return one.but(
            size=one.size or pack.damage.size,
            wind=one.wind_left(),
            load=one.load or pack.loads[0].id,
            choke=one.choke or pack.chokes[0].id,
        )

    def _gun(self, one: Gunfighter) -> str:
        if one.weapon is None:
            return ""
        pack = self.pack()
        gun, choke = find(pack.weapons, one.weapon), find(pack.chokes, one.choke)
        shells = "▮" * one.shells + "▯" * (gun.capacity - one.shells) if gun.capacity <= 12 else ""
        settings = named([find(pack.chokes, setting) for setting in choke.settings])
        in_effect = find_choke(pack, one.choke, one.setting).id
        return (
            f"<p>{esc(gun.name)}, {esc(choke.name)}: {one.shells} of {gun.capacity} shells "
            f'<span class="shells" aria-hidden="true">{shells}</span></p>'
            + chips(
                "Loaded with", ["load", one.id], named(pack.loads), find_load(pack, one.load).id
            )
            + (
                chips("Choke set to", ["form", one.id, "setting", "set"], settings, in_effect)
                if settings
                else ""
            )
            + row(
                order("Reload", "reload", id=one.id),
                order("Load one shell", "reload", id=one.id, shells=1),
            )
        )


BOARD = ShotgunBoard


def _chip(one: Gunfighter, label: str) -> str:
    return order(label, "chip", id=one.id)
