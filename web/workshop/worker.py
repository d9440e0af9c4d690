"""What PyScript runs in the worker. The page calls `start`, then `send` and `preview`."""

import json
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException, to_js

# ReportLab imports Pillow, which has no wheel for the browser. Cards hold no bitmaps.
sys.modules["PIL"] = sys.modules["PIL.Image"] = pillow = ModuleType("PIL")
vars(pillow)["Image"] = pillow

from printables import read_fallback_fonts_with  # noqa: E402
from rules.errors import RuleError, refusal  # noqa: E402
from rules.games import read_pack  # noqa: E402
from web.workshop.downloads import Site  # noqa: E402
from web.workshop.replies import answer  # noqa: E402
from web.workshop.state import Workshop  # noqa: E402

T = TypeVar("T")

workshop: Workshop
fetched: dict[str, bytes] = {}
missing: set[str] = set()


class NotYetFetched(Exception):
    """Printing can't wait for a download, so it stops, and starts again when that has come."""


def site_files(names: Sequence[str]) -> dict[str, bytes]:
    if missing.intersection(names):
        text = "That needs files from the site, and they didn't arrive. Are you online?"
        raise refusal("offline", text)
    if wanted := [name for name in names if name not in fetched]:
        raise NotYetFetched(*wanted)
    return {name: fetched[name] for name in names}


async def with_files(job: Callable[[], T]) -> T:
    missing.clear()
    while True:
        try:
            return job()
        except NotYetFetched as wanted:
            for done, name in enumerate(wanted.args):
                report("files", done, len(wanted.args))
                try:
                    fetched[name] = (await js.siteFile(workshop.site.address + name)).to_bytes()
                except JsException:
                    missing.add(name)
                    break


def report(what: str, done: int, total: int) -> None:
    js.postMessage(to_js({"done": done, "total": total}, dict_converter=js.Object.fromEntries))


def fallback_font(file: str) -> bytes:
    return site_files([f"workshop/fonts/{file}"]).popitem()[1]


def start(text: str, address: str) -> None:
    global workshop
    built = json.loads(text)
    packs = [read_pack(pack) for pack in built["packs"]]
    workshop = Workshop(packs, Site(address, built["files"], site_files), report)
    read_fallback_fonts_with(fallback_font)


async def send(text: str, *contents: Any) -> Any:
    """Handle a message. The files that it opens come beside it, as bytes."""
    message = json.loads(text)
    if contents:
        message[1] = [(name, content.to_bytes()) for name, content in zip(message[1], contents)]
    reply, content = await with_files(lambda: answer(workshop, message))
    return to_js([json.dumps(reply), content])


async def preview() -> Any:
    """What there is to say about the PDF beside the form, and that PDF."""
    try:
        pdf, notices = await with_files(workshop.preview)
    except RuleError as error:
        pdf, notices = b"", [str(error)]
    return to_js([" ".join(notices), pdf])


__export__ = ["start", "send", "preview"]
