"""Print: paper for exactly the pack, rulings and people on screen. It changes nothing stored."""

from rules.reference import reference
from web.ui.markup import button, esc, hint, link, row
from web.ui.reference import topics_html
from web.widget.screen import Dialog
from web.widget.storage.store import dumps
from web.widget.widget import DIALOGS, SCREENS, Widget

PEOPLE = (("party", "The party"), ("foes", "Foes"))
OFFLINE = "You are offline, so the site may be out of reach."
NO_SITE = "Cards and sheets are made by the workshop, on a published site. This copy knows of none."


class PrintDialog(Dialog):
    title = "Print"
    harmless = ("print_packed", "print_here")

    def __init__(self, widget: Widget, detail: str) -> None:
        screen = widget.screen()
        self.widget, self.pack, self.people = widget, screen.pack(), screen.printed()
        self.has_people = bool(self.people.get("party") or self.people.get("foes"))
        self.packed = ""
        data = self.pack.model_dump()
        own = data == widget.page_pack(screen.game).model_dump()
        self.ready = own and bool(widget.options.get("ready_pdfs"))
        if widget.site():
            text = dumps({"version": 1, "pack": data} | self.people, 3)
            widget.browser.pack_text(text, "print_packed")

    def on_print_packed(self, packed: str) -> None:
        self.packed = packed

    def on_print_here(self) -> None:
        from web.ui.weapon_card import weapon_card_html

        pack = self.pack
        cards = "".join([weapon_card_html(pack, weapon.id) for weapon in pack.weapons])
        html = f'<h1>{esc(pack.title)}</h1>{topics_html(reference(pack))}<div class="deck">{cards}</div>'
        for key, title in PEOPLE:
            people = [SCREENS[pack.game].on_paper(pack, one) for one in self.people.get(key, [])]
            html += f'<div class="deck"><h1>{title}</h1>{"".join(people)}</div>' if people else ""
        self.widget.browser.print_page(pack.title, html + hint(pack.credit))

    def html(self) -> str:
        site, online = self.widget.site(), self.widget.browser.is_online()
        here = button("Print from here", ["print_here"], "" if site and online else "offer")
        what = "rules, weapons and people" if self.has_people else "rules and weapons"
        plainly = row(here) + hint(f"The same {what} as plain pages, by your browser.")
        if not site:
            return plainly + hint(NO_SITE)
        return (
            self._on_site(site) + plainly
            if online
            else plainly + hint(OFFLINE) + self._on_site(site)
        )

    def _on_site(self, site: str) -> str:
        html = ""
        if self.ready:
            html = row(link("Ready PDFs", f"{site}print/", "offer"))
            html += hint("Cards and sheets for these weapons and rulings.")
        if self.packed and (self.has_people or not self.ready):
            whose = (
                "these weapons, rulings and people"
                if self.has_people
                else "these weapons and rulings"
            )
            html += row(link("Make the PDFs", f"{site}workshop/#print={self.packed}", "offer"))
            html += hint(f"The workshop makes cards and sheets for {whose}. It stores nothing.")
        return html


DIALOGS.add("dialogs.printing", PrintDialog)
