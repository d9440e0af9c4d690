"""Both games in Safari's engine: Debian's WebKitGTK, on a screen of its own."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.serving import serve
from tests.web.driver import READY

DRIVER = shutil.which("WebKitWebDriver")
BROWSERS = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
LOGGED = "return document.querySelectorAll('[role=log] > ol > li').length"
BUTTON = """return [...document.querySelectorAll('button')].find(one =>
    one.offsetWidth && !one.disabled && (one.ariaLabel ?? one.textContent).startsWith(arguments[0]))"""

pytestmark = pytest.mark.skipif(
    not (DRIVER and BROWSERS and shutil.which("Xvfb")),
    reason="needs Debian's webkit2gtk-driver and xvfb, which .ci/run installs",
)


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            home = str(tmp_path_factory.mktemp("webkit"))
            own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": home}
            own["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card.
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(BROWSERS[-1])
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(DRIVER, env=os.environ | own)
            with webdriver.WebKitGTK(options=options, service=service) as browser:
                yield browser
        finally:
            screen.terminate()


def until(browser, condition):
    passing = [StaleElementReferenceException, ElementClickInterceptedException]
    try:
        return WebDriverWait(browser, 30, 0.1, passing).until(lambda _: condition())
    except TimeoutException:
        pytest.fail(browser.execute_script("return document.body.innerText"))


def visit(browser, address):
    browser.get(address)
    until(browser, lambda: browser.execute_script(f"return {READY}"))


def press(browser, name):
    until(browser, lambda: browser.execute_script(BUTTON, name)).click()


def fire(browser):
    before = browser.execute_script(LOGGED)
    press(browser, "Fire")
    until(browser, lambda: browser.execute_script(LOGGED) > before)
    assert not browser.find_elements("css selector", ".failure")


def call(browser, **keys):
    return browser.execute_async_script("pointman.call(arguments[0]).then(arguments[1])", keys)


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_the_roller_and_the_board_play_and_are_kept(webkit, dist, game):
    with serve(dist) as server:
        visit(webkit, f"{server}/site/?game={game}")
        fire(webkit)
        press(webkit, "Board")
        before = call(webkit, type="get_scene")
        fire(webkit)
        after = call(webkit, type="get_scene")
        assert after["game"] == game
        assert after != before
        webkit.execute_script("pointman.save()")
        webkit.refresh()
        until(webkit, lambda: webkit.execute_script(f"return {READY}"))
        assert call(webkit, type="get_scene") == after


def test_the_single_file_fires_and_its_button_has_its_colour(webkit, widget_build):
    visit(webkit, (widget_build / "pointman.html").as_uri())
    fire(webkit)
    button = webkit.find_element("css selector", "button.fire")
    colours = [button.value_of_css_property(key) for key in ("background-color", "color")]
    assert len({*colours, "rgba(0, 0, 0, 0)"}) == 3
