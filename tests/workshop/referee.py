"""Drives the workshop on CPython as a person would, by the labels of what is painted."""

import io
import json
from types import SimpleNamespace

import pypdfium2

from rules.builtin import builtin_pack
from rules.games import every_game
from tests.web.user import User, parsed
from web.workshop.downloads import Site
from web.workshop.replies import answer
from web.workshop.state import Workshop

HOME = "https://example.org/guns/"


def words(pdf):
    pages = pypdfium2.PdfDocument(io.BytesIO(pdf))
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


class Referee(User):
    """`storage` is the browser's, and `files` are the site's."""

    def __init__(self, packs=(), storage=None, link="", files=None):
        given = {pack.game: pack for pack in packs}
        self.packs = [given.get(game.id) or builtin_pack(game.id) for game in every_game()]
        self.storage, self.browser = {} if storage is None else storage, SimpleNamespace(regions={})
        site = Site(HOME, sorted(files or {}), lambda names: {name: files[name] for name in names})
        self.workshop = Workshop(self.packs, site)
        self.send(["recall", self.storage.get("work")])
        self.send(["link", link] if link else ["open_at", "", "", 0])

    def reload(self):
        return Referee(self.packs, self.storage)

    def send(self, message):
        reply, content = answer(self.workshop, message[2] if message[0] == "typed" else message)
        reply = json.loads(json.dumps(reply))
        self.browser.regions, self.focus = reply["screen"]["regions"], reply["focus"]
        self.storage |= {key: reply[key] for key in ("work", "played") if key in reply}
        self.download = (reply["download"], content) if content else None
        return self

    def region(self, name):
        return parsed(self.browser.regions[name])

    def notice(self):
        return self.text("notice")

    def press(self, *labels):
        """A tile or a download has small print after its label."""
        for label in labels:
            buttons = [one for one in self.controls() if one.kind == "button"]
            named = [
                one
                for one in buttons
                if label
                in [one.label, *[part.text for part in one.all("b") + one.all(None, "name")]]
            ]
            assert named, f"no {label!r} among {[one.label for one in buttons]}"
            self.send(named[0].message)
        return self

    def add(self, like, name, what="weapon"):
        return self.press(like, f"Add {what}").type("Name", name)

    def open(self, *files):
        named = [(name, one.encode() if isinstance(one, str) else one) for name, one in files]
        return self.send(["open", named])

    def value(self, label):
        return self.control(label).value

    def refusals(self):
        return [one.text for one in self.region("editor").all(None, "why")]

    @property
    def pack(self):
        return self.workshop.draft.pack

    def card(self):
        return words(self.workshop.preview().pdf)


def with_obrez(**options):
    return Referee(**options).add("12-gauge", "Обрез")
