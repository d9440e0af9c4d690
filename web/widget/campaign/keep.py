"""The dialog that keeps someone on the board for later fights."""

from rules.fight.joining import stock_of
from rules.fight.people import Person
from rules.fight.state import who
from web.ui.markup import button, hint, row
from web.widget.campaign.open_fight import on_board
from web.widget.campaign.records import Kept, keep_foe
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget


class Keep(Dialog):
    def __init__(self, widget: Widget, id: str) -> None:
        self.widget, self.id = widget, id
        self.title = f"Keep {self._person().name}"

    def on_keep_foe(self) -> None:
        pack = self.widget.screen().pack()
        foe = stock_of(pack, self._person())
        keep_foe(self.widget.settings.store, pack, foe)
        self._done(f"{foe.name} is now among your stock foes.")

    def on_keep_member(self) -> None:
        opened, person = on_board(self.widget), self._person()
        member = Kept(opened.party.folder, self.widget.settings.store.new_id())
        if not opened.stored.is_past():
            opened.take_step({"do": "edit", "id": self.id, "set": {"member": member.id}})
        member.keep(opened.stored.fight.pack, person)
        self._done(f"{person.name} is now in the party.")
        opened.bring(opened.stored.fight)

    def html(self) -> str:
        member = self._person().member
        html = row(button("Keep as a stock foe", ["keep_foe"], "offer"))
        html += hint("Add as many as you like to any fight, unhurt and fully loaded.")
        if member and on_board(self.widget).party.folder.text(member):
            return html + hint("They are in the party already.")
        html += row(button("Keep in the party", ["keep_member"]))
        return html + hint("They come to each new fight, with their wounds and ammo.")

    def _person(self) -> Person:
        person: Person = who(self.widget.screen().history.state.people, self.id)
        return person

    def _done(self, text: str) -> None:
        self.widget.close_dialog()
        self.widget.tell(text, passes=True)


DIALOGS.add("campaign.keep", Keep)
