import pytest

from tests.web.driver import Player


@pytest.fixture
def new_tab(chromium):
    """Opens tabs in one browser profile, and fails on any error that a page throws."""
    thrown = []
    with chromium.new_context(viewport={"width": 1280, "height": 900}) as context:

        def opened():
            page = context.new_page()
            page.on("pageerror", lambda error: thrown.append(str(error)))
            return Player(page)

        yield opened
    assert thrown == []
