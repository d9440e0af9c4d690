"""The records, as Python sees them.

In a page, an object with the methods of `Store` comes from web/js/storage. The class itself keeps
them in memory, for the tests and for drawing the first screen.
"""

import json
from typing import Literal, TypeAlias

from rules.errors import RuleError, refusal
from rules.model import Json

Trouble: TypeAlias = Literal["", "full", "blocked"]


class Store:
    def __init__(self, scope: str = "") -> None:
        self.scope = scope
        self.texts: dict[str, str] = {}
        self.of_tab: dict[str, str] = {}
        self.ids: list[str] = []
        self.files: dict[str, str] = {}

    def tab(self, scope: str | None = None) -> "Store":
        """The same records, as another tab or element has them."""
        other = Store(self.scope if scope is None else scope)
        other.texts, other.ids = self.texts, self.ids
        return other

    def folder(self) -> str:
        """Where this widget's own records lie."""
        return f"widget/({self.scope})/"

    def get(self, key: str) -> str:
        text = self.of_tab.get(key) or self.texts.get(key, "")
        if text and key.startswith(self.folder() + "tab/"):
            self.of_tab[key] = text
        return text

    def names(self, prefix: str) -> str:
        """What follows the prefix in each key that has it, sorted, as JSON."""
        return json.dumps(
            sorted(key[len(prefix) :] for key in self.texts if key.startswith(prefix))
        )

    def put(self, key: str, text: str) -> None:
        self.texts[key] = text
        self.of_tab.pop(key, None)
        self.get(key)

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def commit(self) -> None:
        """Write all that was put or removed since the last time, or none of it."""

    def load(self, folder: str, message: str) -> bool:
        """Whether a fight's folder can be read. If not yet, the message is sent once it can."""
        return True

    def adopt(self, folder: str) -> None:
        """A new folder has nothing to load, but other tabs' changes to it are to be followed."""

    def new_id(self) -> str:
        """Ids sort by when they were made."""
        self.ids.append(f"{len(self.ids):08}")
        return self.ids[-1]

    def now(self) -> str:
        """Times sort as text."""
        return f"2000-01-01T00:00:00.{self.new_id()}Z"

    def day(self, time: str) -> str:
        """With the hour, as the user's language writes it."""
        return time[:10]

    def today(self) -> str:
        """For a file's name."""
        return self.now()[:10]

    def page_address(self) -> str:
        return "file:///pointman.html"

    def trouble(self) -> Trouble:
        """Why the last commit failed. Each later one tries it all again."""
        return ""

    def may_be_evicted(self) -> bool:
        return True

    def ask_to_persist(self) -> None:
        """Ask the browser not to evict the records."""

    def export_fight(self, name: str, folder: str, text: str) -> None:
        """Offer a save as a file, with the log in a fight's folder and the picture itself."""
        log = Folder(self, folder).within("log")
        self.files[name] = json.dumps(
            json.loads(text) | {"log": [log.read(one) for one in log.names()]}
        )

    def back_up(self, name: str, packs: str) -> None:
        """Offer every record and picture as one file."""
        self.files[name] = packs


def dumps(data: object, depth: int = 2) -> str:
    """JSON in small pieces: MicroPython's time grows with the square of what it writes at once."""
    if depth and isinstance(data, list):
        return "[" + ",".join([dumps(item, depth - 1) for item in data]) + "]"
    if depth and isinstance(data, dict):
        pairs = [f"{json.dumps(key)}:{dumps(value, depth - 1)}" for key, value in data.items()]
        return "{" + ",".join(pairs) + "}"
    return json.dumps(data)


class Folder:
    def __init__(self, store: Store, path: str) -> None:
        self.store, self.path = store, path

    def within(self, name: str) -> "Folder":
        return Folder(self.store, f"{self.path}{name}/")

    def names(self) -> list[str]:
        names: list[str] = json.loads(self.store.names(self.path))
        return names

    def text(self, name: str) -> str:
        return self.store.get(self.path + name)

    def read(self, name: str) -> object:
        """The record, still to be checked."""
        try:
            return json.loads(self.text(name))
        except ValueError:
            raise refusal("damaged", "Part of what was stored is missing or damaged.") from None

    def record(self, name: str) -> Json:
        """The record, or an empty one if it is missing or damaged."""
        try:
            data = self.read(name)
        except RuleError:
            return {}
        return data if isinstance(data, dict) else {}

    def value(self, name: str) -> object:
        return self.record(name).get("value")

    def put(self, name: str, text: str) -> None:
        self.store.put(self.path + name, text)

    def write(self, name: str, data: Json) -> None:
        self.put(name, dumps(data | {"changed": self.store.now()}))

    def remove(self, name: str) -> None:
        self.store.remove(self.path + name)

    def clear(self) -> None:
        for name in self.names():
            self.remove(name)
