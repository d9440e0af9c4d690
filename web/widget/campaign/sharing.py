"""Fights as files and links, and the backup of everything."""

import json

from rules.builtin import game_ids
from rules.errors import RuleError
from rules.history import report_data
from rules.saves import read_save, save_data
from rules.words import count, listed
from web.widget.campaign.open_fight import show
from web.widget.campaign.stored_fight import StoredFight, new_fight
from web.widget.storage.store import Store, dumps
from web.widget.widget import Widget

BY_EXPORT = "An exported file has everything."


def file_name(store: Store, title: str) -> str:
    plain = "".join([" " if letter in '\\/:*?"<>|' else letter for letter in title])
    return f"{' '.join(plain.split()).strip('. ') or 'Fight'} {store.today()}.json"


def export(stored: StoredFight) -> None:
    store, history = stored.folder.store, stored.history
    log = [report_data(report) for report in history.latest(len(history.log))]
    text = dumps(save_data(stored.fight) | {"log": log}, 3)
    store.export_fight(file_name(store, stored.fight.title), text)


def copy_link(widget: Widget, stored: StoredFight) -> None:
    fight = stored.fight
    left_out = (["picture"] if fight.backdrop else []) + (["log"] if stored.history.log else [])
    text = dumps(save_data(fight.but(backdrop=None)) | {"left_out": left_out}, 3)
    address = widget.site() or widget.settings.store.page_address()
    said = "The link is copied."
    if left_out:
        said += f" It leaves out the {listed(left_out, 'and the')}."
    if address.startswith("file:"):
        said += " It only works on this computer."
    if left_out or address.startswith("file:"):
        said += f" {BY_EXPORT}"
    widget.browser.copy_link(f"{address}#fight=", text, said)


def open_outside(widget: Widget, text: str, source: str) -> None:
    """A fight from a file or a link, which the browser has already parsed once."""
    try:
        fight, save = read_save(json.loads(text))
    except RuleError as error:
        return widget.tell(f"That {source} was not opened. {error}")
    show(widget, new_fight(widget.settings.store, fight, log=save.log)).keep()
    if save.left_out:
        widget.tell(f"This link left out the fight's {listed(save.left_out)}. {BY_EXPORT}")
    elif source == "link" and save.left_out is None:
        widget.tell(f"A link carries no picture and no log. {BY_EXPORT}")
    return None


def back_up(widget: Widget) -> None:
    store = widget.settings.store
    packs = {game: widget.pack(game).model_dump() for game in game_ids()}
    store.back_up(file_name(store, "Pointman backup"), dumps(packs, 3))


def restored_text(fights: int, people: int, newer: int) -> str:
    parts = [count(fights, "fight")] if fights else []
    parts += [count(people, "character")] if people else []
    text = f"Restored {listed(parts)}." if parts else "The backup has no fight or character to add."
    return text + (
        f" Newer work on this device was kept, in {count(newer, 'place')}." if newer else ""
    )
