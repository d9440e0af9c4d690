"""The workshop in a browser, from a plain server under a sub-path."""

import io
import json
import re
from contextlib import contextmanager
from zipfile import ZipFile

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

import rules
from printables import Options, documents
from rules.custom import load
from rules.dice import Seeded
from rules.fight import act, read_fight
from tests.serving import serve
from tests.web.driver import Player
from tests.workshop.referee import Referee, words

NAME = "Обрез «Дед»"
SHARED = "÷ shell"  # from the sentence of the ruling that these tests change
SLOW = 180_000  # Python's start, or a whole site, on a busy machine
PACK = f"""game = "shotgun"
rulings.pellet_damage = "share"
weapons = [{{ name = "{NAME}", pellets = 17, die = "d10" }}]
"""


@contextmanager
def visit(chromium, site, **options):
    """A page that must raise no error, and ask for nothing that the site doesn't have."""
    context, faults = chromium.new_context(service_workers="block", **options), []
    context.set_default_timeout(SLOW)
    context.on("console", lambda said: said.type == "error" and faults.append(said.text))
    own = (site, "blob:", "data:", "file:")
    context.on("request", lambda one: one.url.startswith(own) or faults.append(one.url))
    try:
        yield context.new_page()
    finally:
        context.close()
    assert faults == []


def settle(page):
    page.wait_for_selector("body:not([aria-busy])")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def card(page):
    settle(page)
    return page.locator("#cards canvas").first


def download(page, name, folder):
    with page.expect_download() as started:
        page.get_by_role("button", name=re.compile(f"^{name}")).click()
        settle(page)
        assert page.locator("#fault").inner_text() == ""
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def drop(page, name, text):
    held = "([name, text]) => { const held = new DataTransfer(); held.items.add(new File([text], name)); return held }"
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(held, [name, text])})
    page.locator("#notice .said").wait_for()


def scanned(pdf):
    pages = pypdfium2.PdfDocument(io.BytesIO(pdf))
    found = [zxingcpp.read_barcodes(page.render(scale=2.5).to_pil()) for page in pages]
    return [code.text for codes in found for code in codes]


def share_the_damage(player):
    player.press("Rulings")
    player.pick("Pellet damage", "Shared")
    player.press("Close")


def print_link(player):
    if not player.button("Print").is_visible():
        player.press("More")
    player.root.get_by_role("button", name="Print", exact=True).locator("visible=true").last.click()
    link = player.root.get_by_role("link", name="Make the PDFs").get_attribute("href")
    expect(player.root.get_by_role("link", name="Ready PDFs")).to_have_count(0)
    return link


def test_every_way_to_print_has_the_gun_and_the_ruling_on_screen(chromium, site, tmp_path):
    stored = "JSON.stringify(Object.entries(localStorage).sort())"
    with visit(chromium, site) as page:
        page.goto(f"{site}workshop/")
        page.get_by_role("button", name="Add weapon").dblclick()
        expect(page.get_by_role("textbox", name="Name")).to_be_focused(timeout=SLOW)
        page.keyboard.type(NAME)
        page.get_by_role("spinbutton", name="Pellets").fill("17")
        assert re.match(f"{NAME} .*17 pellets", card(page).get_attribute("aria-label"))
        expect(page.locator(".tile.yours")).to_have_count(1)
        press(page, "Downloads")
        own_file = download(page, "Your own Pointman", tmp_path)

        # The workshop's own PDF is the one that the command prints.
        pack = load([download(page, "Pack file", tmp_path)])[0]["shotgun"]
        (printed,) = documents(pack, Options(parts=["cards"])).values()
        assert words(download(page, "Cards", tmp_path).read_bytes()) == words(printed)

        # The site's roller plays the gun, and its Print leaves the workshop's rulings alone.
        roller = Player(page.context.new_page()).open(f"{site}?weapon=obrez-ded")
        expect(roller.root.get_by_role("radio", name=NAME)).to_be_checked()
        roller.press("Fire")
        roller.shows("result", "17 pellets")
        share_the_damage(roller)
        before = page.evaluate(stored)
        page.goto(print_link(roller))
        expect(page.get_by_role("heading", name="Print Shotgun Rules")).to_be_visible(timeout=SLOW)
        cards = words(download(page, "Cards", tmp_path).read_bytes())
        assert (NAME in cards, SHARED in cards) == (True, True)
        assert page.evaluate(stored) == before

    # The referee's own file, from disk, in a browser that has never seen the workshop.
    with visit(chromium, site) as page:
        player = Player(page).open(own_file.as_uri())
        share_the_damage(player)
        paper = page.context.new_page()
        paper.goto(print_link(player))
        cards = words(download(paper, "Cards", tmp_path).read_bytes())
        assert (NAME in cards, SHARED in cards) == (True, True)

        player.press("Print from here")
        frame = page.frame_locator("iframe").locator(".paper")
        plain = page.context.new_page()
        plain.set_content(frame.inner_html())
        assert (NAME in words(plain.pdf()), SHARED in words(plain.pdf())) == (True, True)

        player.press("Close", "Board")
        carrier = {"name": "Doc", "weapons": [{"weapon": "obrez-ded"}]}
        add = {"do": "add", "kind": "friend", "character": carrier}
        fight, _ = act(read_fight(player.fight()), add, Seeded(1))
        page.evaluate("fight => pointman.call({type: 'set_scene', fight})", fight.model_dump())
        paper.goto(print_link(player))
        sheets = download(paper, "Character sheets", tmp_path).read_bytes()
        assert re.search(f"Doc.*{NAME}", words(sheets))
        assert all(address.startswith(f"{site}#c=") for address in scanned(sheets) or [""])
        assert SHARED in words(download(paper, "Cards", tmp_path).read_bytes())
        assert paper.evaluate("localStorage.length") == 0

        # The campaign's backup has the gun too.
        player.press("Close", "More")
        with page.expect_download() as started:
            player.press("Back up everything")
        backup = ("backup.json", started.value.path().read_bytes())
        assert Referee().open(backup).pack.weapons[-1].name == NAME


def test_a_published_site_fires_the_referees_gun_from_its_qr_code(chromium, site, dist, tmp_path):
    (tmp_path / "my.toml").write_text(PACK, "utf-8")
    pack = load([tmp_path / "my.toml"])[0]["shotgun"]
    with serve(tmp_path) as server:
        with visit(chromium, site) as page:
            page.goto(f"{site}workshop/")
            drop(page, "my.toml", PACK)
            press(page, "Downloads")
            page.get_by_role("textbox", name="Your site's address").fill(f"{server}/posse")
            archive = ZipFile(download(page, "Publish", tmp_path))
        archive.extractall(tmp_path / "posse")

        built = {path.relative_to(dist / "site").as_posix() for path in dist.glob("site/**/*.*")}
        assert built | {"foundry/module.json", "foundry/pointman.zip"} <= set(archive.namelist())
        module = ZipFile(archive.open("foundry/pointman.zip"))
        texts = [module.read("pointman/widget.json")]
        texts += map(archive.read, ("owlbear/widget.json", "workshop/index.html"))
        assert all(json.dumps(NAME) in text.decode() for text in texts)
        assert NAME in archive.read("roll20.html").decode()
        cards = words(archive.read("print/shotgun-cards-letter.pdf"))
        assert (NAME in cards, SHARED in cards) == (True, True)

        codes = scanned(archive.read("print/shotgun-weapons-letter.pdf"))
        (address,) = [code for code in codes if "obrez" in code]
        with visit(chromium, server) as page:
            player = Player(page).open(address)
            player.dice("From a seed")
            player.press("Fire")
            shot = {"game": "shotgun", "weapon": "obrez-ded", "yards": 8, "skill": "3d8", "seed": 1}
            reply = rules.roll(shot | {"bystanders": [{"name": "Your friend"}]}, pack)
            assert "of 17 pellets" in reply["headline"]
            expect(page.get_by_role("log")).to_contain_text(reply["headline"])
            player.press("Print")
            expect(page.get_by_role("link", name="Ready PDFs")).to_be_visible()


def test_a_phone_with_blocked_storage_still_gets_cards_and_passes_axe(chromium, site):
    with visit(chromium, site, viewport={"width": 360, "height": 740}, has_touch=True) as page:
        page.add_init_script(
            "for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name,"
            " { get() { throw new DOMException('Denied', 'SecurityError') } })"
        )
        page.goto(f"{site}workshop/")
        settle(page)
        expect(page.get_by_role("alert")).to_contain_text("isn't saving your work")
        page.get_by_role("spinbutton", name="Pellets").fill("0")
        page.get_by_role("textbox", name="Notes").fill("Kicks hard 한")
        assert "Kicks hard 한" in card(page).get_attribute("aria-label")
        expect(card(page)).to_be_in_viewport()
        shades = "c => new Set(c.getContext('2d').getImageData(0, 0, c.width, c.height).data).size"
        assert card(page).evaluate(shades) > 100

        for scheme, *tabs in [
            ("light", "Weapons", "Stock foes"),
            ("dark", "The Zone", "Downloads"),
        ]:
            page.emulate_media(color_scheme=scheme)
            for tab in tabs:
                press(page, tab)
                assert Player(page).violations() == []
                assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_forms_come_before_python_and_a_missing_file_is_named(chromium, site):
    with chromium.new_context(service_workers="block") as context:
        context.route("**/*.{zip,wasm}", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(f"{site}workshop/")
        expect(page.get_by_role("alert")).to_contain_text(
            "didn't arrive (status 404)", timeout=SLOW
        )
        expect(page.get_by_role("spinbutton", name="Pellets")).to_have_value("12")


@pytest.mark.parametrize("query", ["", "?game=shotgun&theme=dark"])
def test_a_new_gun_reaches_the_widget_that_led_to_the_workshop(chromium, site, query):
    with visit(chromium, site) as page:
        player = Player(page).open(site + query)
        player.press("The Zone", "Fire", "More")
        log, workshop = player.log(), page.context.new_page()
        workshop.goto(page.get_by_role("link", name="Your own guns").get_attribute("href"))
        player.press("Close")
        expect(workshop.locator("body")).to_have_attribute("data-game", "zone")
        press(workshop, "Add weapon")
        workshop.get_by_role("textbox", name="Name").fill("Gauss")
        press(workshop, "Downloads")

        with page.expect_navigation():
            player.press("Reload")
        player.wait().pick("Weapon", "Gauss")
        player.press("Embed")
        player.shows("dialog", "doesn't have Gauss as you do")
        player.press("Close")
        player.pick("Weapon", "AK-74")
        player.press("Embed")
        expect(player.button("Copy snippet")).to_be_visible()

        workshop.get_by_role("link", name="Play them here").click()
        workshop.wait_for_url(lambda address: "workshop" not in address)
        again = Player(workshop).wait()
        expect(workshop.get_by_role("radio", name="Gauss")).to_be_attached()
        assert again.log() == log != []
