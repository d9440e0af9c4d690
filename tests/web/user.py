"""Drives a widget on CPython as a person would: by the labels of the controls that are painted."""

import gzip
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from html.parser import HTMLParser

from rules.builtin import builtin_pack
from web.widget.app import App
from web.widget.browser import Browser

NO_END_TAG = {"input", "br", "img", "hr"}


class Element:
    def __init__(self, tag, attributes=(), parent=None):
        self.tag, self.attributes, self.parent = tag, dict(attributes), parent
        self.children = []

    def __getitem__(self, name):
        return self.attributes.get(name)

    def __contains__(self, name):
        return name in self.attributes

    def all(self, tag=None, css_class=None):
        found = []
        for child in self.children:
            if isinstance(child, Element):
                classes = (child["class"] or "").split()
                if tag in (None, child.tag) and css_class in (None, *classes):
                    found.append(child)
                found += child.all(tag, css_class)
        return found

    def closest(self, tag):
        return self if self.tag == tag else self.parent and self.parent.closest(tag)

    @property
    def text(self):
        pieces = [one if isinstance(one, str) else one.text for one in self.children]
        return " ".join(" ".join(pieces).split())

    @property
    def kind(self):
        return self["type"] if self.tag == "input" else self.tag

    @property
    def label(self):
        if self["aria-label"]:
            return self["aria-label"]
        label = self.closest("label")
        return label.all("span")[0].text if label else self.text

    @property
    def group(self):
        fieldset = self.closest("fieldset")
        return fieldset.all("legend")[0].text if fieldset else ""

    @property
    def value(self):
        if self.kind in ("checkbox", "radio"):
            return "checked" in self
        if self.kind == "select":
            return next((one.text for one in self.all("option") if "selected" in one), None)
        return self.text if self.kind == "textarea" else self["value"]

    @property
    def message(self):
        return json.loads(self["data-do"])


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self.open = Element("")

    def handle_starttag(self, tag, attributes):
        element = Element(tag, attributes, self.open)
        self.open.children.append(element)
        if tag not in NO_END_TAG:
            self.open = element

    def handle_endtag(self, tag):
        if tag not in NO_END_TAG:
            assert self.open.tag == tag, f"</{tag}> closes <{self.open.tag}>"
            self.open = self.open.parent

    def handle_data(self, text):
        self.open.children.append(text)


def parsed(html):
    parser = _Parser()
    parser.feed(html)
    parser.close()
    assert parser.open is parser.root, f"<{parser.open.tag}> is never closed"
    return parser.root


class RecordingBrowser(Browser):
    """Keeps what a page would have copied, printed, downloaded or told its host."""

    def __init__(self, store=None):
        super().__init__(store)
        self.online = True
        self.time = self.tick = 0  # how far the clock moves each time that it is read
        self.clipboard = self.revealed = self.printed = ""
        self.downloads, self.events, self.replies = {}, [], []

    def paint(self, region, html):
        if not region:
            self.regions.clear()
        super().paint(region, html)

    def painted(self, game, theme, reveal):
        self.revealed = reveal or self.revealed

    def copy(self, text, said):
        self.clipboard = text
        self.replies.append(["tell", said, True])

    def copy_link(self, address, text, said):
        self.copy(address + packed(text), said)

    def pack_text(self, text, reply):
        self.replies.append([reply, packed(text)])

    def open_character(self, packed):
        self.replies.append(["open_character", unpacked(packed)])

    def qr_code(self, text):
        return "<svg></svg>"

    def now(self):
        self.time += self.tick
        return self.time

    def wake_soon(self):
        self.replies += [] if ["idle"] in self.replies else [["idle"]]

    def is_online(self):
        return self.online

    def print_page(self, title, html):
        self.printed = html

    def download(self, name, text):
        self.downloads[name] = text

    def emit(self, kind, detail):
        self.events.append((kind, json.loads(detail)))


def packed(text):
    return urlsafe_b64encode(gzip.compress(text.encode(), mtime=0)).decode().rstrip("=")


def unpacked(text):
    return gzip.decompress(urlsafe_b64decode(text + "==")).decode()


class User:
    """`packs` replace the built-in ones. Other keywords are the widget's options."""

    def __init__(self, packs=(), store=None, **options):
        self.packs, self.options = packs, options
        self.browser = RecordingBrowser(store)
        by_game = {pack.game: pack for pack in packs}
        self.app = App(self.browser, options, lambda game: by_game.get(game) or builtin_pack(game))
        self.widget = self.app.widget
        self._parsed = {}
        self.app.handle('["start"]')
        self.send(["idle"])

    def reload(self):
        """The same page opened again, with what it stored."""
        self.app.handle('["save"]')
        return User(self.packs, self.browser.store.tab(), **self.options)

    def send(self, message):
        answer = self.app.handle(json.dumps(message))
        while self.browser.replies:
            self.app.handle(json.dumps(self.browser.replies.pop(0)))
        self.app.handle('["idle"]')
        return answer

    def call(self, call):
        """An API call's answer: {"reply": ...} or {"error": ...}."""
        return json.loads(self.send(["call", json.dumps(call)]))

    def region(self, name):
        html = self.browser.regions.get(name, "")
        if self._parsed.get(name, (None,))[0] != html:
            self._parsed[name] = (html, parsed(html))
        return self._parsed[name][1]

    def text(self, region):
        return self.region(region).text

    def notice(self):
        told = self.region("dialog").all(css_class="told")
        return told[0].text if told else self.text("notice").removesuffix(" OK")

    def log(self):
        """The headlines in the log, newest first."""
        entries = [one for one in self.region("log").all("li") if one["id"]]
        return [entry.children[0].text for entry in entries]

    def controls(self, region=None):
        """What can be used now: an open dialog shuts out the rest."""
        names = ["dialog"] if self.browser.regions.get("dialog") else list(self.browser.regions)
        elements = [
            one for name in ([region] if region else names) for one in self.region(name).all()
        ]
        return [one for one in elements if "data-do" in one and "disabled" not in one]

    def control(self, label, *kinds, region=None, group=None):
        usable = [one for one in self.controls(region) if not kinds or one.kind in kinds]
        usable = [one for one in usable if group in (None, one.group)]
        found = [one for one in usable if one.label == label]
        assert found, f"no {label!r} among {[one.label for one in usable]}"
        return found[0]

    def press(self, *labels, region=None):
        for label in labels:
            self.send(self.control(label, "button", region=region).message)
        return self

    def pick(self, group, label):
        self.send(self.control(label, "radio", group=group).message)
        return self

    def picked(self, group):
        chips = [one for one in self.controls() if one.kind == "radio" and one.group == group]
        return next((one.label for one in chips if one.value), None)

    def tick(self, label):
        box = self.control(label, "checkbox")
        self.send([*box.message, not box.value])
        return self

    def choose(self, label, option):
        menu = self.control(label, "select")
        values = {one.text: json.loads(one["value"]) for one in menu.all("option")}
        self.send([*menu.message, values[option]])
        return self

    def type(self, label, value):
        """Give a number field a number or None, and any other field text."""
        field = self.control(label, "number", "text", "textarea")
        self.send(["typed", label, [*field.message, value]])
        return self

    def dice(self, kind, *sides):
        """Pick who rolls, and tick or untick any sides."""
        self.send(["dialog", "dialogs.dice"])
        self.pick("Who rolls", kind)
        for side in sides:
            self.tick(f"{side} roll their own")
        return self.press("Close")

    def give(self, *rolls):
        """Type each roll that is asked for."""
        for roll in rolls:
            self.type("Or type it", str(roll))
        return self

    def upload(self, label, text):
        self.send([*self.control(label, "file").message, text])
        return self
