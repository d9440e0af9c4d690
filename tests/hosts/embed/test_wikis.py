"""A shot in a real MediaWiki and a real TiddlyWiki, each set up as docs/embedding.md says."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.hosts.embed.hosts import chosen, fire, miraheze_policy, snippet
from tests.hosts.embed.texts import copied, is_the_odd_weapons_card
from tests.serving import serve
from tests.web.driver import Player

MEDIAWIKI = Path("/usr/share/mediawiki")
TIDDLYWIKI = Path(__file__).parents[2] / "node_modules/tiddlywiki/tiddlywiki.js"
BB = {"weapon": "10-gauge", "picks": "load:bb,yards:15"}


@contextmanager
def mediawiki(folder, pages, policy):
    """A new wiki on SQLite and loopback, with these pages. Gives its address."""
    settings = folder / "LocalSettings.php"
    environment = os.environ | {"MW_CONFIG_FILE": str(settings)}

    def maintain(script, *arguments, text=""):
        command = ["php", MEDIAWIKI / f"maintenance/{script}.php", *arguments]
        done = subprocess.run(command, env=environment, input=text, text=True, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr

    maintain(
        "install",
        *("--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", "--scriptpath="),
        *("--extensions=Gadgets", "--skins=Vector", f"--pass={os.urandom(12).hex()}"),
        *("Campaign", "Admin"),
    )
    with settings.open("a") as file:
        file.write(
            f'$wgServer = WebRequest::detectServer(); $wgCacheDirectory = "{folder}";\n'
            '$wgJobRunRate = 0; $wgPingback = false; $wgFavicon = "data:,";\n'
            f'if (PHP_SAPI != "cli") header("Content-Security-Policy: {policy}");\n'
        )
    for title, text in pages.items():
        maintain("edit", "--user=Admin", title, text=text)
    command = ["php", "-d", "opcache.enable_cli=1", "-q", "-S", "127.0.0.1:0", "-t", MEDIAWIKI]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://[\d.:]+", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.mark.skipif(
    not (MEDIAWIKI.exists() and shutil.which("php")),
    reason="needs Debian's mediawiki, php-cli and php-sqlite3, which .ci/run installs",
)
def test_mediawiki_with_mirahezes_policy(player, files, tmp_path):
    page = player.page
    page.goto(f"{files}wikis.html")
    assert player.violations() == []
    fields = page.locator("textarea").all()
    pages = {field.get_attribute("aria-label"): field.input_value() for field in fields}
    pages["Shotguns"] = f"Buckshot scatters.\n{snippet('MediaWiki or Miraheze', files, **BB)}\n"
    pages["Shotguns"] += "{{Pointman|weapon=mp5}}\n{{Pointman|weapon=<img src=x>}}"
    pages["Bess"] = copied("One weapon, as text", "Wikitext")

    with mediawiki(tmp_path, pages, miraheze_policy(files)) as wiki:
        answer = page.goto(f"{wiki}/index.php?title=Shotguns")
        assert "frame-src 'self'" in answer.headers["content-security-policy"]
        rollers = page.locator("pointman-roller")
        chosen(rollers.first, "10-gauge")
        chosen(rollers.first, "BB")
        expect(rollers.first.get_by_label("Exact yards")).to_have_value("15")
        fire(page, rollers.first)
        rollers.nth(1).scroll_into_view_if_needed()
        chosen(rollers.nth(1), "H&K MP5")
        assert len(fire(page, rollers.nth(1)).log()) == len(Player(page, rollers.first).log()) == 1
        assert page.locator("#mw-content-text img").count() == 0
        assert page.evaluate("mw.loader.getState('ext.gadget.Pointman')") == "ready"

        is_the_odd_weapons_card(
            page.request.get(f"{wiki}/index.php?title=Bess&action=render").text()
        )
        page.goto(f"{wiki}/index.php?title=Template:Pointman")
        page.wait_for_function("window.mw?.loader.getState('ext.gadget.Pointman') === 'ready'")
        assert page.locator("script[src$='embed.js']").count() == 0
    assert player.errors == []


def test_tiddlywiki(player, files, tmp_path):
    (tmp_path / "Shotguns.tid").write_text(
        f"title: Shotguns\n\n{snippet('TiddlyWiki', files, **BB)}"
    )
    render = ["--render", "$:/core/save/all", "index.html", "text/plain"]
    themes = [f"+themes/tiddlywiki/{name}" for name in ("vanilla", "snowwhite")]
    command = ["node", TIDDLYWIKI, *themes, "--load", "Shotguns.tid", "--output", ".", *render]
    subprocess.run(command, cwd=tmp_path, check=True)
    (tmp_path / "favicon.ico").touch()
    with serve(tmp_path) as wiki:
        player.page.goto(f"{wiki}/#Shotguns")
        frame = player.page.frame_locator(".tc-tiddler-body iframe")
        chosen(frame, "10-gauge")
        chosen(frame, "BB")
        fire(player.page, frame)
    # TiddlyWiki asks its server whether it can save, which this one doesn't understand.
    assert [error for error in player.errors if "OPTIONS" not in error] == []


def test_the_set_up_page_follows_the_addresses_typed_in(player, built):
    page = player.page
    page.goto((built / "site/wikis.html").as_uri())
    player.type("Your site's address", "https://table.example/a]b/index.html")
    player.type("For Miraheze only: its jsDelivr address", "ftp://cdn.example")
    expect(page.get_by_text("Give a web address")).to_be_visible()
    player.type("For Miraheze only: its jsDelivr address", "cdn.example/gh/a/b@main")
    gadget, *_, template = (field.input_value() for field in page.locator("textarea").all())
    assert '"https://cdn.example/gh/a/b@main/embed.js"' in gadget
    assert "[https://table.example/a%5Db/ Open Pointman]" in template
