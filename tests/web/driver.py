"""Drives a widget as a person would."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
READY = "performance.getEntriesByName('pointman-ready').length"
TWO_FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"


class Player:
    def __init__(self, page, root=None):
        self.page = page
        self.root = root or page
        self.errors = []
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def open(self, address):
        self.page.goto(address)
        return self.wait()

    def wait(self):
        self.page.wait_for_function(READY)
        self.page.evaluate(TWO_FRAMES)  # A return visit's result and log follow its first.
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def pick(self, group, name):
        self.root.get_by_role("group", name=group, exact=True).get_by_role(
            "radio", name=name
        ).first.click()

    def type(self, label, text):
        field = self.root.get_by_label(label, exact=True).first
        field.fill(str(text))
        field.blur()

    def choose(self, label, option):
        self.root.get_by_label(label, exact=True).first.select_option(label=option)

    def region(self, name):
        return self.root.locator(f'[data-region="{name}"]')

    def shows(self, region, text):
        expect(self.region(region)).to_contain_text(text)

    def piece(self, name):
        return self.root.locator(f'.piece[aria-description^="{name},"]')

    def log(self):
        entries = self.root.get_by_role("log").locator("> ol > li > :first-child")
        return entries.all_text_contents()

    def dice(self, kind):
        self.root.get_by_role("button", name="Dice").first.click()
        self.pick("Who rolls", kind)
        self.press("Close")

    def tap_faces(self, *faces):
        for face in faces:
            self.region("ask").get_by_role("button", name=str(face), exact=True).click()

    def violations(self, within="html"):
        self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("within => axe.run(within)", within)["violations"]
        return [(one["id"], [node["html"][:150] for node in one["nodes"][:3]]) for one in found]

    def clipboard(self):
        self.shows("notice", "opied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def fight(self):
        return self.page.evaluate("pointman.call({type: 'get_scene'})")

    def person(self, name):
        return next(one for one in self.fight()["people"] if one["name"] == name)

    def save(self):
        self.page.evaluate("pointman.save()")

    def centre(self, name):
        self.root.locator(".map").scroll_into_view_if_needed()
        box = self.piece(name).locator(".grip, .block").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def path(self, name, across, down):
        """From a piece's centre to a point some squares away, in steps."""
        x, y = self.centre(name)
        square = self.root.locator(".map").evaluate("map => map.getScreenCTM().a * 40")
        return [(x + across * square * n / 4, y + down * square * n / 4) for n in range(5)]

    def aim(self, *names):
        for name in names:
            self.page.mouse.click(*self.centre(name))

    def drag(self, name, across, down):
        first, *rest = self.path(name, across, down)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()
