from playwright.sync_api import expect

from tests.hosts.embed.hosts import fire
from tests.web.driver import Player


def test_two_elements_with_one_scope_keep_each_others_rolls(visit, player, files):
    page = visit(
        f'<script src="{files}embed.js"></script>'
        + '<pointman-roller scope="a"></pointman-roller>' * 2
    )
    first, second = page.locator("pointman-roller").all()
    fire(page, first)
    second.scroll_into_view_if_needed()
    second.get_by_role("button", name="Fire", exact=True).click()
    for one in (first, second):
        expect(one.get_by_role("log").locator("> ol > li")).to_have_count(2)
    log = Player(page, first).log()
    page.reload()
    first.evaluate("one => one.ready")
    assert (Player(page, first).log(), player.errors) == (log, [])
