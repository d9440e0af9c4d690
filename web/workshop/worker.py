"""What PyScript runs in the worker. The page calls `send` and `preview`."""

import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import js
from pyodide.ffi import to_js
from pyscript import config

# ReportLab imports Pillow, which has no wheel for the browser. Cards hold no bitmaps.
sys.modules["PIL"] = sys.modules["PIL.Image"] = pillow = ModuleType("PIL")
vars(pillow)["Image"] = pillow

from rules.errors import RuleError  # noqa: E402
from rules.games import pack_model  # noqa: E402
from rules.model import check  # noqa: E402
from web.workshop.shop import Shop  # noqa: E402
from web.workshop.view import regions  # noqa: E402


def report(what: str, done: int, total: int) -> None:
    js.postMessage(to_js({"done": done, "total": total}, dict_converter=js.Object.fromEntries))


packs = [
    check(pack_model(data["game"]), data) for data in json.loads(Path("packs.json").read_bytes())
]
templates = {path.name.replace(" ", "/"): path.read_bytes() for path in Path("templates").iterdir()}
shop = Shop(packs, templates, config["home"], report)


def send(text: str, *contents: Any) -> Any:
    """Handle a message. A drop's files come beside it, as bytes."""
    message = json.loads(text)
    if contents:
        message[1] = [(name, content.to_bytes()) for name, content in zip(message[1], contents)]
    shop.handle(message)
    name, content = shop.file or ("", b"")
    reply = {"game": shop.game, "tab": shop.tab, "focus": shop.focus, "name": name}
    return to_js([json.dumps(reply | {"regions": regions(shop), "keep": shop.stored()}), content])


def preview() -> Any:
    """The PDF to show beside the form, or why there is none."""
    try:
        return to_js(["", shop.preview()])
    except RuleError as error:
        return to_js([str(error), b""])


__export__ = ["send", "preview"]
