"""What a first visit fetches, and what a browser that can't run Pointman is told."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.hosts.embed.hosts import fire
from tests.serving import serve
from tests.web.driver import TWO_FRAMES
from web import build, page

# What Safari 16.4 lacks and later browsers have. The type checker covers the language itself.
TOO_NEW = r"light-dark\(|@starting-style|@scope|popover|rgb\(from|URL\.(canParse|parse)\b|AbortSignal\.any"
TOO_NEW += r"|requestIdleCallback|checkVisibility|startViewTransition|setHTMLUnsafe|\.bytes\(\)"
AS_IN_SAFARI_16 = """
delete Promise.withResolvers; delete Promise.try; delete Object.groupBy; delete Map.groupBy;
delete URL.canParse; delete URL.parse; delete Uint8Array.fromBase64; delete window.Iterator;
delete window.requestIdleCallback; delete Set.prototype.union; delete Response.prototype.bytes;
"""
NOTE_WHERE_FIRE_IS = """window.places = [];
new MutationObserver(() => {
    const box = document.querySelector(".fire")?.getBoundingClientRect();
    if (box) places.push(`${Math.round(box.left)} ${Math.round(box.top)}`);
}).observe(document, {childList: true, subtree: true})"""


@pytest.fixture(scope="module")
def address(widget_build):
    with serve(widget_build) as server:
        yield f"{server}/site/"


def test_the_first_shot_needs_none_of_the_rest_and_other_taps_wait_for_it(new_tab, address):
    player, held = new_tab(), []
    player.page.route("**/pointman-rest.bin?*", lambda route: held.append(route))
    player.open(address)
    for group in player.region("picks").get_by_role("group").all():
        for chip in group.get_by_role("radio").all()[:-3:-1]:
            chip.dispatch_event("click")
    fire(player.page, player.page)
    player.save()
    player.press("Rules")
    held.pop().abort()
    player.shows("notice", "could not be fetched")
    with player.page.expect_request("**/pointman-rest.bin?*"):
        player.press("Board")
    player.page.unroute_all(behavior="ignoreErrors")
    assert player.fight()["game"] == "shotgun"
    expect(player.button("Board")).to_have_attribute("aria-pressed", "true")
    assert [error for error in player.errors if "ERR_FAILED" not in error] == []


def test_the_downloads_keep_to_their_limits(widget_build):
    index = (widget_build / "site/index.html").read_bytes()
    first = re.findall(r'rel="preload"[^>]* href="([^"?]+)', index.decode())
    assert len(first) == 3
    contents = [index, *((widget_build / "site" / name).read_bytes() for name in first)]
    assert sum(len(gzip.compress(content)) for content in contents) <= 450_000
    assert (widget_build / "pointman.html").stat().st_size <= 800_000


def test_nothing_is_used_that_safari_16_lacks(new_tab, address):
    for name, content in build.templates().items():
        if name.endswith((".css", "/page.js", "/embed.js", "/boxes.js", "/offline.js")):
            assert not re.search(TOO_NEW, content.decode()), name
    player = new_tab()
    player.page.add_init_script(AS_IN_SAFARI_16)
    player.open(address).press("Board")
    fire(player.page, player.page)
    assert player.errors == []


def test_with_scripts_off_it_says_what_to_do(chromium, tmp_path):
    file = tmp_path / "pointman.html"
    file.write_text(page.single_file(build.edition([], "https://table.example/guns/")), "utf-8")
    with chromium.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto(file.as_uri())
        told = tab.locator("noscript > div").inner_text()
    assert "Open https://table.example/guns/ in Safari" in told
    assert "Add to Home Screen" in told


def test_a_return_to_the_roller_shows_what_was_left_and_needs_none_of_the_rest(new_tab, address):
    player, held = new_tab(), []
    player.open(address).pick("Weapon", "10-gauge")
    player.press("Fire")
    fired = player.log()
    player.page.route("**/pointman-rest.bin?*", lambda route: None)
    player.page.route("**/micropython.wasm?*", lambda route: held.append(route))
    player.page.reload(wait_until="domcontentloaded")
    assert player.page.get_by_role("radio").count() == 0  # not the opening picks
    while not held:
        player.page.wait_for_timeout(20)
    held.pop().continue_()
    expect(player.wait().root.get_by_role("radio", name="10-gauge")).to_be_checked()
    assert player.log() == fired
    fire(player.page, player.page)
    player.shows("reach", "Expected wounds")
    assert len(player.log()) == 2
    assert player.errors == []
    player.page.unroute_all(behavior="ignoreErrors")


def test_a_reload_straight_after_a_shot_keeps_it(new_tab, address):
    player = new_tab().open(address)
    for shots in range(1, 7):
        player.press("Fire")
        assert len(player.reload().log()) == shots


@pytest.mark.parametrize("game", ["Shotguns", "The Zone"])
@pytest.mark.parametrize("size", [(1366, 768), (1000, 700), (360, 740)])
def test_fire_stays_where_it_first_shows_on_a_return(new_tab, address, game, size):
    player = new_tab()
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.open(address).press(game, "Fire")
    player.page.add_init_script(NOTE_WHERE_FIRE_IS)
    player.reload().region("reach").locator("*").first.wait_for()
    player.page.evaluate(TWO_FRAMES)
    assert len(set(player.page.evaluate("places"))) == 1
