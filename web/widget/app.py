"""One widget: it routes each message, then repaints the regions that changed.

`host(name, *texts)` is all that it knows of the browser; web/js/host.js lists the names.
"""

import json
from collections.abc import Callable
from typing import Any

from rules.dice import Dice, OutOfFaces, Seed, Seeded, Typed
from rules.errors import RuleError, refusal
from rules.games import GAMES
from rules.history import History
from rules.model import Json, Model, check
from rules.pack import with_rulings
from web.ui.markup import Message
from web.ui.results import ask_html
from web.widget import frame
from web.widget.preset import Preset, pairs
from web.widget.screen import Desk, Step
from web.widget.storage.settings import Host, Memory, Storage, parse


class DiceChoice(Model):
    seed: Seed


def screen(name: str) -> Any:
    """A module of the widget. Each loads when first needed, so that the first click comes sooner."""
    return __import__(f"web.widget.{name}", None, None, ("*",))


class Widget:
    def __init__(self, host: Host, options: Json, pack_of: Callable[[str], Any]) -> None:
        self.host = host
        self.options = options
        self.pack_of = pack_of
        self.storage = Storage(host, options.get("scope", ""))
        memory, own, self.notice = self.storage.recall()
        self.memory = memory.model_dump()
        self.packs: Json = {}
        self.desks: dict[str, Any] = {}
        self.held: list[Any] = []  # fights that storage had no room for
        self.painted: dict[str, str] = {}
        self.layout = self.panel = self.detail = self.reveal = self.scene = ""
        self.seeded: Seeded | None = None
        self.asking: tuple[Step, list[int], OutOfFaces] | None = None
        self.asked_of: object = None
        self.idle = self.unsaved = False
        if not (own and options.get("reloaded")):
            self._guarded(self._take_preset, options.get("preset", {}))
        if options.get("shown"):  # an early click was aimed at this
            self.memory |= {"game": options["shown"], "view": "roller"}
        plain = not (options.get("preset") or self.notice)
        self.as_built = plain and self.memory == Memory().model_dump()

    def _take_preset(self, data: Json) -> None:
        preset = check(Preset, data)
        owners = (
            [g for g in GAMES if any(gun.id == preset.weapon for gun in self.pack_of(g).weapons)]
            if preset.weapon and not preset.game
            else []
        )
        game = preset.game or (owners[0] if owners else self.memory["game"])
        view = preset.view or (
            "board" if preset.scene else "roller" if preset.weapon or preset.picks else None
        )
        self.memory |= {
            "game": game,
            "view": view or self.memory["view"],
            "theme": preset.theme or self.memory["theme"],
        }
        self.scene = preset.scene or ""
        for key, value in pairs(preset.rulings, "rulings"):
            self.keep_ruling(game, key, value)
        weapon: list[tuple[str, object]] = [("weapon", preset.weapon)] if preset.weapon else []
        for path, value in weapon + pairs(preset.picks, "picks"):
            self.desk(game, "roller").on_pick(path, value)

    def pack(self, game: str) -> Any:
        """The page's pack for a game, with the rulings chosen here."""
        if game not in self.packs:
            self.packs[game] = self.pack_of(game)
            self._guarded(self._apply_rulings, game, self.memory[game]["rulings"])
        return self.packs[game]

    def _apply_rulings(self, game: str, rulings: Json) -> None:
        self.packs[game] = with_rulings(self.pack_of(game), rulings)

    def keep_ruling(self, game: str, key: str, value: object) -> None:
        rulings = self.memory[game]["rulings"] | {key: value}
        self._apply_rulings(game, rulings)
        self.memory[game]["rulings"] = rulings

    def desk(self, game: str = "", view: str = "") -> Any:
        game, view = game or self.memory["game"], view or self.memory["view"]
        key = f"{game} {view}"
        if key not in self.desks:
            opener = screen("storage.fights").open_board if view == "board" else _open_roller
            self.desks[key] = opener(self, game)
        return self.desks[key]

    def handle(self, text: str) -> str:
        """Take one message. It answers a host page's call, or says "refused"."""
        message: Message = json.loads(text)
        name = message[0]
        if name == "pointer" and not self.desk().point(*message[1:]):
            return ""
        if name == "start" and self.as_built:
            self.desk()  # What is on screen is right already, so a click needs only this.
            return ""
        answer = ""
        if name == "call":
            answer = json.dumps(screen("api").answer(self, message[1]))
        elif name == "idle":
            self.idle = True
        elif name == "save":
            self._save()
        elif name != "start":
            self.notice, self.unsaved = "", True
            self._guarded(self._route, self.desk().gesture if name == "pointer" else message)
            answer = "refused" if self.notice else ""
        self._paint()
        self.idle = False
        return answer

    def _route(self, message: Message) -> None:
        method = f"on_{message[0]}"
        getattr(self if hasattr(self, method) else self.desk(), method)(*message[1:])

    def on_typed(self, label: str, message: Message) -> None:
        """A field's message. A refusal names the field as it is labelled, not by its key."""
        try:
            self._route(message)
        except RuleError as error:
            raise refusal(f"{label}: {error.problems[0][1]}") from None

    def _guarded(self, function: Callable[..., None], *arguments: object) -> None:
        try:
            function(*arguments)
        except RuleError as error:
            self.notice = str(error)
            self.painted = {}  # so that a refused value leaves its field

    def _paint(self) -> None:
        desk: Desk = self.desk()
        if desk.layout is not self.layout:
            self.layout, self.painted = desk.layout, {}
            self.host("paint", "", frame.layout(desk.layout, bool(self.options.get("page"))))
        regions = desk.regions()
        if self.asked_of is not desk.history.state:  # The dice were for a state that has gone.
            self.asking = None
        ask = self.asking
        regions |= {
            "bar": frame.bar(self),
            "notice": frame.notice(self.notice),
            "unsaved": frame.unsaved(self.storage.trouble),
            "panel": screen("panels").panel_html(self) if self.panel else "",
            "ask": ask_html(ask[2].sides, ask[2].why, ask[1]) if ask else "",
        }
        for name, html in regions.items():
            if self.painted.get(name) != html:
                self.painted[name] = html
                self.host("paint", name, html)
        desk.painted()
        self.host("painted", self.memory["game"], self.memory["theme"], self.reveal)
        self.reveal = ""

    def _save(self) -> None:
        if not self.unsaved or self.options.get("storage") is False:
            return
        self.unsaved, self.storage.trouble = False, ""
        for desk in self.desks.values():
            desk.save(self.memory[desk.game])
        self.storage.remember(self.memory)

    def perform(self, step: Step, faces: list[int] | None = None) -> None:
        """Take a step with the chosen dice. Physical dice are asked for one by one."""
        typed = self.memory["dice"] == "typed"
        self.asking = None
        try:
            state, result = step(Typed(faces or []) if typed else self.seeded or Dice())
        except OutOfFaces as wanted:
            self.reveal = "" if faces is not None else "ask"
            self.asking, self.asked_of = (step, faces or [], wanted), self.desk().history.state
            return
        self.conclude(state, result)

    def conclude(self, state: Any, result: Json) -> None:
        self.desk().advance(state, result)
        self.unsaved = True
        self.reveal = self.desk().reveals if result["lines"] else ""
        if self.options.get("listening"):
            self.host("emit", "result", json.dumps(result | {"game": self.memory["game"]}))

    def on_face(self, face: int) -> None:
        """A tapped face. 0 takes the last one back."""
        if self.asking:
            step, faces, _ = self.asking
            self.perform(step, faces + [face] if face else faces[:-1])

    def on_stop_asking(self) -> None:
        self.asking = None

    def on_cancel(self) -> None:
        self.panel = ""

    def on_show(self, key: str, value: str) -> None:
        self.memory[key], self.idle = value, True

    def on_dice(self, kind: str) -> None:
        self.memory["dice"] = "typed" if kind == "typed" else "random"
        self.seeded, self.asking = Seeded(1) if kind == "seeded" else None, None

    def on_seed(self, seed: object) -> None:
        self.seeded = Seeded(check(DiceChoice, {"seed": seed}).seed)

    def on_ruling(self, key: str, value: object) -> None:
        game = self.memory["game"]
        self.keep_ruling(game, key, value)
        if f"{game} board" in self.desks or self.memory[game]["fight"]:
            self.desk(game, "board").rule(key, value)

    def on_site(self, address: str) -> None:
        """Where the site is published, for a widget that was opened from disk."""
        address = address.strip().split("#")[0].split("?")[0]
        if not address.startswith(("https://", "http://")):
            raise refusal("The site's address must start with https:// or http://.")
        folder = address.rsplit("/", 1)[0] if address.endswith(".html") else address
        self.options["home"] = folder.rstrip("/") + "/"

    def on_panel(self, name: str, detail: str = "") -> None:
        self.panel, self.detail = name, detail

    def on_rule(self, topic: str) -> None:
        self.on_panel("rule", topic)

    def on_copy(self, what: str) -> None:
        self.host("copy", screen("panels").copied(self, what))

    def on_tell(self, text: str) -> None:
        self.notice = text

    def on_open(self, text: str) -> None:
        """A saved fight, from a file or a link. The fight in progress stays on the shelf."""
        try:
            screen("storage.fights").open_outside(self, parse(self.host, text))
        except RuleError as error:
            raise refusal(f"That fight was not opened. {error}") from None


def _open_roller(widget: Widget, game: str) -> Any:
    roller, pack, memory = screen(f"{game}.roller").ROLLER, widget.pack(game), widget.memory[game]
    try:
        state = roller.read(pack, memory["roller"] or roller.example(pack))
    except RuleError:  # The picks were made with another pack.
        state = roller.read(pack, roller.example(pack))
    return roller(widget, game, History(state, list(memory["log"])))
