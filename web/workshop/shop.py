"""The workshop's state, and what each message from the page does to it."""

from typing import Any, NamedTuple

from printables import documents, weapon_card
from printables.cards.deck import KEY
from printables.cards.imposition import Progress
from printables.jobs import quiet
from rules.custom import MOST_BYTES, PackError
from rules.custom.changes import pack_file
from rules.custom.spelling import new_id
from rules.errors import RuleError, refusal
from rules.games import Pack
from rules.model import Json
from rules.reference import rulings
from rules.words import listed
from web.edition import Edition, Files
from web.page import single_file
from web.workshop import arrivals, keeping, printing
from web.workshop.draft import Draft, Spot

MOST_UNDOS = 100

# Each list's tab, and what one of its entries is called.
LISTS = {
    "weapons": ("Guns", "gun"),
    "loads": ("Loads", "load"),
    "chokes": ("Chokes", "choke"),
    "covers": ("Cover", "cover"),
    "armor": ("Armor", "armor"),
}


class Notice(NamedTuple):
    text: str
    lines: list[str] = []
    bad: bool = False


class Shop:
    def __init__(self, packs: list[Pack], templates: Files, home: str, progress: Progress = quiet):
        """`home` is the site's address, to which the downloaded widget's Print button leads."""
        self.start: arrivals.Drafts = {pack.game: Draft(pack) for pack in packs}
        self.templates, self.home, self.progress = templates, home, progress
        self.drafts = dict(self.start)
        self.game: str = packs[0].game
        self.tab, self.chosen = "weapons", 0
        self.settings: Json = {}
        self.touched: Spot | None = None  # the last field that was edited
        self.undos: list[tuple[dict[str, Draft], str, str, int]] = []
        self.notice: Notice | None = None
        self.unread: tuple[str, str] | None = None  # stored work that was refused, and why
        self.unsaved = ""  # why the browser won't store
        self.file: tuple[str, bytes] | None = None  # to download
        self.focus = ""

    @property
    def draft(self) -> Draft:
        return self.drafts[self.game]

    def handle(self, message: list[Any]) -> None:
        """A message that is refused changes nothing but the notice."""
        kind, *rest = message
        self.file, self.focus = None, ""
        if kind not in ("recall", "unsaved", "drop"):
            self.notice = None
        try:
            getattr(self, f"on_{kind}")(*rest)
        except PackError as error:
            self.notice = Notice("Nothing was changed:", error.lines, True)
        except RuleError as error:
            self.notice = Notice(str(error), bad=True)

    def stored(self) -> str | None:
        """What the browser should keep; None while it holds work that must not be overwritten."""
        if self.unread:
            return None
        changed = [draft for game, draft in self.drafts.items() if draft != self.start[game]]
        return keeping.keep(self.game, changed, self.settings)

    def preview(self) -> bytes:
        pack, options = self.draft.pack, printing.read_settings(self.settings)[0]
        if self.touched and not self.touched.section:
            return printing.rule_card(pack, options, KEY)
        if self.tab == "print":
            return printing.first_sheet(pack, options)
        if self.tab == "rulings":
            every = rulings(pack)
            last = [one for one in every if self.touched and one["key"] == self.touched.key]
            return printing.rule_card(pack, options, (last or every)[0]["topic"])
        if self.tab != "weapons":
            return printing.rule_card(pack, options, printing.topic_card(pack, options, self.tab))
        gun = self.draft.rows["weapons"][self.chosen].entry
        return weapon_card(pack.but(weapons=[gun]), gun.id, options)

    def _step(self, drafts: arrivals.Drafts) -> None:
        if drafts != self.drafts:
            before = (self.drafts, self.game, self.tab, self.chosen)
            self.undos, self.drafts = [*self.undos, before][-MOST_UNDOS:], drafts

    def _change(self, draft: Draft, spot: Spot | None = None) -> None:
        """Typing on in one field is one step to undo."""
        drafts = self.drafts | {draft.pack.game: draft}
        if spot and spot == self.touched:
            self.drafts = drafts
        elif drafts != self.drafts:
            self._step(drafts)
            self.touched = spot

    def _show(self, game: str, tab: str, chosen: int = 0) -> None:
        self.game, self.touched = game, None
        rows = self.draft.rows
        self.tab = tab if tab in (*rows, "rulings", "print") else "weapons"
        self.chosen = min(chosen, len(rows.get(self.tab, [None])) - 1)

    def on_game(self, game: str) -> None:
        self._show(game, self.tab)

    def on_show(self, tab: str, chosen: int = 0) -> None:
        self._show(self.game, tab, chosen)

    def on_dismiss(self) -> None:
        self.focus = "bench"

    def on_edit(self, game: str, section: str, at: int, key: str, value: Any) -> None:
        spot = Spot(section, at, key)
        self._change(self.drafts[game].edit(spot, value), spot)

    def on_pick(self, game: str, section: str, at: int, key: str, item: str, on: bool) -> None:
        others = [one for one in self.drafts[game].value(Spot(section, at, key)) if one != item]
        self.on_edit(game, section, at, key, others + [item] * on)

    def on_add(self, section: str, like: int) -> None:
        self._change(self.draft.add(section, like, f"New {LISTS[section][1]}"))
        self._show(self.game, section, len(self.draft.rows[section]) - 1)
        self.focus = f"edit-{self.game}-{section}-{self.chosen}-name"

    def on_remove(self, section: str, at: int, key: str) -> None:
        # A second click may arrive after the next entry has moved up.
        if [row.entry.id for row in self.draft.rows[section][at : at + 1]] != [key]:
            return
        entry, stock, _ = self.draft.rows[section][at]
        try:
            self._change(self.draft.remove(section, at))
        except PackError as error:
            raise refusal(f"{entry.name} has to stay: {error.texts[0]}.") from None
        self._show(self.game, section, at)
        self.notice = Notice(f"{'Hid' if stock else 'Removed'} {entry.name}. Undo brings it back.")
        self.focus = "bench"

    def on_restore(self, section: str, at: int) -> None:
        try:
            self._change(self.draft.restore(section, at))
        except PackError as error:
            raise refusal(f"It can't come back yet: {error.texts[0]}.") from None
        self.focus = "bench"

    def on_reset(self) -> None:
        self._change(self.start[self.game])
        self._show(self.game, "weapons")
        self.notice, self.focus = Notice("Started over. Undo brings your work back."), "bench"

    def on_undo(self) -> None:
        if self.undos:
            self.drafts, game, tab, chosen = self.undos.pop()
            self._show(game, tab, chosen)

    def on_setting(self, key: str, value: Any) -> None:
        self.settings, self.touched = self.settings | {key: value}, None

    def on_drop(self, files: list[tuple[str, bytes]]) -> None:
        drafts, game, lines = arrivals.dropped(self.drafts, files)
        self._step(drafts)
        self._show(game, "weapons", len(drafts[game].rows["weapons"]))
        names = listed([name for name, _ in files])
        self.notice = Notice(f"Added {names} to your work. Undo takes it out again.", lines)

    def on_link(self, fragment: str) -> None:
        draft, lines = arrivals.linked(self.drafts, fragment)
        self._change(draft)
        self._show(draft.pack.game, "print")
        if lines:
            self.notice = Notice("Took the roller's rulings. Undo brings yours back.", lines)

    def on_recall(self, text: str | None, from_another_tab: bool = False) -> None:
        """Another tab's work replaces this one's, so that neither overwrites the other later."""
        if text is None:
            return
        try:
            game, drafts, settings = keeping.recall(text)
        except RuleError as error:
            self.unread = text, str(error)
            return
        drafts = self.start | drafts
        if from_another_tab:
            self._step(drafts)
        self.drafts, self.unread = drafts, None
        self.settings = {key: settings[key] for key in printing.SETTINGS if key in settings}
        stay = from_another_tab or game not in drafts
        self._show(self.game if stay else game, self.tab, self.chosen)

    def on_unsaved(self, why: str) -> None:
        self.unsaved = why

    def on_rescue(self) -> None:
        if self.unread:
            self.file = "pointman-workshop.json", self.unread[0].encode(errors="replace")

    def on_discard(self) -> None:
        self.unread, self.focus = None, "bench"

    def on_download(self, kind: str) -> None:
        for game in self.drafts if kind == "widget" else [self.game]:
            for spot in self.drafts[game].refused:
                self._show(game, spot.section or self.tab, spot.at)
                self.focus = "-".join(map(str, ["edit", game, *spot]))
                raise refusal("This value isn't in your pack yet. Fix it, then download.")
        pack = self.draft.pack
        if kind == "widget":
            packs = [draft.pack for draft in self.drafts.values()]
            page = single_file(Edition(packs, self.home, self.templates))
            self.file = "pointman.html", page.encode()
        elif kind == "pack":
            content = pack_file(pack).encode()
            if len(content) > MOST_BYTES:
                raise refusal(f"A pack file holds {MOST_BYTES:,} bytes. Shorten some notes.")
            self.file = f"{new_id(pack.title)}.toml", content
        else:
            options, refused = printing.read_settings(self.settings)
            for key, why in refused.items():
                self.focus = f"setting-{key}"
                raise refusal(f"{printing.SETTINGS[key][0]} {why}.")
            (self.file,) = documents(pack, options.but(parts=[kind]), self.progress).items()
