"""What the tests do in any host page."""

from playwright.sync_api import expect

from tests.web.driver import Player
from tests.web.user import User

SHOT = {"game": "shotgun", "weapon": "12-gauge", "yards": 8, "skill": "3d8", "bystanders": [{}]}


def snippet(wiki, site, shown="All of Pointman", **preset):
    """What the Embed dialog copies, from a widget that was opened with a preset."""
    user = User(home=site, preset=preset).press("Embed")
    user.pick("What to show", shown).pick("Where it goes", wiki).press("Copy snippet")
    return user.browser.clipboard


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
    root.locator("button.fire").click()
    entries = root.locator("[role=log] > ol > li")
    expect(entries).to_have_count(before + 1, timeout=30_000)
    return one


def chosen(root, name):
    expect(root.get_by_role("radio", name=name).first).to_be_checked(timeout=30_000)
