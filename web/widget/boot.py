"""The browser's way in."""

import gc
import json
from collections.abc import Callable

from rules.builtin import builtin_pack
from web.widget.app import App
from web.widget.browser import Browser

# Left alone, MicroPython collects garbage at the start of nearly every call, so before every
# click. The loader asks for a collection when the page is idle instead.
gc.threshold(16_000_000)  # type: ignore[attr-defined]


def start(browser: Browser, options: str) -> Callable[[str], str]:
    app = App(browser, json.loads(options), builtin_pack)

    def handle(message: str) -> str:
        if message == "collect":
            gc.collect()  # It happens as the next call begins.
        return app.handle(message) if message.startswith("[") else ""

    return handle
