"""A real fight: 14 people, a 1.5 MB map picture and a full log.

A stall is the longest gap between the turns of a timer, from an action until it has been saved and
the garbage collected. Actions are drawn afresh, and each is made in the real fight and then in the
same one with no picture and no log. Opening is from navigation to ready, with the fight stored.
"""

import io
import json
from base64 import b64encode
from random import Random
from statistics import median

from PIL import Image

from rules.builtin import builtin_pack
from rules.dice import Seeded
from rules.fight import act
from rules.fight.scenes import scene
from rules.history import MOST_ENTRIES, stored_report
from rules.saves import save_data
from tests.bench.browser import built
from tests.web.driver import Player

ACTIONS = 30
OPENINGS = 7
STALL = """message => new Promise(done => {
    const button = pointman.root.appendChild(document.createElement("button"));
    button.dataset.do = JSON.stringify(message);
    const start = performance.now();
    let last = start, longest = 0;
    const timer = setInterval(() => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (now - start > 600) done(clearInterval(timer) ?? longest);
    }, 1);
    button.click();
    button.remove();
})"""
READY_AT = "performance.getEntriesByName('pointman-ready')[0].startTime"


def picture(random):
    noise, file = Image.frombytes("RGB", (866, 577), random.randbytes(866 * 577 * 3)), io.BytesIO()
    noise.save(file, "PNG")
    return {
        "picture": f"data:image/png;base64,{b64encode(file.getvalue()).decode()}",
        "aspect": 1.5,
    }


def fourteen_people():
    fight = scene(builtin_pack("shotgun"), "empty")
    for order in (
        {"kind": "friend", "count": 4, "x": 1, "y": 1},
        {"kind": "foe", "stock": "walking-dead", "count": 10, "x": 7, "y": 1},
    ):
        fight = act(fight, {"do": "add"} | order, Seeded(0))[0]
    return fight


def shot(random):
    return {
        "do": "fire",
        "shooter": f"p{random.randint(1, 4)}",
        "target": f"p{random.randint(5, 14)}",
    }


def saves(random):
    fight = fourteen_people()
    log = [stored_report(act(fight, shot(random), Seeded(n))[1]) for n in range(MOST_ENTRIES)]
    bare = save_data(fight)
    with_picture = bare["fight"] | {"backdrop": picture(random)}
    return bare | {"fight": with_picture, "log": log}, bare | {"log": log}, bare


def opened(browser, address, save):
    page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
    player = Player(page).open(f"{address}/site/?view=board")
    player.press("Fights")
    file = {
        "name": "fight.json",
        "mimeType": "application/json",
        "buffer": json.dumps(save).encode(),
    }
    page.get_by_label("Restore or import").set_input_files(file)
    page.locator("dialog").wait_for(state="detached")
    player.save()
    page.wait_for_timeout(1000)
    return player.reload()


def messages(random):
    """A shot and a move, and then the shot is taken back, so that there is always one to make."""
    for _ in range(ACTIONS // 5):
        move = {
            "do": "edit",
            "id": f"p{random.randint(1, 14)}",
            "set": {"y": random.randint(6, 60)},
        }
        yield from (["act", shot(random)], ["undo"], ["redo"], ["undo"], ["act", move])


def rows():
    random = Random()
    with built() as (_, address, browser):
        real, no_picture, bare = (opened(browser, address, save) for save in saves(random))
        stalls = {real: [], bare: []}
        for message in messages(random):
            for player, times in stalls.items():
                times.append(player.page.evaluate(STALL, message))
                assert not player.region("notice").text_content()
        longest, usual, usual_bare = max(stalls[real]), median(stalls[real]), median(stalls[bare])
        told = f"{longest:.0f} ms (median {usual:.0f})"
        yield "The longest stall in a real fight, saving included", "50 ms", told, longest <= 50
        told = f"{usual:.0f} ms against {usual_bare:.0f} ms"
        same = usual <= 1.2 * usual_bare
        yield "The median stall, against no picture and no log", "within 1.2x", told, same

        times = [
            [player.reload().page.evaluate(READY_AT) for player in (real, no_picture)]
            for _ in range(OPENINGS)
        ]
        ours, plain = (median(column) for column in zip(*times, strict=True))
        told = f"{ours / plain:.2f}x ({ours:.0f} ms against {plain:.0f} ms)"
        yield "Opening a real fight, against no picture", "1.2x", told, ours <= 1.2 * plain
        assert real.errors == []
