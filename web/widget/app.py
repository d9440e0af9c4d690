"""One running widget: it routes each message to a part, then paints the regions that changed."""

import json
from collections.abc import Callable
from typing import Any

from rules.errors import RuleError, refusal
from rules.games import GAMES
from rules.packs import Pack
from web.ui.markup import Message
from web.widget import frame
from web.widget.browser import Browser
from web.widget.screen import Part, Screen
from web.widget.storage.part import StoragePart
from web.widget.storage.store import dumps
from web.widget.widget import SCREENS, Options, Widget
from web.widget.work import Work

OUR_FAULT = "That went wrong, and it is Pointman's fault"
NOT_BY_THE_USER = ("stored",)


class App:
    def __init__(self, browser: Browser, options: Options, page_pack: Callable[[str], Pack]):
        self.widget = widget = Widget(browser, options, page_pack, self._open_screen)
        self.frame = frame.Frame(widget)
        widget.shared(StoragePart)
        self.on_screen: dict[str, str] = {}
        self.layout = ""
        self.unsaved = False
        self.half_painted = False
        self.calls: dict[int, Work[object]] = {}
        self._guarded(self._take_preset)
        if "shown" in options:  # An early click was aimed at this.
            widget.settings.game, widget.settings.view = options["shown"], "roller"

    def _take_preset(self) -> None:
        if self.widget.options.get("preset"):
            from web.widget.preset import PresetPart

            self.widget.shared(PresetPart).open()

    def _open_screen(self, game: str, view: str) -> Screen[Any]:
        if view == "roller" or not GAMES[game].has_fights:
            return _roller(self.widget, game)
        from web.widget.campaign.open_fight import open_board

        return open_board(self.widget, game, "")

    def handle(self, text: str) -> str:
        """Take one message. The answer is a call's reply, "refused", or nothing."""
        widget = self.widget
        message: Message = json.loads(text)
        name = message[0]
        if name == "start" and self._is_as_built():
            widget.screen()  # What is on screen is right already, so a click needs only this.
            return ""
        widget.idle = name == "idle" and not widget.returning
        widget.returning = name == "start" and widget.settings.is_own and not widget.trim
        if self.half_painted and name != "idle":
            self._paint_or_recover()
        answer = ""
        widget.wants_paint, widget.slice_ends = True, 0
        if name == "call":
            from web.widget import api

            self.unsaved = True
            answer = self._answer(Work(api.answer(widget, message[1])))
        elif name == "call_goes_on":
            widget.skip_paint()
            answer = self._answer(self.calls.pop(message[1]))
        elif name == "save":
            widget.wants_paint = not self._guarded(self._save)
        elif name not in ("start", "idle"):
            self.unsaved = True
            answer = self._take(message)
            if widget.revealed == "result" and widget.screen().result_parts:
                widget.wants_paint = not self._guarded(self._paint_result)
        if widget.wants_paint:
            self._paint_or_recover()
        if widget.returning:
            self._leave_rest_for_next_frame()
        return answer

    def _answer(self, call: Work[object]) -> str:
        """One that is unfinished gets a number, by which the page asks for more of it."""
        try:
            if not call.go_on(self.widget.browser.now):
                number = max([0] + list(self.calls)) + 1
                self.calls[number] = call
                return json.dumps({"unfinished": number})
            return dumps({"reply": call.result}, 3)
        except RuleError as error:
            return json.dumps({"error": str(error)})
        except Exception as fault:
            self.widget.browser.report_fault(fault, repr(fault))
            return json.dumps({"error": f"{OUR_FAULT}: {fault!r}"})

    def _is_as_built(self) -> bool:
        widget = self.widget
        changed = widget.options.get("preset") or widget.notice or widget.browser.store.trouble()
        return "built" in widget.options and widget.settings.is_default() and not changed

    def _take(self, message: Message) -> str:
        had_notice = bool(self.widget.notice) and not self.widget.notice_passes
        if message[0] not in NOT_BY_THE_USER:
            self.widget.tell("")
        if message[0] == "cancel" and had_notice and not self.widget.dialog:
            return ""
        return "" if self._guarded(lambda: self._route(message)) else "refused"

    def _route(self, message: Message) -> None:
        name, details = message[0], message[1:]
        if name == "typed":
            return self._route_field(*details)
        widget, rolling = self.widget, self.widget.rolling
        if name == "cancel" and widget.dialog:
            return widget.close_dialog()
        first: list[Part] = [widget.dialog] if widget.dialog else []
        first += [rolling.prompt] if rolling.prompt else []
        method = f"on_{name}"
        for part in first + [self.frame, rolling] + self._parts():
            handler = getattr(part, method, None)
            if handler is None:
                continue
            if rolling.prompt and part is not rolling.prompt and name not in part.harmless:
                widget.reveal("ask")
                raise refusal("mid-roll", "Finish this roll first, or cancel it.")
            handler(*details)
            return None
        # A control can outlive its screen by a moment, as when a file is slow to be read.
        raise refusal("stale", "That control is no longer on screen.")

    def _route_field(self, label: str, message: Message) -> None:
        """A refusal names a field as it is labelled, not by its key."""
        try:
            self._route(message)
        except RuleError as error:
            fault = error.faults[0]
            if not fault.place:
                raise
            raise refusal(fault.id, f"{label}: {fault.text}") from None

    def _parts(self) -> list[Part]:
        screen = self.widget.screen()
        return [screen] + screen.parts + self.widget.shared_parts

    def _guarded(self, function: Callable[[], None]) -> bool:
        """Whether it succeeded. A failure becomes a notice, so the widget goes on working."""
        try:
            function()
        except RuleError as error:
            self.widget.refuse(str(error))
        except Exception as fault:
            self.widget.browser.report_fault(fault, repr(fault))
            self.widget.refuse(f"{OUR_FAULT}: {fault!r}")
        else:
            return True
        return False

    def _paint_or_recover(self) -> None:
        """If something can't be drawn, back out of it: the dialog, the last step, then the view."""
        widget, self.half_painted = self.widget, False
        for back_out in (widget.close_dialog, self._undo_step, self._leave_screen):
            if self._guarded(self._paint):
                return
            notice = widget.notice
            self._guarded(back_out)
            widget.tell(notice)
        self._paint()

    def _undo_step(self) -> None:
        self.widget.rolling.cancel()
        self.widget.screen().on_undo()

    def _leave_screen(self) -> None:
        self.widget.settings.view = "roller"

    def _paint_result(self) -> None:
        self._paint_regions(self.widget.screen().result_parts)
        self._leave_rest_for_next_frame()

    def _leave_rest_for_next_frame(self) -> None:
        self.half_painted = True
        self.widget.browser.wake_after_frame()

    def _paint(self) -> None:
        widget, parts = self.widget, self._parts()
        self._paint_regions(parts)
        revealed, widget.revealed = widget.revealed, ""
        widget.browser.painted(widget.screen().game, widget.settings.theme, revealed)
        for part in parts:
            part.painted()

    def _paint_regions(self, parts: list[Part]) -> None:
        widget = self.widget
        regions: dict[str, str] = {}
        for part in parts + [widget.rolling, self.frame]:
            regions.update(part.regions())
        layout = self.frame.layout()
        if layout != self.layout:
            self.layout, self.on_screen = layout, {}
            widget.browser.paint("", layout)
        if widget.has_refused:
            widget.has_refused, self.on_screen = False, {}
        for name, html in regions.items():
            if self.on_screen.get(name) != html:
                self.on_screen[name] = html
                widget.browser.paint(name, html)

    def _save(self) -> None:
        if not self.unsaved:
            return
        self.unsaved = False
        for screen in list(self.widget.screens.values()):
            for part in [screen] + screen.parts:
                part.save()
        for part in self.widget.shared_parts:
            part.save()
        self.widget.settings.save()


def _roller(widget: Widget, game: str) -> Screen[Any]:
    """A game that brings no screens of its own gets a roller made from its request."""
    try:
        screens = SCREENS[game]
    except ImportError as error:
        if f"'web.widget.{game}'" not in str(error):
            raise
        from web.widget.rollers.any_game import AnyGameRoller

        return AnyGameRoller(widget, game)
    return screens.roller(widget)
