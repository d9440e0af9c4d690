"""The map: frames while dragging, panning and zooming, and Fire among 2,000 walls.

The map has 14 people and a 1.5 MB picture. A phone is a 360 px window with the processor
throttled 4x. A gesture moves once in each of FRAMES frames, and a frame is missed if the next
begins over 25 ms later. A click is timed from the start of a frame to the first task after it.
"""

import io
from random import Random
from statistics import median

from PIL import Image

from rules.fight.actions import fights_of
from tests.bench.browser import built
from tests.web.driver import Player
from tests.web.map.fights import after, maze, melee
from tests.web.map.hands import Hands

FRAMES = 180
CLICKS = 15
WALLS = 2000
GESTURE = """async ([kind, x, y, frames]) => {
    const map = document.querySelector(".map"), times = [];
    for (let at = 0; at <= frames; at++) {
        times.push(await new Promise(requestAnimationFrame));
        const place = {clientX: x + 70 * Math.sin(at / 9), clientY: y + 70 * Math.cos(at / 9)};
        map.dispatchEvent(kind === "zoom"
            ? new WheelEvent("wheel", {clientX: x, clientY: y, deltaY: at % 60 < 30 ? -20 : 20})
            : new PointerEvent("pointermove", {pointerId: 1, ...place}));
    }
    return times.slice(1).map((time, at) => time - times[at]);
}"""
FIRE = """() => new Promise(done => requestAnimationFrame(() => {
    const start = performance.now(), channel = new MessageChannel();
    document.querySelector(".fire").click();
    channel.port1.onmessage = () => done(performance.now() - start);
    channel.port2.postMessage(0);
}))"""


def photograph():
    """A JPEG of about 1.5 MB."""
    noise = Image.frombytes("RGB", (800, 500), Random(1).randbytes(800 * 500 * 3))
    file = io.BytesIO()
    noise.resize((2400, 1500), Image.Resampling.BICUBIC).save(file, "JPEG", quality=76)
    return file.getvalue()


def open_map(browser, address, fight, **options):
    player = Player(browser.new_context(**options).new_page()).open(f"{address}/site/")
    hands = Hands(player.page).show(fight)
    player.press("Edit map")
    file = {"name": "map.jpg", "mimeType": "image/jpeg", "buffer": photograph()}
    player.page.locator("[data-map-file]").set_input_files(file)
    player.page.wait_for_function("document.querySelector('.map-picture')?.naturalWidth")
    player.press("It has no grid")
    player.page.locator(".map-card summary").click()
    player.type("Squares across", 48)
    player.press("Done", "Zoom to the people")
    player.page.wait_for_timeout(500)
    return player, hands


def gesture_rows(browser, address):
    phone = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2}
    player, hands = open_map(browser, address, melee("shotgun"), **phone)
    page = player.page
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for kind, what, start in (
        ("drag", "Dragging a token over a real fight's map", hands.centre("p2")),
        ("pan", "Panning that map", hands.pixel(21, 10)),
        ("zoom", "Zooming that map", hands.pixel(21, 13)),
    ):
        page.mouse.move(*start)
        page.mouse.down()
        gaps = page.evaluate(GESTURE, [kind, *start, FRAMES])
        page.keyboard.press("Escape")
        page.mouse.up()
        missed = sum(gap > 25 for gap in gaps)
        measured = f"{FRAMES - missed} of {FRAMES} frames; the longest {max(gaps):.0f} ms"
        yield f"{what}, on a phone", "Every frame", measured, not missed
    page.context.close()


def wall_rows(browser, address):
    for game, first in (("shotgun", []), ("zone", [{"do": "start"}])):
        fight = melee(game, {"do": "edit", "id": "p1", "set": {"x": 14, "y": 9}})
        walls = maze(WALLS, fights_of(game).solid_cover(fight.pack))
        fight = after(fight, {"do": "set_map", "backdrop": None, "walls": walls})
        if game == "zone":  # The one who is left to declare has Fire as their button.
            idle = [{"do": "edit", "id": id, "set": {"side": "foe"}} for id in ("p2", "p3", "p4")]
            fight = after(fight, *idle, *first)
        player, hands = open_map(browser, address, fight)
        times = []
        for turn in range(CLICKS):
            hands.token(f"p{5 + turn % 8}").dispatch_event("click")
            player.page.wait_for_timeout(500)
            logged = len(player.log())
            times.append(player.page.evaluate(FIRE))
            assert len(player.log()) >= min(logged + 1, 5), player.region("notice").text_content()
            player.page.wait_for_timeout(500)
            player.press("Undo")
        measured = f"{median(times):.1f} ms (the longest {max(times):.1f})"
        yield f"Fire on the {game} board, with 2,000 walls", "50 ms", measured, median(times) <= 50
        player.page.context.close()


def rows():
    with built() as (_, address, browser):
        yield from gesture_rows(browser, address)
        yield from wall_rows(browser, address)
