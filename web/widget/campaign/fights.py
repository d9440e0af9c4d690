"""The Fights dialog: a new fight, this one, and the list of all that are kept."""

import json

from rules.builtin import game_ids
from rules.characters import without_number
from rules.dice import Dice
from rules.errors import RuleError
from rules.fight import act
from rules.fight.scenes import scenes
from rules.games import GAMES
from rules.words import listed
from web.ui.markup import Message, button, esc, heading, hint, more, row, tag, text, upload
from web.widget.campaign import sharing
from web.widget.campaign.banners import UPDATE, pack_difference
from web.widget.campaign.open_fight import begin_fight, on_board, show, start_scene
from web.widget.campaign.records import Summary
from web.widget.campaign.stored_fight import StoredFight, folder_of, load_fight, new_fight
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget

PAGE = 12
MOST_NAMES = 8


class Fights(Dialog):
    title = "Fights"

    def __init__(self, widget: Widget, detail: str) -> None:
        self.widget, self.store = widget, widget.settings.store
        self.game = widget.settings.game
        self.unfolded = self.deleting = ""
        self.shown = PAGE

    def on_new_fight(self, prepared: bool) -> None:
        begin_fight(self.widget, self.game, prepared)

    def on_ready_scene(self, id: str) -> None:
        start_scene(self.widget, self.game, id)

    def on_copy_link(self) -> None:
        sharing.copy_link(self.widget, on_board(self.widget).stored)

    def on_unfold(self, id: str) -> None:
        self.unfolded, self.deleting = "" if id == self.unfolded else id, ""

    def on_older_fights(self) -> None:
        self.shown += 4 * PAGE

    def on_open_fight(self, id: str) -> None:
        stored = self._fight(["open_fight", id])
        if stored:
            show(self.widget, stored).keep()

    def on_rename_fight(self, id: str, title: str) -> None:
        stored = self._fight(["rename_fight", id, title])
        if not stored:
            return
        order = {"do": "configure", "set": {"title": title.strip()}}
        renamed, report = act(stored.fight, order, Dice())
        if stored.is_past():
            stored.history.amend(renamed)
        else:
            stored.history.advance(renamed, report)
        stored.save(played=not stored.summary.played)
        if stored is on_board(self.widget).stored:
            on_board(self.widget).keep()
            self.widget.screen().announce_change()

    def on_copy_fight(self, id: str) -> None:
        stored = self._fight(["copy_fight", id])
        if stored:
            fight = stored.fight.but(title=f"{stored.fight.title[:73]} (copy)")
            copy = new_fight(
                self.store, fight, "apart" if stored.summary.stage == "apart" else "prepared"
            )
            copy.save()
            self.unfolded = copy.id

    def on_export_fight(self, id: str) -> None:
        try:
            stored = self._fight(["export_fight", id])
        except RuleError:
            if not sharing.export_unreadable(self.widget, id):
                raise
            return
        if stored:
            sharing.export(stored)

    def on_ask_delete(self, id: str) -> None:
        self.deleting = id

    def on_delete_fight(self, id: str) -> None:
        folder = folder_of(self.store, id)
        if self.store.load(folder.path, json.dumps(["delete_fight", id])):
            folder.clear()
            on_board(self.widget).stored.list.summaries.remove(id)
            for game, view in list(self.widget.screens):
                if view == "board" and on_board(self.widget, game).stored.id == id:
                    del self.widget.screens[game, view]

    def _fight(self, message: Message) -> StoredFight | None:
        """The fight that a message names. If it has yet to be loaded, the message comes again."""
        id = message[1]
        for game, view in list(self.widget.screens):
            if view == "board" and on_board(self.widget, game).stored.id == id:
                return on_board(self.widget, game).stored
        loaded = self.store.load(folder_of(self.store, id).path, json.dumps(message))
        return load_fight(self.store, id) if loaded else None

    def html(self) -> str:
        stored = on_board(self.widget).stored
        ready = [button(title, ["ready_scene", id]) for id, title in scenes(self.game)]
        page, fight = self.widget.pack(self.game), stored.fight
        differs = self.memo("pack", lambda: pack_difference(fight.pack, page), fight.pack, page)
        return "".join(
            [
                row(
                    button("New fight", ["new_fight", False], "offer"),
                    button("Prepare one for later", ["new_fight", True]),
                    button("The party", ["dialog", "campaign.party"]),
                ),
                hint(
                    "The party comes to a new fight as it is now. Its last one stays as it ended."
                ),
                more("Ready scenes", row(*ready)),
                heading("On the board"),
                row(
                    text("Title", ["rename_fight", stored.id], fight.title),
                    button("Export", ["export_fight", stored.id]),
                    button("Copy link", ["copy_link"]),
                ),
                row(UPDATE) if differs and not stored.is_past() else "",
                heading("Kept in this browser"),
                self._list(stored),
                row(
                    button("Back up everything", ["back_up"]),
                    upload("Restore or import", ["open_file"], ".json,application/json"),
                ),
                hint("A backup is one file with the parties, stock foes and fights of every game."),
            ]
        )

    def _list(self, present: StoredFight) -> str:
        fights = present.list.newest_first()
        items = [self._item(id, summary, present) for id, summary in fights[: self.shown]]
        if not items:
            return hint("A fight is kept here from its first change.")
        older = button("Show older", ["older_fights"], "quiet") if fights[self.shown :] else ""
        return f'<ul class="campaign-list">{"".join(items)}</ul>{older}'

    def _item(self, id: str, summary: Summary, present: StoredFight) -> str:
        stages = {"apart": "", "prepared": "Prepared", "started": "Under way"}
        stage = "Past" if present.list.is_past(id, summary) else stages[summary.stage]
        game = GAMES[summary.game].name if summary.game in game_ids() else ""
        facts = [game, self.store.day(summary.played), people_text(summary.people)]
        title = summary.title
        opening = button("Open", ["open_fight", id], name=f"Open {title}")
        folded = "Less" if id == self.unfolded else "More"
        return (
            f"<li><p><b>{esc(title)}</b> {tag(stage) if stage else ''}"
            f"<small>{esc(' · '.join([fact for fact in facts if fact]))}</small></p>"
            f"{'<small>On the board</small>' if id == present.id else opening}"
            f"{button(folded, ['unfold', id], 'quiet', f'{folded} for {title}')}"
            f"{self._tools(id, title) if id == self.unfolded else ''}</li>"
        )

    def _tools(self, id: str, title: str) -> str:
        if id == self.deleting:
            keep = button("Keep it", ["ask_delete", ""])
            return row(keep, button("Delete for good", ["delete_fight", id], "danger"))
        return row(
            text("Rename", ["rename_fight", id], title),
            button("Make a copy", ["copy_fight", id]),
            button("Export", ["export_fight", id], name=f"Export {title}"),
            button("Delete", ["ask_delete", id], "quiet danger"),
        )


def people_text(names: list[str]) -> str:
    """As in "Ada, Bo and Bandit × 8"."""
    order: list[str] = []
    groups: dict[str, list[str]] = {}
    for name in names:
        stem = without_number(name)
        if stem not in groups:
            order.append(stem)
        groups.setdefault(stem, []).append(name)
    shown = [
        f"{stem}\xa0×\xa0{len(groups[stem])}" if groups[stem][1:] else groups[stem][0]
        for stem in order
    ]
    others = sum(len(groups[stem]) for stem in order[MOST_NAMES:])
    return listed(shown[:MOST_NAMES] + ([f"{others} more"] if others else [])) or "Nobody yet"


DIALOGS.add("campaign.fights", Fights)
