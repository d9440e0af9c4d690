"""Each message from the page, and its reply: what to paint, to store and to download."""

import json
from typing import Any

from rules.custom import PackError
from rules.errors import RuleError
from rules.model import Json
from web.ui.icons import sprite_for
from web.workshop.downloading import Downloading
from web.workshop.state import Notice, Workshop
from web.workshop.stored import Work, write_work
from web.workshop.view import screen

FROM_STORAGE = ("recall", "other_tab")
NOT_THE_REFEREES = (*FROM_STORAGE, "open_at", "unsaved")


def answer(workshop: Workshop, message: list[Any]) -> tuple[Json, bytes]:
    """The reply, and the content of the file that it names, if any."""
    before, was_unread = workshop.work, workshop.unread
    _handle(workshop, *message)
    name, content = workshop.download or ("", b"")
    reply = {"screen": screen(workshop), "focus": workshop.focus, "download": name}
    # Work that couldn't be read must not be overwritten, and Print stores nothing.
    if not (workshop.unread or workshop.handed):
        if message[0] not in FROM_STORAGE and (workshop.work != before or was_unread):
            reply["work"] = write_work(workshop.work)
        if "work" in reply or message[0] == "open_at":
            reply["played"] = _played(workshop.work)
    return reply, content


def _handle(workshop: Workshop, kind: str, *details: Any) -> None:
    """A message that is refused changes nothing but the notice."""
    workshop.download, workshop.focus = None, ""
    # What a file left out stays in sight while the referee goes through its weapons.
    stays = workshop.notice and workshop.notice.lines and kind in ("show", "edit")
    if kind not in NOT_THE_REFEREES and not stays:
        workshop.notice = None
    part = workshop if hasattr(workshop, f"on_{kind}") else Downloading(workshop)
    try:
        getattr(part, f"on_{kind}")(*details)
    except PackError as error:
        workshop.notice = Notice("Nothing was changed:", error.lines, True)
    except RuleError as error:
        workshop.notice = Notice(str(error), bad=True)


def _played(work: Work) -> str:
    """The packs for the site's roller, as web/workshop/js/played.js reads them."""
    packs = {game: draft.pack for game, draft in work.drafts.items()}
    played = {
        "packs": {game: pack.model_dump() for game, pack in packs.items()},
        "icons": sprite_for(packs.values()),
    }
    return json.dumps(played, ensure_ascii=False) if packs else ""
