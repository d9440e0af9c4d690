"""From navigation to ready, and the size of the download.

Each load is in a new browser context, so nothing is cached, and the pages take turns. A time is
the median of LOADS. A return visit is the next load in that context, after a shot, with the
network off; its peer is the empty page's next load. A new window keeps the browser busy for a
while, so each load waits SETTLE_MS first, and is then left alone for ALONE_MS.

The peers are empty PyScript pages on the same server, which mark the first
line of Python: one on MicroPython, and one on Pyodide that has imported pydantic.
"""

import gzip
import json
import shutil
import zipfile
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import pydantic

from tests.bench.browser import built
from tests.web.driver import READY, Player
from web import build, site

ROOT = Path(__file__).parents[2]
LOADS = 21
SETTLE_MS = 1000
ALONE_MS = 400
FETCHED_BEFORE = """ready => performance.getEntriesByType('resource')
    .filter(one => one.startTime < ready).map(one => one.name)"""
STARTED = "name => performance.getEntriesByName(name)[0]?.startTime"
# It slows the load a little, so it has visits of its own.
MARK_WHOLE_SCREEN = """new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-region="log"] li')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("whole-screen")));
}).observe(document, {childList: true, subtree: true})"""
PEER = """<!doctype html><link rel="icon" href="data:,"><script type="module" src="pyscript/core.js"></script>
<{kind}-config>{config}</{kind}-config>
<script type="{kind}">{imports}
import js
js.performance.mark("pointman-ready")</script>"""


def write_peers(folder):
    for name, package in [
        ("pyscript", "@pyscript/core/dist"),
        ("micropython", "@micropython/micropython-webassembly-pyscript"),
        ("pyodide", "pyodide"),
    ]:
        shutil.copytree(ROOT / "node_modules" / package, folder / name)
    libraries = zipfile.ZipFile(ROOT / "web/workshop/vendor/libraries.zip")
    with libraries, zipfile.ZipFile(folder / "pydantic.zip", "w", zipfile.ZIP_DEFLATED) as only:
        for name in libraries.namelist():
            if name.startswith(("pydantic", "typing_", "annotated_")):
                # The workshop's own copy is compiled ahead, as an ordinary page's is not.
                source = Path(pydantic.__file__).parents[1] / name.removesuffix("c")
                if name.endswith(".pyc"):
                    only.write(source, name.removesuffix("c"))
                else:
                    only.writestr(name, libraries.read(name))
    for kind, config, imports in [
        ("mpy", {"interpreter": "./micropython/micropython.mjs"}, ""),
        (
            "py",
            {"interpreter": "./pyodide/pyodide.mjs", "files": {"./pydantic.zip": "./*"}},
            "from pydantic import BaseModel",
        ),
    ]:
        (folder / f"{kind}.html").write_text(
            PEER.format(kind=kind, config=json.dumps(config), imports=imports)
        )


def visit(page, address):
    page.wait_for_timeout(SETTLE_MS)
    page.goto(address)
    # To ask a page anything, Playwright first runs a large script in it. That must not be timed.
    page.wait_for_timeout(ALONE_MS)
    page.wait_for_function(READY, timeout=120_000, polling=100)


def load(browser, address):
    """Milliseconds to ready and to first paint, and the addresses asked for before ready."""
    with browser.new_context() as context:
        page = context.new_page()
        visit(page, address)
        names = ["pointman-ready", "first-contentful-paint"]
        times = [page.evaluate(STARTED, name) for name in names]
        return *times, [address, *page.evaluate(FETCHED_BEFORE, times[0])]


def return_visit(browser, address, same_tab, presses=(), mark="pointman-ready"):
    """Milliseconds to a mark."""
    with browser.new_context() as context:
        player = Player(context.new_page()).open(address)
        if presses:
            player.press(*presses)
            player.page.wait_for_function(
                "navigator.serviceWorker.controller?.state == 'activated'"
            )
            context.set_offline(True)
        player.page.goto("about:blank")
        if not same_tab:
            player.page.close()
            player = Player(context.new_page())
        if mark == "whole-screen":
            player.page.add_init_script(MARK_WHOLE_SCREEN)
        visit(player.page, address)
        return player.page.wait_for_function(STARTED, arg=mark).json_value()


def rows():
    with built() as (folder, address, browser):
        write_peers(folder)
        build.write(folder, site.files(build.edition([]), [], {}))
        pages = {name: f"{address}/{name}" for name in ("site/index.html", "mpy.html", "py.html")}
        pages["file"] = (folder / "pointman.html").as_uri()
        runs = [[load(browser, page) for page in pages.values()] for _ in range(LOADS)]
        ours, micropython, pyodide, single = (median(run[at][0] for run in runs) for at in range(4))
        painted = median(run[0][1] for run in runs)
        home, empty = pages["site/index.html"], pages["mpy.html"]
        visits = [[home, True, ["Fire"]], [empty, True], [home, False, ["Fire"]], [empty, False]]
        visits += [[*visits[2], mark] for mark in ("first-contentful-paint", "whole-screen")]
        visits.append([home, False, ["Board", "Fire"]])
        returns = [[return_visit(browser, *one) for one in visits] for _ in range(LOADS)]
        again = [median(times) for times in zip(*returns)]
        fetched = [
            folder / urlsplit(url).path[1:] for url in runs[0][0][2] if url.startswith(address)
        ]
        zipped = sum(len(gzip.compress(path.read_bytes())) for path in fetched) / 1000
        whole = (folder / "pointman.html").stat().st_size / 1000
    for what, ms in (("First visit, the site", ours), ("First visit, the single file", single)):
        against = f"{pyodide / ms:.1f}x ({ms:.0f} ms against {pyodide:.0f} ms)"
        yield what, "10x sooner than Pyodide with pydantic", against, pyodide >= 10 * ms
        yield what, *within(1.25, ms, micropython)
    yield "Return visit with no network, in the same tab", *within(1.3, *again[:2])
    yield "Return visit with no network, in a new tab", *within(1.3, *again[2:4])
    later = ["its first paint", "its painted result and log", "a fight on the board"]
    for what, ms in zip(later, again[4:]):
        yield f"The same, to {what}", "", f"{ms:.0f} ms", None
    yield (
        "Controls on screen, on a first visit",
        "before Python starts",
        f"{painted:.0f} ms",
        painted < ours,
    )
    yield "Download before the first shot, gzipped", "450 KB", f"{zipped:.0f} KB", zipped <= 450
    yield "Download, the single file", "800 KB", f"{whole:.0f} KB", whole <= 800


def within(goal, ms, peer):
    measured = f"{ms / peer:.2f}x ({ms:.0f} ms against {peer:.0f} ms)"
    return f"within {goal}x of empty MicroPython", measured, ms <= goal * peer
