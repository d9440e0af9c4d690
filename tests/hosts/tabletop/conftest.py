from functools import partial

import pytest

from tests.hosts.tabletop.foundry import World
from tests.hosts.tabletop.owlbear import Room
from tests.hosts.tabletop.serving import standins

# The same faces in every run. Each frame has a stream of its own, so that ids don't collide.
REPEATABLE = """
let state = [...window.name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0) >>> 0, 7);
crypto.getRandomValues = (bytes) => {
  for (const at of bytes.keys()) bytes[at] = (state = Math.imul(state, 1664525) + 1013904223) >>> 24;
  return bytes;
};
"""


@pytest.fixture(scope="session")
def tabletops(tmp_path_factory):
    with standins(tmp_path_factory.mktemp("tabletops")) as addresses:
        yield addresses


@pytest.fixture
def page(chromium):
    page, errors = chromium.new_page(viewport={"width": 2700, "height": 860}), []
    page.set_default_timeout(20_000)
    page.add_init_script(f"{{{REPEATABLE}}}")
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda said: said.type == "error" and errors.append(said.text))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def world(page, tabletops):
    return partial(World, page, tabletops[0])


@pytest.fixture
def room(page, tabletops):
    return partial(Room, page, tabletops)
