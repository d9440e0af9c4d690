"""The roller for shotguns, and for the other weapons of their game."""

from typing import Any

from rules.dice import pool
from rules.fields import limits
from rules.gradual import Gradual
from rules.model import Json, check
from rules.packs import find
from rules.paths import put
from rules.recording import Record
from rules.records import note
from rules.shotgun import duel
from rules.shotgun.character import ShotgunCharacter
from rules.shotgun.duel import Duel
from rules.shotgun.odds import gradual_odds
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.request import ShotgunRequest
from rules.words import percent
from web.ui.markup import button, card, fire_bar
from web.widget.rollers.shooters import CharacterRoller
from web.widget.shotgun import parts, picks
from web.widget.work import Work


class ShotgunRoller(CharacterRoller[Duel, ShotgunPack]):
    character_model = ShotgunCharacter
    harmless = ("fold", "compare")
    compare = "load"

    def example(self) -> Duel:
        from rules.shotgun.attacks import example

        friends = 0 if self.widget.trim == "card" else 1
        request = example(self.page_pack()) | {"bystanders": _friends(friends)}
        return Duel(request=check(ShotgunRequest, request))

    def read(self, data: Json) -> Duel:
        return duel.read_duel(self.page_pack(), data)

    def request(self, state: Duel) -> Json:
        return state.request.model_dump()

    def as_shooter(self, shooting: Json) -> Duel:
        state = self.history.state
        after = check(Duel, shooting | {"request": state.request})
        request = duel.handed_over(after.pack_from(self.page_pack()), state.request)
        return self.settled(after.but(request=request))

    def with_picks(self, restored: Duel, present: Duel) -> Duel:
        if (restored.who, restored.house) != (present.who, present.house):
            return restored
        shooter = restored.shooter
        if shooter and present.shooter:
            shooter = shooter.but(hand=present.shooter.hand)
        weapon = present.pack_from(self.page_pack()).find_weapon(present.request.weapon)
        kept = restored.but(shooter=shooter, request=present.request, rulings=present.rulings)
        return duel.settled(self.page_pack(), kept, weapon)

    def on_pick(self, path: str, value: Any) -> None:
        data = self.request(self.history.state)
        if path == "armor":
            armor = find(self.pack().armor, value, "armor")
            data["target"] |= {"armor": armor.levels, "light_armor": armor.points}
        elif path == "skill_dice":
            data["skill"] = f"{value}d{pool(data['skill'])[1]}"
        elif path == "bystanders" and isinstance(value, int):
            # One too many is enough for the model to refuse.
            data[path] = _friends(min(value, limits(ShotgunRequest, path)[1] + 1))
        elif path == "modifiers" and isinstance(value, str):
            data[path] = value.split("_")
        else:
            put(data, path, value)
        self._take(data, path)

    def on_field(self, path: str, *change: Any) -> None:
        from web.ui.forms import edited

        data = self.request(self.history.state)
        self._take(data | edited(ShotgunRequest, data, self.pack(), path, *change), path)

    def on_hand(self, index: int) -> None:
        state = self.history.state
        self.history.amend(self.settled(state.but(shooter=self.character("").but(hand=index))))

    def on_reload(self, load: str | None = None) -> None:
        after, told = duel.reload(self.pack(), self.history.state, load)
        self.advance(self.settled(after), note("reload", told))

    def on_compare(self, what: str) -> None:
        self.compare = what

    def on_fire(self) -> None:
        pack, state = self.pack(), self.history.state
        self.widget.perform(self, lambda dice: duel.fire(pack, state, Record(dice)))

    def picks_html(self) -> str:
        return picks.picks_html(self.pack(), self.history.state, self.unfolded)

    def range_html(self) -> str:
        return picks.brief_html(self.pack(), self.history.state)

    def shooter_html(self, shooter: Any) -> str:
        from web.widget.shotgun.shooter import shooter_html

        return shooter_html(self.pack(), shooter, self.unfolded)

    def odds_and_trigger(self, brief: bool) -> tuple[str, str] | None:
        pack, state = self.pack(), self.history.state
        work = self.memo("odds", lambda: Work(_odds(pack, state, brief)), pack, state)
        return self.widget.result_of(work)

    def regions(self) -> dict[str, str]:
        regions = super().regions()
        # The chart is many shots' odds, so it follows the click's own frame.
        if self.widget.idle and self.widget.trim != "card":
            from web.widget.shotgun.reach import reach_html

            pack, state = self.pack(), self.history.state
            sources = (pack, state.request, state.shooter, self.compare)
            work = self.memo("reach", lambda: Work(reach_html(pack, state, self.compare)), *sources)
            chart = self.widget.result_of(work)
            regions |= {} if chart is None else {"reach": chart}
        return regions

    def settled(self, state: Duel) -> Duel:
        before = self.pack().find_weapon(self.history.state.request.weapon)
        return duel.settled(self.page_pack(), state, before)

    def _take(self, data: Json, path: str) -> None:
        """Picks that rule each other out settle it themselves."""
        if path == "choke":
            data["setting"] = None
        if path == "burst":
            data["called" if data["burst"] else "earlier_bursts"] = None
        request = check(ShotgunRequest, data)
        self.history.amend(self.settled(self.history.state.but(request=request)))


def _odds(pack: ShotgunPack, state: Duel, brief: bool) -> Gradual[tuple[str, str]]:
    shot = state.shot(pack)
    chances = yield from gradual_odds(shot)
    risks = [(one["struck"], one["name"]) for one in chances["bystanders"] if one["struck"]]
    risk = f"{max(risks)[1]}: {percent(max(risks)[0])} to be struck" if risks else ""
    html = parts.odds_html(chances, chart=not brief)
    carried = state.carried()
    left = carried.left(pack) if carried else None
    reload = button("Reload", ["reload"]) if left is not None and left < state.rounds(pack) else ""
    trigger = fire_bar(parts.summary(shot), state.hindrance(pack) or risk, reload)
    return html if brief else card("Odds", html), trigger


def _friends(count: int) -> list[Json]:
    return [{"name": "Your friend" if count == 1 else f"Friend {at + 1}"} for at in range(count)]
