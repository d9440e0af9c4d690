"""What the tests do in any host page."""

import json
import re

from playwright.sync_api import expect

from rules.builtin import builtin_pack
from tests.web.driver import Player
from web.widget.app import Widget
from web.widget.dialogs import embed

SHOT = {"game": "shotgun", "weapon": "12-gauge", "yards": 8, "skill": "3d8", "bystanders": [{}]}


def widget(*messages, pack_of=builtin_pack, **options):
    """A widget on CPython, after some messages."""
    made = Widget(lambda *_: "", options, pack_of)
    for message in messages:
        made.handle(json.dumps(message))
        assert not made.notice
    return made


def snippet(wiki, site, *messages):
    return embed.snippet(widget(*messages, ["panel", "embed", wiki], home=site))


def miraheze_policy(site):
    """Miraheze's, with the site in the place of jsDelivr. It allows no frame of ours."""
    cdn = site.removesuffix("/site/")
    return (
        f"default-src 'self'; script-src blob: 'self' 'unsafe-inline' 'unsafe-eval' {cdn}; "
        f"style-src 'self' data: 'unsafe-inline' {cdn}; img-src blob: 'self' data: {cdn}; "
        f"font-src 'self' data: {cdn}; frame-src 'self'; connect-src 'self' blob: {cdn}"
    )


def fire(page, root):
    """Fires one shot in a widget, and gives its player."""
    one = Player(page, root)
    before = len(one.log())
    one.press("Fire")
    entries = root.get_by_role("log").locator("> ol > li")
    expect(entries).to_have_count(before + 1, timeout=30_000)
    expect(entries.first).to_contain_text(re.compile("Hit|Miss|takes|unharmed"))
    return one


def chosen(root, name):
    expect(root.get_by_role("radio", name=name).first).to_be_checked(timeout=30_000)
