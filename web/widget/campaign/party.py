"""The Party dialog: who is in it, how they are, and who comes to the next fight."""

from typing import Any

from rules.campaign import members_in
from rules.errors import RuleError
from rules.fight.actions import fights_of
from rules.fight.joining import person_of
from rules.fight.scenes import scene
from web.ui.markup import button, esc, hint, row, tag, toggle
from web.widget.campaign.character_form import after_edit, character_form, edit_of
from web.widget.campaign.open_fight import on_board
from web.widget.campaign.records import Kept, kept_in, party_folder
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget


class Party(Dialog):
    title = "The party"

    def __init__(self, widget: Widget, detail: str) -> None:
        self.widget, self.pack = widget, widget.pack(widget.settings.game)
        self.folder = party_folder(widget.settings.store, self.pack.game)
        self.unfolded = self.leaving = ""

    def on_unfold(self, id: str) -> None:
        self.unfolded, self.leaving = "" if id == self.unfolded else id, ""

    def on_comes(self, id: str, comes: bool) -> None:
        Kept(self.folder, id).set_away(not comes)

    def on_member(self, id: str, *control: Any) -> None:
        opened, member = on_board(self.widget), Kept(self.folder, id)
        person = members_in(opened.stored.fight).get(id)
        if person and opened.party.is_live():  # so that it can be undone
            changes = edit_of(opened.stored.fight.pack, person, control)
            opened.take_step({"do": "edit", "id": person.id, "set": changes})
        else:
            member.keep(self.pack, after_edit(self.pack, member.character(self.pack), control))

    def on_ask_leave(self, id: str) -> None:
        self.leaving = id

    def on_leave(self, id: str) -> None:
        Kept(self.folder, id).forget()

    def html(self) -> str:
        on_board(self.widget)
        items = [self._item(member) for member in kept_in(self.folder)]
        said = "They come to each new fight as they are now." if items else "Nobody is in it yet."
        return (
            f'{hint(said)}<ul class="campaign-list">{"".join(items)}</ul>'
            f"{row(button('New character', ['dialog', 'campaign.add_people', 'friend'], 'offer'))}"
        )

    def _item(self, member: Kept) -> str:
        id, name = member.id, member.name
        try:
            character = member.character(self.pack)
        except RuleError as error:
            return f"<li><p><b>{esc(name)}</b><small>{esc(error)}</small></p>{self._leave(id)}</li>"
        person = person_of(self.pack, character, "new")
        marks = fights_of(self.pack.game).marks(scene(self.pack, "empty"), person)
        label = "Done" if id == self.unfolded else "Edit"
        form = ""
        if id == self.unfolded:
            form = character_form(self.pack, character, ["member", id], name) + self._leave(id)
        return (
            f"<li><p><b>{esc(name)}</b> {' '.join([tag(mark['text']) for mark in marks])}"
            f"<small>{esc(', '.join(character.outline(self.pack)))}</small></p>"
            f"{'' if character.is_dead() else toggle('Comes along', ['comes', id], not member.away)}"
            f"{button(label, ['unfold', id], 'quiet', f'{label}: {name}')}"
            f'<div class="opened">{form}</div></li>'
        )

    def _leave(self, id: str) -> str:
        if id != self.leaving:
            return row(button("Take out of the party", ["ask_leave", id], "quiet danger"))
        keep = button("Keep them", ["ask_leave", ""])
        return row(keep, button("Take out for good", ["leave", id], "danger"))


DIALOGS.add("campaign.party", Party)
