import pytest

from tests.web.driver import Player


@pytest.fixture
def visit(chromium, widget_build):
    """Opens pointman.html from disk, offline, and fails on any error in the console."""
    players, contexts = [], []

    def opened(query="", tab_of=None, before="", **options):
        if tab_of is None:
            options = {"viewport": {"width": 1280, "height": 900}} | options
            contexts.append(chromium.new_context(offline=True, **options))
            contexts[-1].grant_permissions(["clipboard-read", "clipboard-write"])
        player = Player((tab_of.page.context if tab_of else contexts[-1]).new_page())
        if before:
            player.page.add_init_script(before)
        players.append(player)
        return player.open((widget_build / "pointman.html").as_uri() + query)

    yield opened
    for context in contexts:
        context.close()
    assert [error for player in players for error in player.errors] == []
