"""<pointman-roller>, with its files on another origin."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

import rules
from rules.builtin import builtin_pack
from rules.dice import Seeded
from rules.fight import act
from rules.fight.scenes import scene
from tests import building
from tests.hosts.embed.hosts import SHOT, chosen, fire, miraheze_policy
from tests.serving import serve
from tests.web.driver import Player
from web.hosts.embed import build

ONE = "<pointman-roller></pointman-roller>"
ALL_READY = "Promise.all([...document.querySelectorAll('pointman-roller')].map(one => one.ready))"
LOOK = """one => [one, ...one.querySelectorAll('h2, p, button, legend')].map(part => {
    const style = getComputedStyle(part);
    return ['color', 'font', 'letterSpacing', 'textTransform', 'padding', 'height'].map(key => style[key]);
})"""


@pytest.fixture
def script(files):
    return f'<script src="{files}embed.js"></script>'


def test_several_share_a_runtime_start_when_near_and_keep_their_own_state(visit, player, script):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url.rsplit("/", 1)[1]))
    gap = '<div style="height:3000px"></div>'
    page = visit(script + gap + ONE + gap + script + ONE)
    first, twin = page.locator("pointman-roller").all()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert "widget.json" not in fetched

    first.scroll_into_view_if_needed()
    fire(page, first)
    assert twin.locator(".pointman").count() == 0
    twin.scroll_into_view_if_needed()
    fire(page, twin)
    logs = [Player(page, first).log(), fire(page, twin).log()]
    assert [len(log) for log in logs] == [1, 2]
    assert fetched.count("micropython.wasm") == fetched.count("pointman.bin") == 1

    page.reload()
    page.evaluate(ALL_READY)
    assert [Player(page, one).log() for one in (first, twin)] == logs
    visit(script + ONE, "another").evaluate(ALL_READY)
    assert Player(page).log() == player.errors == []


def test_presets_and_a_named_scope(visit, player, script):
    shared = '<pointman-roller scope="party"></pointman-roller>'
    page = visit(
        f'{script}{shared}<pointman-roller weapon="mp5" theme="dark" picks="range:far">'
        '</pointman-roller><pointman-roller game="zone" scene="village"></pointman-roller>'
        '<pointman-roller rulings="pellet_damage:share"></pointman-roller>'
        '<pointman-roller weapon="blunderbuss"></pointman-roller>'
    )
    page.evaluate(ALL_READY)
    party, zone, board, ruled, wrong = page.locator("pointman-roller").all()
    chosen(zone, "H&K MP5")
    chosen(zone, "Far")
    expect(zone.locator(".pointman")).to_have_attribute("data-theme", "dark")
    expect(board.locator(".map")).to_be_visible()
    assert "village" in board.evaluate("one => one.getScene()")["title"].lower()
    shared_odds = rules.odds(SHOT | {"rulings": {"pellet_damage": "share"}})["target"]["wounds"]
    odds = ruled.evaluate("(one, shot) => one.odds(shot)", SHOT)
    assert odds["target"]["wounds"] == pytest.approx(shared_odds)
    Player(page, wrong).shows("notice", "there is no “blunderbuss”")

    log = fire(page, party).log()
    visit(script + shared, "another").evaluate(ALL_READY)
    assert Player(page).log() == log


def test_styles_leak_neither_way_and_the_pages_scripts_keep_working(visit, player, script):
    page = visit(
        '<main class="card bar"><h2>Ours</h2><p class="hint">Text</p><button>Go</button></main>'
        "<script>Object.defineProperty(window, 'Module', {get: () => 'theirs'});"
        "const methods = () => [Element.prototype.attachShadow, EventTarget.prototype.addEventListener, fetch];"
        "const before = methods(), names = Object.keys(window);</script>"
    )
    theirs = page.locator("main").evaluate(LOOK)
    page.add_script_tag(url=script.split('"')[1])
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", ONE)
    page.evaluate(ALL_READY)
    assert page.locator("main").evaluate(LOOK) == theirs
    assert page.evaluate("Object.keys(window).filter(name => !names.includes(name))") == []
    assert page.evaluate("[Module, methods().every((one, at) => one === before[at])]") == [
        "theirs",
        True,
    ]

    page.evaluate("document.fonts.ready")
    ours = page.locator(".picks").evaluate(LOOK)
    loud = "color:red;font:italic 40px/3 serif;letter-spacing:9px;text-transform:lowercase"
    page.add_style_tag(content=f"*,button{{{loud.replace(';', '!important;')};--tall:9999px}}")
    assert page.locator(".picks").evaluate(LOOK) == ours
    assert page.locator(".pointman").bounding_box()["height"] < 3000
    fire(page, page.locator("pointman-roller"))
    assert player.errors == []


def test_the_methods_and_the_event(visit, player, script):
    listen = "<script>heard = []; addEventListener('pointman-result', e => heard.push(e.detail))</script>"
    page = visit(listen + script + ONE)
    one = page.locator("pointman-roller")
    seeded = SHOT | {"seed": 4}
    assert one.evaluate("(one, shot) => one.roll(shot)", seeded) == rules.roll(seeded)
    for call, refusal in [
        ("roll({game: 'zone', weapon: 'mp5'})", "range: missing"),
        ("call({type: 'explode'})", "type: must be"),
        ("call()", "JSON"),
        ("setScene({scene: 'moon'})", "there is no “moon”"),
        ("roll({game: 'x'.repeat(2e6)})", "over the limit"),
    ]:
        with pytest.raises(Error, match=refusal):
            one.evaluate(f"one => one.{call}")

    one.evaluate("one => one.setScene({scene: 'clinic', shooter: 'point-man', target: 'shambler'})")
    fight = one.evaluate("one => one.getScene()")
    fight["people"][1]["name"] = "<b>Ghoul</b>"
    one.evaluate("(one, fight) => one.setScene({fight})", fight)
    expect(one.get_by_role("button", name="<b>Ghoul</b>, foe")).to_be_visible()

    # Wikis move their content about.
    one.evaluate("one => document.body.append(one)")
    log = fire(page, one).log()
    assert page.evaluate("heard.map(one => [one.game, one.headline])") == [["shotgun", log[0]]]
    assert (one.evaluate("one => one.version"), player.errors) == (1, [])


def test_a_host_can_act_on_its_own_fight_and_show_the_result(visit, script):
    page = visit(script + ONE)
    one = page.locator("pointman-roller")
    action = {"do": "fire", "shooter": "point-man", "target": "zombie"}
    call = {"type": "act", "scene": "clinic", "action": action, "seed": 2}
    reply = one.evaluate("(one, call) => one.call(call)", call)
    fight, result = act(scene(builtin_pack("shotgun"), "clinic"), action, Seeded(2))
    assert reply["fight"]["people"] == fight.model_dump()["people"]
    assert Player(page, one).log() == []
    record = {key: reply["result"][key] for key in ("headline", "lines", "dice_from")}
    one.evaluate("(one, result) => one.call({type: 'show', result})", record)
    assert Player(page, one).log() == [f"{result['headline']} seeded dice"]


def test_under_a_policy_like_mirahezes(visit, player, files, script):
    page = visit(script + ONE, policy=miraheze_policy(files))
    fire(page, page)
    assert player.errors == []


def test_under_a_strict_policy_with_storage_blocked(visit, player, files, script):
    player.page.add_init_script(
        "for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])"
        " Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }})"
    )
    policy = f"default-src 'self' {files}; script-src 'wasm-unsafe-eval' {files}"
    page = visit(script + ONE, policy=policy)
    fire(page, page)
    expect(page.get_by_text("Not saving")).to_be_visible()
    assert player.errors == []

    page.add_init_script("window.Module = 'theirs'")
    page.reload()
    fire(page, page)
    assert page.evaluate("window.Module") == "theirs"


def test_a_host_without_cors_is_named_and_the_fallback_stays(visit, built):
    with serve(built) as address:
        page = visit(
            f'<script src="{address}/site/embed.js"></script>'
            '<pointman-roller><a href="elsewhere">Open Pointman</a></pointman-roller>'
        )
        expect(page.get_by_role("alert")).to_contain_text("widget.json is out of reach")
        expect(page.get_by_role("link", name="Open Pointman")).to_be_visible()


def test_on_plain_http_with_links_to_the_published_site(player, packs, tmp_path):
    building.write(tmp_path, build, packs=packs, address="https://table.example/guns/")
    (tmp_path / "page.html").write_text(
        f'<script src="site/embed.js"></script>{ONE}<iframe src="site/embed.html"></iframe>'
    )
    page, origin = player.page, "http://wiki.test/"
    page.route("**/*", lambda r: r.fulfill(path=tmp_path / urlsplit(r.request.url).path[1:]))
    page.goto(f"{origin}page.html")
    assert not page.evaluate("isSecureContext")
    fire(page, page.frame_locator("iframe"))
    one = fire(page, page.locator("pointman-roller"))
    one.press("Embed", "Copy snippet")
    assert (
        "https://table.example/guns/embed.html?" in page.get_by_label("Text to copy").input_value()
    )
    assert player.errors == []
