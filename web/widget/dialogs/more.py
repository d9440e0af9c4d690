"""The tools that a narrow title bar has no room for, the theme, and the credits."""

from web.ui.markup import button, chips, esc, heading, hint, link, row, upload
from web.widget.frame import tools
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget

PAGES = [("Ready PDFs", "print/"), ("Your own guns", "workshop/"), ("Roll20 macros", "roll20.html")]
THEMES = [("auto", "Automatic"), ("light", "Light"), ("dark", "Dark")]
BACKUP = row(
    button("Back up everything", ["back_up"]), upload("Restore or import", ["open_file"], ".json")
)


class MoreDialog(Dialog):
    title = "Pointman"
    harmless = ("theme",)

    def __init__(self, widget: Widget, detail: str) -> None:
        self.widget = widget

    def on_theme(self, theme: str) -> None:
        self.widget.settings.theme = theme

    def html(self) -> str:
        widget, site = self.widget, self.widget.site()
        return (
            (row(tools(widget)) if widget.screen().fills_window else "")
            + (row(*[link(label, site + page) for label, page in PAGES]) if site else "")
            + ("" if widget.options.get("storage") is False else BACKUP)
            + chips("Theme", ["theme"], THEMES, widget.settings.theme)
            + heading("Credits")
            + hint(widget.screen().pack().credit)
            + f"<pre>{esc(widget.browser.notices())}</pre>"
        )


DIALOGS.add("dialogs.more", MoreDialog)
