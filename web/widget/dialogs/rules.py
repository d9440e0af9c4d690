"""The rules: all of them, or the topic behind one line of a result."""

from rules.reference import reference
from web.ui.markup import button, hint, row
from web.ui.reference import topics_html
from web.widget.screen import Dialog
from web.widget.widget import DIALOGS, Widget


class RulesDialog(Dialog):
    def __init__(self, widget: Widget, topic: str) -> None:
        self.pack = widget.screen().pack()
        self.topic = topic
        self.title = self.pack.title

    def html(self) -> str:
        return self.memo("rules", self._html)

    def _html(self) -> str:
        topics = reference(self.pack)
        asked = [one for one in topics if one["id"] == self.topic]
        rest = row(button("All the rules", ["dialog", "dialogs.rules"])) if asked else ""
        return topics_html(asked or topics) + hint(self.pack.credit) + rest


DIALOGS.add("dialogs.rules", RulesDialog)
