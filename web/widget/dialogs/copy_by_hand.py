"""Text that the browser would not put on the clipboard."""

from web.ui.markup import hint, read_only
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget


class CopyByHandDialog(Dialog):
    title = "Copy this"

    def __init__(self, widget: Widget, text: str) -> None:
        self.text = text

    def html(self) -> str:
        advice = hint("This page may not use the clipboard. Select the text and copy it.")
        return advice + read_only("Text to copy", self.text, 8)


DIALOGS.add("dialogs.copy_by_hand", CopyByHandDialog)
