"""A shot in Foundry's stand-in, with 14 tokens and 2,000 walls.

It is timed in the GM's own browser, from the press of Fire to the result in the log, with no
network delay. A figure is the median of SHOTS.
"""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.hosts.tabletop.foundry import World, token, wall
from tests.hosts.tabletop.serving import standins
from tests.serving import launch

SHOTS = 9
FIRE = """() => new Promise((done) => {
    const root = document.querySelector(".pointman-view").shadowRoot, start = performance.now();
    const entries = () => root.querySelector("[role=log] li")?.id;
    const before = entries();
    new MutationObserver(() => entries() !== before && done(performance.now() - start))
        .observe(root, { childList: true, subtree: true, attributes: true });
    root.querySelector("button.fire").click();
})"""


def rows():
    rifle = {"game": "shotgun", "version": 2, "keys": {"weapons": [{"weapon": "assault-rifle"}]}}
    posse = [token(f"Hero {at}", 1, at, "one", {"version": 2, "games": [rifle]}) for at in range(4)]
    mob = [token(f"Walking dead {at}", 6, at) for at in range(10)]
    maze = [
        wall(20 + at % 50, at // 50, 20 + at % 50, at // 50 + 0.8, id=f"W{at}")
        for at in range(2000)
    ]
    with (
        tempfile.TemporaryDirectory() as out,
        standins(Path(out)) as (host, _),
        sync_playwright() as running,
    ):
        for walls, goal in (([], 100), (maze, 250)):
            page = launch(running).new_page(viewport={"width": 1000, "height": 860})
            [gm] = World(page, host, posse + mob, walls, tokenVision=True).join("gm")
            page.evaluate("window.lag = 0")
            times = []
            for shot in range(SHOTS):
                gm.aim("Hero0", f"WalkingDead{shot}")
                page.wait_for_timeout(400)
                times.append(gm.root.evaluate(FIRE))
            taken = median(times)
            what = f"Fire in Foundry's stand-in, to the log: 14 tokens, {len(walls):,} walls"
            yield what, f"{goal} ms", f"{taken:.0f} ms", taken <= goal
