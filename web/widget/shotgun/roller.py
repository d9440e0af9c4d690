"""The compact roller for shotguns."""

from typing import Any

from rules.dice import Record, pool
from rules.model import Json, check
from rules.pack import find
from rules.shotgun import answer
from rules.shotgun.odds import expected_wounds, odds
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.request import Person, ShotgunRequest
from rules.shotgun.situation import Blast, find_load, step_at, step_yards
from web.ui import charts
from web.ui.art import die
from web.ui.markup import (
    card,
    chips,
    icon,
    more,
    named,
    number,
    row,
    select,
    stepper,
    tab,
    toggle,
)
from web.ui.results import result_html
from web.widget.roller import Roller
from web.widget.screen import put
from web.widget.shotgun import parts as shotgun_parts

MOST_LINES = 6


class ShotgunRoller(Roller):
    compare = "load"

    @staticmethod
    def example(pack: ShotgunPack) -> Json:
        gun = pack.weapons[len(pack.weapons) // 2]
        gun = next((one for one in pack.weapons if one.id == "12-gauge"), gun)
        return {
            "game": "shotgun",
            "weapon": gun.id,
            "yards": 8,
            "skill": "3d8",
            "bystanders": _friends(1),
        }

    @staticmethod
    def read(pack: ShotgunPack, data: Json) -> ShotgunRequest:
        request = check(ShotgunRequest, data)
        Blast(pack, request)
        return request

    def picks(self) -> Json:
        picks: Json = self.history.state.model_dump()
        return picks

    def on_pick(self, path: str, value: Any) -> None:
        data = self.picks()
        if path == "armor":
            armor = find(self.pack().armor, value, "armor")
            data["target"] |= {"armor": armor.levels, "light_armor": armor.points}
        elif path == "skill_dice":
            data["skill"] = f"{value}d{pool(data['skill'])[1]}"
        else:
            many = path == "bystanders" and isinstance(value, int)
            put(data, path, _friends(min(value, 100)) if many else value)
        data |= {"setting": None} if path == "choke" else {}
        self.history.state = self.read(self.pack(), data)

    def on_compare(self, what: str) -> None:
        self.compare = what

    def on_fire(self) -> None:
        pack, request = self.pack(), self.history.state
        self.widget.perform(lambda dice: (request, answer.roll(pack, request, Record(dice))))

    def regions(self) -> dict[str, str]:
        pack, request, result = self.pack(), self.history.state, self.history.result
        regions = {
            "picks": self.memo("picks", lambda: _picks(pack, request), pack, request),
            "odds": self.memo("odds", self._odds, pack, request),
            "trigger": self.trigger,
            "result": self.memo(
                "result", lambda: result_html(result, shotgun_parts.picture(pack, result)), result
            ),
            "log": self.log(),
        }
        if self.widget.idle:  # The chart is many shots' odds, so it follows the click's own frame.
            regions["reach"] = self.memo("reach", self._reach, pack, request, self.compare)
        return regions

    def _odds(self) -> str:
        shot = Blast(self.pack(), self.history.state)
        chances = odds(shot)
        menu = shotgun_parts.pellet_menu(shot.pack)
        self.trigger = shotgun_parts.trigger(shot, chances, chances["bystanders"], menu)
        return card("Odds", charts.shotgun_odds(chances))

    def _reach(self) -> str:
        pack, request = self.pack(), self.history.state
        alone = request.but(bystanders=[])
        if self.compare == "load":
            ways = [(one.name, alone.but(load=one.id)) for one in pack.loads]
        else:
            ways = [
                (one.name, alone.but(choke=one.id, setting=None)) for one in pack.fixed_chokes()
            ]
        yards = [step_yards(pack, step) for step in range(len(pack.steps))]
        series = [
            (name, [expected_wounds(Blast(pack, way.but(yards=far))) for far in yards])
            for name, way in ways[:MOST_LINES]
        ]
        tabs = [
            tab(f"By {what}", ["compare", what], what == self.compare) for what in ("load", "choke")
        ]
        steps = [str(far or "Touch") for far in yards]
        chart = charts.lines(steps, series, step_at(pack, request.yards))
        return card("Expected wounds by yards", f'<div class="tabs">{"".join(tabs)}</div>', chart)


ROLLER = ShotgunRoller


def _friends(count: int) -> list[Json]:
    return [{"name": "Your friend" if count == 1 else f"Friend {at + 1}"} for at in range(count)]


def _picks(pack: ShotgunPack, request: ShotgunRequest) -> str:
    choke, load = find(pack.chokes, request.choke), find_load(pack, request.load)
    settings = [find(pack.chokes, one) for one in choke.settings]
    step = step_at(pack, request.yards)
    ranges = [
        (request.yards if at == step else step_yards(pack, at), f"≤{one.yards}" if at else "Touch")
        for at, one in enumerate(pack.steps)
    ]
    dice = pool(request.skill)[0]
    sizes = sorted(pack.damage.ladder)[:-1]
    homemade = [(load.id, "Factory")] + [
        (name, name) for one in pack.loads for name in one.homemade
    ]
    return card(
        "The shot",
        chips(
            "Gun",
            ["pick", "weapon"],
            named(pack.weapons),
            request.weapon,
            [icon(gun.icon) for gun in pack.weapons],
        ),
        chips("Load", ["pick", "load"], named(pack.loads), load.id),
        chips("Choke", ["pick", "choke"], named(pack.chokes), choke.id),
        chips("Set to", ["pick", "setting"], named(settings), request.setting or settings[0].id)
        if settings
        else "",
        chips("Range in yards", ["pick", "yards"], ranges, request.yards),
        chips(
            "Skill die",
            ["pick", "skill"],
            [(f"{dice}d{one}", "") for one in sizes],
            request.skill,
            [die(one, f"d{one}") for one in sizes],
        ),
        row(
            stepper("Skill dice", ["pick", "skill_dice"], dice, 1, 20),
            stepper("Bystanders", ["pick", "bystanders"], len(request.bystanders), 0, 50),
            number("Exact yards", ["pick", "yards"], request.yards),
        ),
        _target(pack, request.target),
        more(
            "Called shot, modifier, home-made shell",
            row(
                shotgun_parts.called(pack, ["pick", "called"], request.called),
                number("Modifier", ["pick", "modifier"], request.modifier),
                select("Shell", ["pick", "load"], homemade, request.load),
            ),
        ),
    )


def _target(pack: ShotgunPack, target: Person) -> str:
    worn = [
        one.id
        for one in pack.armor
        if (one.levels, one.points) == (target.armor, target.light_armor)
    ]
    cover = find(pack.covers, target.cover)
    level = stepper(
        "Cover's armor level",
        ["pick", "target.cover_armor"],
        target.cover_armor,
        1,
        pack.deflection.levels,
    )
    return (
        chips("Target's armor", ["pick", "armor"], named(pack.armor), worn[0] if worn else None)
        + chips("Target's cover", ["pick", "target.cover"], named(pack.covers), cover.id)
        + (row(level) if cover.hides else "")
        + more(
            "Target's Size, wounds and Wind",
            row(
                number("Size", ["pick", "target.size"], target.size or pack.damage.size),
                number("Wind now", ["pick", "target.wind"], target.wind_left()),
                number("Full Wind", ["pick", "target.wind_pool"], target.wind_pool),
                number("Noggin wounds", ["pick", "target.wounds.noggin"], target.wounds.noggin),
                number("Guts wounds", ["pick", "target.wounds.guts"], target.wounds.guts),
                number("Armor levels", ["pick", "target.armor"], target.armor),
                number("Light armor", ["pick", "target.light_armor"], target.light_armor),
                toggle("Walking dead", ["pick", "target.undead"], target.undead),
            ),
        )
    )
