"""How a widget opens, as an address or an element's attributes give it.

A set-up is applied once. After that a reload keeps the reader's state, and a button leads back.
"""

from typing import Literal

from rules.games import GAMES, every_game
from rules.model import Id, Model, Text, check
from rules.packs import ids
from web.ui.markup import button
from web.widget.pairs import pairs
from web.widget.rollers.roller import Roller
from web.widget.screen import Part
from web.widget.storage.settings import Theme
from web.widget.widget import Widget

TRIMMED = ("plain", "card")


class Preset(Model):
    game: Id | None = None
    view: Literal["roller", "board", "plain", "card"] | None = None
    theme: Theme | None = None
    weapon: Id | None = None
    scene: Id | None = None
    rulings: Text = ""
    picks: Text = ""


class PresetPart(Part):
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.preset = Preset()
        self.game = ""
        self.as_set_up: tuple[object, ...] = ()

    def open(self) -> None:
        widget, settings, given = self.widget, self.widget.settings, self.widget.options["preset"]
        preset = self.preset = check(Preset, given)
        self.game = GAMES[preset.game or self._weapons_game() or settings.game].id
        widget.trim = preset.view if preset.view in TRIMMED else ""
        text = "&".join([f"{key}={given[key]}" for key in sorted(given)])
        if settings.preset != text or widget.options.get("arrived"):
            settings.theme = preset.theme or settings.theme
            self._apply()
            settings.preset = text  # A preset that was refused says so again at the next load.
        elif widget.trim:
            self._turn_to_view()

    def on_back_to_set_up(self) -> None:
        self.widget.keep_rulings(self.game, {})
        if self.preset.weapon or self.preset.picks:
            self._roller().start_again()
        self._apply()

    def regions(self) -> dict[str, str]:
        preset, options = self.preset, self.widget.options
        embedded = options.get("listening") or not options.get("page")
        sets_up = preset.weapon or preset.picks or preset.scene or preset.rulings
        now = self._now()
        kept = self.as_set_up and all(old is new for old, new in zip(self.as_set_up, now))
        back = button("Back to this page's set-up", ["back_to_set_up"], "quiet")
        return {"preset": back if embedded and sets_up and not kept else ""}

    def _weapons_game(self) -> str:
        weapon, page_pack = self.preset.weapon, self.widget.page_pack
        games = [game.id for game in every_game()] if weapon else []
        return next((game for game in games if weapon in ids(page_pack(game).weapons)), "")

    def _roller(self) -> Roller[Model]:
        roller = self.widget.screen(self.game, "roller")
        assert isinstance(roller, Roller)
        return roller

    def _turn_to_view(self) -> None:
        preset, settings = self.preset, self.widget.settings
        settings.game = self.game
        if preset.view == "board" or (preset.scene and not preset.view):
            settings.view = "board"
        elif preset.view or preset.weapon or preset.picks:
            settings.view = "roller"

    def _apply(self) -> None:
        widget, preset = self.widget, self.preset
        self._turn_to_view()
        for key, value in pairs(preset.rulings, "rulings"):
            widget.keep_ruling(self.game, key, value)
        weapon: list[tuple[str, object]] = [("weapon", preset.weapon)] if preset.weapon else []
        for path, value in weapon + pairs(preset.picks, "picks"):
            self._roller().take_preset(path, value)
        if preset.scene:
            from web.widget.campaign.open_fight import start_scene

            start_scene(widget, self.game, preset.scene)
            self._turn_to_view()
        self.as_set_up = self._now()

    def _now(self) -> tuple[object, ...]:
        screen = self.widget.screen()
        return screen, screen.history.state, self.widget.pack(screen.game)
