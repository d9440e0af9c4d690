"""A character's own link and QR code, which open the roller as them on a player's phone."""

from rules.address import site_address
from rules.linked import MARK, link_text
from web.ui.markup import button, esc, hint, read_only, row, text
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget


class CharacterLinkDialog(Dialog):
    def __init__(self, widget: Widget, id: str) -> None:
        screen = widget.screen()
        character = screen.character(id)
        self.widget, self.name, self.packed = widget, character.name, ""
        self.title = f"{self.name}'s link"
        widget.browser.pack_text(link_text(screen.pack(), character), "character_packed")

    def on_character_packed(self, packed: str) -> None:
        self.packed = packed

    def on_link_site(self, typed: str) -> None:
        self.widget.settings.site = site_address(typed) if typed.strip() else ""

    def on_copy_character_link(self) -> None:
        self.widget.copy(self._address())

    def _address(self) -> str:
        return self.widget.site() + MARK + self.packed

    def html(self) -> str:
        widget, asked = self.widget, ""
        if not widget.options.get("home"):
            asked = row(text("Your site's address", ["link_site"], widget.settings.site))
        if not widget.site():
            return asked + hint("A link leads to a published Pointman site. Give its address.")
        if not self.packed:
            return asked
        code = self.memo("code", lambda: widget.browser.qr_code(self._address()), widget.site())
        name = esc(f"QR code for {self.name}")
        return (
            (f'<div class="qr" role="img" aria-label="{name}">{code}</div>' if code else "")
            + hint(
                f"It opens the roller as {self.name}, with the weapons, skills, wounds and ammo "
                "that they have now. Their phone keeps count from there."
            )
            + read_only("Link", self._address(), 2)
            + row(button("Copy link", ["copy_character_link"], "offer"))
            + asked
        )


DIALOGS.add("dialogs.character_link", CharacterLinkDialog)
