"""What the page is told after each message: what to paint, to store and to download."""

import json
from typing import Any

from rules.model import Json
from web.payload import icon_symbols
from web.workshop.state import Workshop
from web.workshop.stored import Work, write_work
from web.workshop.view import screen

FROM_STORAGE = ("recall", "other_tab")


def answer(workshop: Workshop, message: list[Any]) -> tuple[Json, bytes]:
    """The reply, and the content of the file that it names, if any."""
    before, was_unread = workshop.work, workshop.unread
    workshop.handle(message)
    name, content = workshop.download or ("", b"")
    reply = {"screen": screen(workshop), "focus": workshop.focus, "download": name}
    # Work that couldn't be read must not be overwritten, and Print stores nothing.
    if not (workshop.unread or workshop.handed):
        if message[0] not in FROM_STORAGE and (workshop.work != before or was_unread):
            reply["work"] = write_work(workshop.work)
        if "work" in reply or message[0] == "open_at":
            reply["played"] = _played(workshop.work)
    return reply, content


def _played(work: Work) -> str:
    """The packs for the site's roller, as web/workshop/js/played.js reads them."""
    packs = {game: draft.pack for game, draft in work.drafts.items()}
    icons = icon_symbols(sorted({one.icon for pack in packs.values() for one in pack.weapons}))
    played = {
        "packs": {game: pack.model_dump() for game, pack in packs.items()},
        "icons": f'<svg class="pointman-icons" aria-hidden="true">{icons}</svg>',
    }
    return json.dumps(played, ensure_ascii=False) if packs else ""
