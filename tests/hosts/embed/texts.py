"""A weapon whose name and notes are markup in every wiki, and the text that Embed gives for it."""

from rules.builtin import builtin_pack
from rules.weapon_cards import weapon_card
from tests.web.user import User, parsed

NAME = "+ <b>Ol' ''Bess''</b> | [[a]] {{b}} *c* ~~~~ &amp; !!"
NOTES = ["* not a list", "1. nor this", "== nor a heading ==", "__NOTOC__ `x` \\"]


def copied(shown, markup):
    pack = builtin_pack("shotgun")
    odd = pack.weapons[1].but(name=NAME, notes="\n".join(NOTES))
    user = User([pack.but(weapons=[pack.weapons[0], odd])]).press("Embed")
    user.pick("What to show", shown).pick("Written as", markup).press("Copy text")
    return user.browser.clipboard


def is_the_odd_weapons_card(html):
    page = parsed(html)
    assert page.all("h2")[0].text.startswith(NAME)
    assert [one.text for one in page.all("p")][-len(NOTES) :] == NOTES
    card = weapon_card(builtin_pack("shotgun"), "12-gauge")
    rows = [[cell.text for cell in row.all("td")] for row in page.all("tr")]
    tables = [one["table"] for one in card["statements"] if "table" in one]
    assert tables
    assert all(row in rows for table in tables for row in table["rows"])
