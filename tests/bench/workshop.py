"""The workshop's first visit, against the empty Pyodide page with pydantic that `loading` uses.

Each load is in a new browser context, and the two pages take turns. A time is the median of LOADS.
"""

import gzip
from statistics import median
from urllib.parse import urlsplit

from tests.bench.browser import built
from tests.bench.loading import STARTED, load, write_peers
from web import build
from web.workshop import build as workshop

LOADS = 5


def first_visit(browser, address):
    """Milliseconds to the forms and to the first card, and the addresses asked for until then."""
    with browser.new_context() as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(address)
        page.wait_for_function(STARTED, arg="workshop-card", timeout=120_000, polling=100)
        return *[page.evaluate(STARTED, f"workshop-{mark}") for mark in ("forms", "card")], asked


def rows():
    with built() as (folder, address, browser):
        write_peers(folder)
        build.write(folder, workshop.files(build.edition([])))
        page = f"{address}/workshop/index.html"
        runs = [
            (*first_visit(browser, page), load(browser, f"{address}/py.html")[0])
            for _ in range(LOADS)
        ]
        paths = {urlsplit(url).path[1:] for url in runs[0][2] if url.startswith(address)}
        size = sum(len(gzip.compress((folder / path).read_bytes())) for path in paths) / 1e6
    forms, card, peer = (median(run[at] for run in runs) for at in (0, 1, 3))
    yield "The workshop's forms on screen", "before Python starts", f"{forms:.0f} ms", forms < peer
    measured = f"{card / peer:.2f}x ({card:.0f} ms against {peer:.0f} ms); {size:.1f} MB gzipped"
    goal = "within 1.15x of empty Pyodide with pydantic"
    yield "The workshop's first card", goal, measured, card <= 1.15 * peer
