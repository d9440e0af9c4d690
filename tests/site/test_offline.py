"""The site with its server gone, and the way from one build to the next."""

import json
import os
import time
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from rules.builtin import builtin_pack
from tests.hosts.embed.hosts import fire
from tests.serving import serve
from web import build, site
from web.compiler import archive, bundle

KEPT = "navigator.serviceWorker.controller?.state === 'activated'"
CHECK = "navigator.serviceWorker.getRegistration().then(one => one.update())"
# The state in which the next worker's installing ends.
INSTALL = """async () => {
  const next = (await (await navigator.serviceWorker.getRegistration()).update()).installing;
  await new Promise((done) => next.addEventListener("statechange", done));
  return next.state;
}"""
READ = "name => fetch(name).then(answer => answer.text())"
CODE = """fetch("pointman-rest.bin").then(({body}) =>
    new Response(body.pipeThrough(new DecompressionStream("gzip"))).text()).then(all => all.slice(-99))"""


@pytest.fixture(scope="module")
def builds():
    """Two builds' sites, which differ in their pack, their code and a PDF."""
    made = {}
    for title in ("First", "Second"):
        edition = build.edition([builtin_pack("shotgun").but(title=f"{title} edition")])
        code = archive(bundle()[1] | {"edition.txt": f"{title} code".encode()})
        templates = edition.templates | {"web/widget": code}
        printed = [("cards.pdf", "Cards", title.encode())]
        files = site.files(edition._replace(templates=templates), printed, {})
        made[title] = {name: one for name, one in files.items() if name.startswith("site/")}
    return made


@pytest.fixture
def publish(tmp_path, builds):
    clock = iter(range(int(time.time()) - 10_000, int(time.time()), 10))

    def upload(title, but=""):
        files = {name: one for name, one in builds[title].items() if name != f"site/{but}"}
        build.write(tmp_path / "guns", files)
        moment = next(clock)
        for name in files:
            os.utime(tmp_path / "guns" / name, (moment, moment))

    upload("First")
    return upload


@pytest.fixture
def address(tmp_path, publish):
    with serve(tmp_path) as server:
        yield f"{server}/guns/site/"


def kept(player, address):
    player.open(address).page.wait_for_function(KEPT)
    return player


def is_of(player, title):
    expect(player.page.get_by_role("heading", level=1)).to_contain_text(f"{title} edition")
    player.wait()
    assert player.page.evaluate(READ, "print/cards.pdf") == title
    assert player.page.evaluate(CODE).endswith(f"{title} code")


def test_after_one_visit_it_works_with_the_server_gone(new_tab, tmp_path, publish):
    with serve(tmp_path) as server:
        address = f"{server}/guns/site/"
        kept(new_tab(), address).page.close()
    player = new_tab().open(f"{address}?game=zone&view=board")
    assert player.fight()["game"] == "zone"
    fire(player.open(f"{address}index.html?game=shotgun&view=roller").page, player.page)
    is_of(player, "First")
    for page, words in (("print/", "Cards"), ("roll20.html", "Roll20"), ("wikis", "MediaWiki")):
        player.page.goto(address + page)
        expect(player.page.locator("body")).to_contain_text(words)


def test_it_can_be_installed(new_tab, address, builds):
    page = kept(new_tab(), address).page
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    assert read["manifest"]["startUrl"] == read["manifest"]["scope"] == address
    for icon in json.loads(read["data"])["icons"]:
        image = Image.open(BytesIO(builds["First"][f"site/{icon['src']}"]))
        assert icon["sizes"] == f"{image.width}x{image.height}"


def test_an_update_waits_for_a_fight_and_keeps_it(new_tab, address, publish):
    player = kept(new_tab(), address)
    player.press("Board")
    fire(player.page, player.page)
    fight = player.fight()

    publish("Second")
    player.page.evaluate(CHECK)
    offer = player.page.get_by_role("complementary", name="Update")
    expect(offer).to_contain_text("A newer Pointman is ready")
    is_of(player, "First")

    other = new_tab().open(address)
    is_of(other, "First")
    player.press("Update")
    expect(offer).to_contain_text("Close its other tabs")
    other.page.close()
    with player.page.expect_navigation():
        player.press("Update")
    assert player.wait().fight() == fight
    player.press("Roller")
    is_of(player, "Second")
    names = "caches.keys().then(([name]) => caches.open(name)).then(one => one.keys())"
    assert (
        player.page.evaluate(f"{names}.then(all => all.filter(one => /pdf/.test(one.url)).length)")
        == 1
    )


def test_a_page_that_nobody_has_touched_updates_itself(new_tab, address, publish):
    player = kept(new_tab(), address)
    publish("Second")
    player.page.reload()
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Second", timeout=30_000)
    is_of(player, "Second")


@pytest.mark.parametrize("late", ["index.html", "pointman-rest.bin"])
def test_a_site_that_is_half_uploaded_is_not_taken(new_tab, address, publish, late):
    player = kept(new_tab(), address)
    player.page.keyboard.press("Shift")
    publish("Second", but=late)
    assert player.page.evaluate(INSTALL) == "redundant"
    is_of(player, "First")
    publish("Second")
    assert player.page.evaluate(INSTALL) == "installed"


def test_the_workshop_is_kept_once_it_has_been_used(new_tab, dist):
    held = "caches.keys().then(([name]) => caches.open(name)).then(one => one.keys())"
    held += ".then(all => all.map(one => one.url).filter(url => url.includes('/workshop/')))"
    card = "performance.getEntriesByName('workshop-card').length"
    with serve(dist) as server:
        player = kept(new_tab(), f"{server}/site/")
        page = player.page
        page.set_default_timeout(120_000)
        assert page.evaluate(held) == []
        page.goto(f"{server}/site/workshop/")
        page.evaluate(f"""async () => {{
            while (!(await {held}).some(url => url.includes('index.html')))
                await new Promise(done => setTimeout(done, 200));
        }}""")
        assert not [url for url in page.evaluate(held) if "/fonts/" in url]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    page.wait_for_function(card)


def test_embeds_register_nothing(new_tab, address, tmp_path):
    (tmp_path / "guns/site/wiki.html").write_text(
        '<script src="embed.js"></script><pointman-roller></pointman-roller>'
        '<iframe src="embed.html"></iframe><iframe src="index.html"></iframe>'
    )
    page = new_tab().page
    page.goto(f"{address}wiki.html")
    page.evaluate("document.querySelector('pointman-roller').ready")
    for frame in page.frames[1:]:
        frame.evaluate("pointman.ready")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
