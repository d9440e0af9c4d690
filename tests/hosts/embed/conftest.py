from contextlib import ExitStack

import pytest

from tests import building
from tests.serving import serve
from tests.web.driver import Player
from web.hosts.embed import build


@pytest.fixture(scope="session")
def built(tmp_path_factory, packs):
    out = tmp_path_factory.mktemp("embed")
    building.write(out, build, packs=packs)
    return out


@pytest.fixture(scope="session")
def files(built):
    """The site's address: under a sub-path, with the headers that it asks its host for."""
    header = (built / "site/_headers").read_text().splitlines()[1].strip().split(": ")
    with serve(built, dict([header])) as address:
        yield f"{address}/site/"


@pytest.fixture
def player(chromium):
    context = chromium.new_context(
        viewport={"width": 900, "height": 800}, permissions=["clipboard-read", "clipboard-write"]
    )
    yield Player(context.new_page())
    context.close()


@pytest.fixture
def visit(player, tmp_path):
    """Opens some HTML as a wiki's page, on an origin other than the site's."""
    addresses = {}
    with ExitStack() as servers:

        def open_page(html, name="page", policy=None):
            head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Wiki</title>'
            (tmp_path / f"{name}.html").write_text(head + html, "utf-8")
            (tmp_path / "favicon.ico").touch()
            if policy not in addresses:
                headers = policy and {"Content-Security-Policy": policy}
                addresses[policy] = servers.enter_context(serve(tmp_path, headers))
            player.page.goto(f"{addresses[policy]}/{name}.html")
            return player.page

        yield open_page
