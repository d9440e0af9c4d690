import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

import vendoring
from rules.builtin import builtin_pack
from tests.serving import launch, serve

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        vendoring.refresh()


@pytest.fixture(scope="session")
def packs():
    return [builtin_pack("shotgun"), builtin_pack("zone")]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch(playwright)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def widget_build(tmp_path_factory, packs):
    """A folder with `pointman.html` and the widget's part of `site/`: no PDFs and no workshop."""
    from tests import building

    return building.write(tmp_path_factory.mktemp("widget"), packs=packs)


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    from pointman.cli import main

    out = tmp_path_factory.mktemp("built") / "dist"
    main(["build", "--out", str(out)])
    return out


@pytest.fixture(scope="session")
def site(dist):
    """The address of the built site, which lies under a sub-path."""
    with serve(dist) as address:
        yield f"{address}/site/"
