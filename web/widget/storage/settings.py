"""What the browser remembers about one widget, apart from its fights."""

import json
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from pydantic import Field

from rules.errors import RuleError, refusal
from rules.history import MOST_ENTRIES, LogEntry
from rules.model import Id, Json, Model, check
from web.widget.preset import Game, Theme, View

Host: TypeAlias = Callable[..., Any]

VERSION = 1


class GameMemory(Model):
    rulings: Json = {}
    roller: Json | None = None
    log: list[LogEntry] = Field(default=[], max_length=MOST_ENTRIES)
    fight: Id | None = None


class Memory(Model):
    version: Literal[1] = 1
    game: Game = "shotgun"
    view: View = "roller"
    theme: Theme = "auto"
    dice: Literal["random", "typed"] = "random"
    shotgun: GameMemory = GameMemory()
    zone: GameMemory = GameMemory()


def parse(host: Host, text: str) -> Any:
    """Outside JSON goes through the browser's parser first: MicroPython's accepts too much."""
    clean = host("parse", text)
    if not clean:
        raise refusal("It is cut short, or is not JSON.")
    return json.loads(clean)


class Storage:
    """The browser's storage, which may be blocked or full."""

    def __init__(self, host: Host, scope: str) -> None:
        self.host = host
        self.key = f"pointman.widget.{scope}"
        self.trouble = ""

    def get(self, key: str) -> str:
        return str(self.host("get", "local", key))

    def set(self, key: str, text: str) -> bool:
        trouble = self.host("set", "local", key, text)
        self.trouble = self.trouble or trouble
        return not trouble

    def recall(self) -> tuple[Memory, bool, str]:
        """The memory, whether this very tab left it, and why any was refused."""
        own = self.host("get", "session", self.key)
        text = own or self.get(self.key)
        try:
            data = parse(self.host, text) if text else {}
            version = data.get("version") if isinstance(data, dict) else None
            if isinstance(version, int) and version > VERSION:
                raise refusal("A newer Pointman stored them.")
            return check(Memory, data), bool(own), ""
        except RuleError as error:
            self.set(f"{self.key}.kept", text)
            return Memory(), False, f"Your stored settings were set aside, not erased. {error}"

    def remember(self, memory: Json) -> None:
        text = json.dumps(memory)
        self.host("set", "session", self.key, text)
        self.set(self.key, text)
