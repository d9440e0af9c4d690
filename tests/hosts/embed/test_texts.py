"""A weapon and the rules as text, read back as a wiki would show them. test_wikis has wikitext."""

import pytest
from markdown_it import MarkdownIt

from rules.builtin import builtin_pack
from rules.reference import reference, statements
from rules.statements import whole_text
from tests.hosts.embed.texts import copied, is_the_odd_weapons_card
from tests.web.user import User, parsed

AS_HTML = {"Markdown": MarkdownIt().enable(["table", "strikethrough"]).render, "HTML": str}


@pytest.mark.parametrize("markup", AS_HTML)
def test_a_weapons_table_is_its_card_and_its_words_stay_words(markup):
    is_the_odd_weapons_card(AS_HTML[markup](copied("One weapon, as text", markup)))


@pytest.mark.parametrize("markup", AS_HTML)
@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_the_rules_are_whole(markup, game):
    user = User(preset={"game": game}).press("Embed").pick("What to show", "The rules, as text")
    user.pick("Written as", markup).press("Copy text")
    page = parsed(AS_HTML[markup](user.browser.clipboard))
    stated = statements(reference(builtin_pack(game))).values()
    sentences = [whole_text(one) for one in stated if "table" not in one]
    assert [one.text for one in page.all("p")] == [*sentences, builtin_pack(game).credit]
    assert len(page.all("table")) == len(stated) - len(sentences)


def test_the_rules_state_the_rulings_on_screen():
    texts = []
    for rulings in ("", "range_penalty:false"):
        user = User(preset={"rulings": rulings}).press("Embed")
        texts.append(user.pick("What to show", "The rules, as text").text("dialog"))
    assert texts[0] != texts[1]
