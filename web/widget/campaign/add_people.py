"""The dialog that adds people to a board. Each side has a page of it."""

from typing import Any

from rules.campaign import entrance, members_in, with_member
from rules.characters import Character, fitted, packed
from rules.errors import RuleError, refusal
from rules.fight.actions import fights_of
from rules.model import part_of
from rules.packs import find
from rules.words import listed
from web.ui.markup import (
    button,
    chips,
    esc,
    heading,
    hint,
    more,
    row,
    tab,
    tabs,
    text_area,
    toggle,
)
from web.widget.campaign.character_form import after_edit, character_form
from web.widget.campaign.open_fight import on_board
from web.widget.campaign.records import Kept, foe_folder, keep_foe, kept_in
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget

SIDES = [("friend", "Friends"), ("foe", "Foes")]
COUNTS = [(count, str(count)) for count in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 20)]


class AddPeople(Dialog):
    title = "Add people"

    def __init__(self, widget: Widget, side: str) -> None:
        self.widget, self.store = widget, widget.settings.store
        self.side = "friend" if side == "friend" else "foe"
        self.pack = widget.screen().pack()
        self.fights = fights_of(self.pack.game)
        self.kept_foes = foe_folder(self.store, self.pack.game)
        self.drafts = {one: self._blank(one) for one in ("friend", "foe")}
        self.count = 1
        self.hidden = False
        self.keeps = {"friend": True, "foe": True}
        self.pasted = self.forgetting = ""

    def on_side(self, side: str) -> None:
        self.side = side

    def on_count(self, count: int) -> None:
        self.count = count

    def on_hidden(self, hidden: bool) -> None:
        self.hidden = hidden

    def on_keeps(self, keeps: bool) -> None:
        self.keeps[self.side] = keeps

    def on_draft(self, *control: Any) -> None:
        self.drafts[self.side] = after_edit(self.pack, self.drafts[self.side], control)

    def on_add_friend(self) -> None:
        opened, character = on_board(self.widget), self.drafts["friend"]
        if self.keeps["friend"]:
            member = Kept(opened.party.folder, self.store.new_id())
            if opened.stored.is_past():
                self.widget.tell(f"{character.name} is in the party, and comes to the next fight.")
            else:
                opened.bring(with_member(opened.stored.fight, member.id, character))
            member.keep(self.pack, character)
        else:
            self._add("friend", character, 1)
        self.drafts["friend"] = self._blank("friend")
        self.widget.reveal("dialog")  # ready for the next name

    def on_add_member(self, id: str) -> None:
        opened = on_board(self.widget)
        if id not in members_in(opened.stored.fight):
            character = Kept(opened.party.folder, id).character(self.pack)
            opened.bring(with_member(opened.stored.fight, id, character))

    def on_add_party(self) -> None:
        opened = on_board(self.widget)
        opened.bring(opened.party.with_party(opened.stored.fight))
        self.side = "foe"

    def on_add_stock(self, id: str) -> None:
        self._add_foes([part_of(self.fights.character, find(self._stock(), id))])

    def on_add_kept(self, id: str) -> None:
        self._add_foes([Kept(self.kept_foes, id).character(self.pack)])

    def on_add_foe(self) -> None:
        self._add_foes([self.drafts["foe"]], self.keeps["foe"])

    def on_ask_forget(self, id: str) -> None:
        self.forgetting = id

    def on_forget(self, id: str) -> None:
        Kept(self.kept_foes, id).forget()

    def on_paste(self, text: str) -> None:
        self.pasted = text

    def on_add_pasted(self) -> None:
        if not self.pasted.strip():
            raise refusal("no-stat-line", "Paste a stat line into the box first.")
        foes = self.fights.pasted_foes(self.pack, self.pasted)
        self._add_foes([foe for foe, _ in foes], self.keeps["foe"])
        unread = [f"{foe.name}: {'; '.join(pieces)}" for foe, pieces in foes if pieces]
        if unread:
            self.widget.tell(f"Added, but this was not understood. {' · '.join(unread)}")

    def _add_foes(self, foes: list[Character], keep: bool = False) -> None:
        for foe in foes:
            self._add("foe", foe, self.count)
            if keep:
                keep_foe(self.store, self.pack, foe)
        self.widget.close_dialog()

    def _add(self, side: str, character: Character, count: int) -> None:
        opened = on_board(self.widget)
        order = {"do": "add", "kind": side, "character": character.model_dump(), "count": count}
        order["set"] = {"hidden": self.hidden and side == "foe"}
        opened.take_step(order | entrance(opened.stored.fight, side))

    def _blank(self, side: str) -> Character:
        taken = [one.name for one in self.widget.screen().history.state.people]
        stem = "Friend" if side == "friend" else "Foe"
        names = [stem] + [f"{stem} {number}" for number in range(2, len(taken) + 2)]
        character: Character = self.fights.new_character(
            self.pack, [name for name in names if name not in taken][0]
        )
        return character

    def _stock(self) -> list[Any]:
        """The fight's own stock foes, and any more that this page has."""
        own = {foe.id for foe in self.pack.foes}
        page = self.widget.pack(self.pack.game)
        others: list[Any] = [foe for foe in page.foes if foe.id not in own]
        return list(self.pack.foes) + [packed(page, foe) for foe in others]

    def html(self) -> str:
        sides = [tab(name, ["side", id], id == self.side) for id, name in SIDES]
        page = self._friends() if self.side == "friend" else self._foes()
        return f'<div class="sides">{tabs("Side", *sides)}</div>{page}'

    def _form(self) -> str:
        """The name is left blank until it is given, so that there is nothing to rub out."""
        draft = self.drafts[self.side]
        name = "" if draft.name == self._blank(self.side).name else draft.name
        return character_form(self.pack, draft, ["draft"], name)

    def _friends(self) -> str:
        opened = on_board(self.widget)
        present = members_in(opened.stored.fight)
        absent = [one for one in kept_in(opened.party.folder) if one.id not in present]
        members = [button(one.name, ["add_member", one.id]) for one in absent]
        if len(absent) > 1:
            members.insert(0, button("The whole party", ["add_party"], "offer"))
        friends = [one.name for one in opened.stored.fight.people if one.side == "friend"]
        here = listed(friends) or "no friends yet"
        return "".join(
            [
                f'<div role="status">{hint(f"On the board: {here}.")}</div>',
                heading("From the party") + row(*members) if members else "",
                heading("A new character"),
                self._form(),
                row(
                    button("Add this character", ["add_friend"], "offer"),
                    toggle("Joins the party", ["keeps"], self.keeps["friend"]),
                ),
            ]
        )

    def _foes(self) -> str:
        stock = [
            self._foe(foe.name, fitted(self.pack, foe), "add_stock", foe.id)
            for foe in self._stock()
        ]
        kept = [self._kept_foe(one) for one in kept_in(self.kept_foes)]
        keeps = toggle("Keep as a stock foe", ["keeps"], self.keeps["foe"])
        html = f'<div class="how-many">{chips("How many", ["count"], COUNTS, self.count)}</div>'
        html += row(toggle("Hidden from players", ["hidden"], self.hidden))
        html += f'<ul class="stock-foes">{"".join(kept + stock)}</ul>'
        if self.fights.stat_line:
            add = button("Add from the stat line", ["add_pasted"], "offer")
            box = text_area("Stat line", ["paste"], self.pasted)
            example = hint(f"One foe or several, as in “{self.fights.stat_line}”.")
            html += more("Paste a stat line", box, example, row(add, keeps))
        return html + more(
            "A new foe", self._form(), row(button("Add this foe", ["add_foe"], "offer"), keeps)
        )

    def _foe(self, name: str, foe: Character, message: str, id: str, html: str = "") -> str:
        outline = esc(", ".join(foe.outline(self.pack)))
        return f"<li>{button(name, [message, id])}{html}<small>{outline}</small></li>"

    def _kept_foe(self, kept: Kept) -> str:
        forget = button("×", ["ask_forget", kept.id], "quiet", f"Forget {kept.name}")
        if kept.id == self.forgetting:
            keep = button("Keep it", ["ask_forget", ""])
            return f"<li>{button(f'Forget {kept.name}', ['forget', kept.id], 'danger')}{keep}</li>"
        try:
            return self._foe(kept.name, kept.character(self.pack), "add_kept", kept.id, forget)
        except RuleError as error:
            return f"<li>{hint(f'{kept.name}: {error}')}{forget}</li>"


DIALOGS.add("campaign.add_people", AddPeople)
