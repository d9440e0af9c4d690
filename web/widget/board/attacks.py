"""The attack on screen: its panel, its marks on the map, and the Fire bar that names it."""

from typing import TYPE_CHECKING, Generic, TypeVar, cast

from rules.errors import RuleError
from rules.fight.actions import Order
from rules.fight.people import Person
from rules.fight.state import Fight
from rules.model import Json, check
from rules.records import Report
from rules.words import listed, percent
from web.ui.markup import button, esc, heading, row, select, tab, toggle
from web.widget.board.controls import duel, named, sign
from web.widget.board.map.shown import Flag, Overlay
from web.widget.screen import Part

if TYPE_CHECKING:
    from web.widget.board.screen import Board

F = TypeVar("F", bound=Fight)
P = TypeVar("P", bound=Person)

MOST_WARNED = 3
NEXT_TARGET = sign("target", "Next target", ["next_target"], key="t", repeats=True)
NEXT_PERSON = sign("person", "Someone else acts", ["next_person"], "wide-only", "a", repeats=True)


class Preview:
    """What is shown of an attack before it is made. The `html` ones are not escaped."""

    def __init__(self) -> None:
        self.weapon = ""
        self.summary = ""
        self.obstacle = ""  # why it can't be made
        self.warning = ""
        self.panel_html = self.after_html = ""
        self.overlay = Overlay()

    def warn_of(self, friends: list[tuple[Person, float]], harm: str) -> None:
        """Only harm to the shooter's own side is a warning."""
        risks = sorted([(-chance, one.name, one.id) for one, chance in friends if chance])
        self.overlay["flags"] = [Flag(at=id, text=percent(-c), kind="risk") for c, _, id in risks]
        named = [f"{name} {percent(-chance)}" for chance, name, _ in risks[:MOST_WARNED]]
        named += [f"{len(risks) - MOST_WARNED} more"] if risks[MOST_WARNED:] else []
        if named:
            self.warning = f"{self.warning} May be {harm}: {listed(named)}.".strip()


class Attacks(Part, Generic[F, P]):
    harmless = ("unfold_aim",)
    shape: type[Order]
    overrules: list[tuple[str, str]]  # each key that overrules, and what to call it
    of_the_map: tuple[str, ...]  # picks that lapse when anything moves
    of_the_target: tuple[str, ...]  # and those that lapse with the target

    def __init__(self, board: "Board[F]") -> None:
        self.board = board
        self.unfolded = ""

    def last(self, one: P) -> tuple[str, Json]:
        """The target and picks of their last attack, as the fight remembers it."""
        raise NotImplementedError

    def resumed(self, one: P, own: Json, previous: Json) -> Json:
        """The picks that someone comes up with, from their own and those of whoever was acting."""
        raise NotImplementedError

    def fitted(self, one: P, picks: Json) -> Json:
        """The picks with a weapon among them, and nothing that makes no sense for it."""
        raise NotImplementedError

    def describe(self, shooter: P, preview: Preview) -> None:
        """Fill in what needs no target."""
        raise NotImplementedError

    def work_out(self, attack: Json, preview: Preview) -> None:
        """Fill in the rest."""
        raise NotImplementedError

    def buttons(self, preview: Preview) -> str:
        """Those of the Fire bar."""
        raise NotImplementedError

    def concluded(self, report: Report) -> None:
        """An action has been taken."""

    def on_pick(self, key: str, value: object) -> None:
        aim = self.board.aim
        picks = aim.picks | {key: value}
        picks = {key: picks[key] for key in picks if picks[key] is not None}
        check(self.shape, picks | {"shooter": "anyone", "target": "anyone"})
        aim.take(picks)

    def on_include(self, key: str, others: list[str], id: str | None, wanted: bool = True) -> None:
        self.on_pick(key, [one for one in others if one != id] + ([id] if id and wanted else []))

    def on_clear_overrules(self) -> None:
        self.board.aim.drop(tuple([key for key, _ in self.overrules]))

    def on_unfold_aim(self, name: str) -> None:
        self.unfolded = "" if name == self.unfolded else name

    def preview(self) -> Preview:
        board, aim = self.board, self.board.aim
        sources = board.fight, aim.shooter, aim.target, aim.picks, self.unfolded
        return self.memo("preview", self._preview, *sources)

    def _preview(self) -> Preview:
        board, aim, preview = self.board, self.board.aim, Preview()
        if not aim.shooter:
            preview.obstacle = "Tap whoever acts." if board.by_id else "Add some people to begin."
            return preview
        shooter = board.person(aim.shooter)
        self.describe(cast(P, shooter), preview)
        if not aim.target:
            preview.summary = preview.summary or "Tap an enemy to aim."
            return preview
        target = board.person(aim.target)
        if target.side == shooter.side:
            preview.warning = f"{target.name} is on their own side."
        try:
            self.work_out(aim.attack(), preview)
        except RuleError as error:
            preview.obstacle = str(error)
        return preview

    def regions(self) -> dict[str, str]:
        preview = self.preview()
        bar = self.memo("bar", lambda: self._bar(preview), preview)
        panel = self._second_step() + preview.panel_html + self._overruled() + preview.after_html
        return {"aim": panel, "trigger": bar}

    def _bar(self, preview: Preview) -> str:
        summary = summary_html(preview.weapon, preview.summary, preview.obstacle or preview.warning)
        return self._duel() + summary + self.buttons(preview)

    def _duel(self) -> str:
        board, aim = self.board, self.board.aim
        if not aim.shooter:
            return ""
        shooter, tools = named(board.people.token(aim.shooter)), NEXT_PERSON + NEXT_TARGET
        if not aim.target:
            return duel(shooter, tools=tools)
        if board.seat.acts_for(aim.target):
            tools += sign(
                "swap", "Swap shooter and target", ["aim", aim.target, aim.shooter], key="x"
            )
        return duel(shooter, "at", named(board.people.token(aim.target)), tools)

    def _second_step(self) -> str:
        """A tap on a friend brings them up. This takes it as an aim instead."""
        board, aim = self.board, self.board.aim
        if not aim.before:
            return ""
        label = f"No: {board.name_of(aim.before)} aims at {board.name_of(aim.shooter)}"
        return button(label, ["aim", aim.before, aim.shooter], "quiet second-step")

    def _overruled(self) -> str:
        """They may be folded out of sight."""
        board, picks = self.board, self.board.aim.picks
        by_hand = () if board.fight.on_map else self.of_the_map
        words = [word for key, word in self.overrules if key in picks and key not in by_hand]
        if not words:
            return ""
        said = f'<p class="overruled">Set by hand: {listed(words)}.</p>'
        return row(said, button("Clear", ["clear_overrules"], "quiet"))

    # Pieces for a game's panel

    def fold(self, label: str, name: str) -> str:
        return tab(label, ["unfold_aim", name], self.unfolded == name)

    def others(self, title: str, key: str, chosen: list[str], never: list[str]) -> str:
        """Tick boxes for those whom an attack may also reach, and a menu to add anyone else."""
        people = self.board.fight.people
        boxes = [
            toggle(self.board.name_of(id), ["include", key, chosen, id], True) for id in chosen
        ]
        rest = [(one.id, one.name) for one in people if one.id not in chosen + never]
        menu = select("Add someone", ["include", key, chosen], [(None, "—")] + list(rest), None)
        return heading(title) + row(*boxes + ([menu] if rest else []))


def summary_html(weapon: str, summary: str, warning: str) -> str:
    lead = f"<b>{esc(weapon)}</b> · " if weapon else ""
    warned = f'<p class="warning">{esc(warning)}</p>' if warning else ""
    return f'<div class="summary"><p>{lead}{esc(summary)}</p>{warned}</div>'


def fire_button(label: str, message: list[object], ready: bool) -> str:
    return button(label, message, "fire" if ready else "fire idle", key="f")
