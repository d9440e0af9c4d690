"""Drives the map in a browser, with a mouse or with fingers."""

BOXES = """selector => [...document.querySelectorAll(selector)]
    .filter(one => getComputedStyle(one).visibility === "visible")
    .map(one => ({...one.getBoundingClientRect().toJSON(),
        text: (one.querySelector(".number") ?? one).textContent, id: one.dataset.piece}))
    .filter(box => box.width)"""
PIXEL = """([x, y]) => {
    const {a, e, f} = document.querySelector(".map-scaled").getScreenCTM();
    return [e + x * a, f + y * a];
}"""
FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Hands:
    def __init__(self, page):
        self.page = page
        self._touch = None

    def show(self, fight):
        call = {"type": "set_scene", "fight": fight.model_dump()}
        self.page.evaluate("call => pointman.call(call)", call)
        return self.settle()

    def settle(self):
        self.page.evaluate(FRAMES)
        return self

    def fight(self):
        return self.page.evaluate("pointman.call({type: 'get_scene'})")

    def place(self, id):
        fight = self.fight()
        found = [one for one in fight["people"] + fight["things"] if one["id"] == id]
        return (found[0]["x"], found[0]["y"]) if found else None

    def boxes(self, selector):
        return self.settle().page.evaluate(BOXES, selector)

    def token(self, id):
        return self.page.locator(f'.map [data-piece="{id}"]')

    def centre(self, id):
        (box,) = self.boxes(f'.map [data-piece="{id}"]')
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def pixel(self, x, y):
        """Where a point of the map is on screen."""
        return tuple(self.settle().page.evaluate(PIXEL, [x, y]))

    def square(self):
        return self.pixel(1, 0)[0] - self.pixel(0, 0)[0]

    def tap(self, id):
        self.page.mouse.click(*self.centre(id))

    def hold(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)

    def drag(self, start, end):
        self.hold(start, end)
        self.page.mouse.up()

    def carry(self, id, across, down):
        """Drags a piece by some squares."""
        (x, y), square = self.centre(id), self.square()
        self.drag((x, y), (x + across * square, y + down * square))

    def touch(self, kind, *fingers):
        """`kind` is Start, Move, End or Cancel. The fingers are those that are then down."""
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        points = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(fingers)]
        self._touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )


def overlap(one, other, slack=1):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return (
        across > slack
        and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > slack
    )
