"""The print settings, and the real cards that go with whatever is being edited."""

from contextlib import suppress
from functools import cache

from printables import Options, documents
from printables.cards.deck import KEY, Deck
from printables.cards.imposition import one_a_page
from printables.jobs import quiet
from rules.errors import RuleError
from rules.games import Pack
from rules.model import Json, check, shape_at

SETTINGS = {
    "paper": ("Paper", ""),
    "size": ("Card size", ""),
    "theme": ("Ink", ""),
    "layout": ("Layout", ""),
    "backs": ("Backs", ""),
    "copies": ("Copies", "Of each card."),
    "offset_right": ("Backs right", "In mm, from the test page."),
    "offset_down": ("Backs down", "In mm, from the test page."),
    "site": ("Your site's address", "Puts a QR code on each weapon sheet."),
}

# The reference card on which each list shows. A game has one of them.
TOPICS = {"loads": ["loads"], "chokes": ["range"], "covers": ["cover", "hp"], "armor": ["armor"]}
FIRST_SHEET = 9  # cards


@cache
def setting_shapes() -> dict[str, Json]:
    schema = Options.model_json_schema()
    return {key: shape_at(schema, (key,)) for key in SETTINGS}


def read_settings(typed: Json) -> tuple[Options, dict[str, str]]:
    """The settings that pass, and why each of the others doesn't."""
    given = {key: _value(key, value) for key, value in typed.items() if value != ""}
    try:
        return check(Options, given), {}
    except RuleError as error:
        refused = {str(place[0]): text for place, text in error.problems}
    return check(Options, {key: given[key] for key in given.keys() - refused}), refused


def _value(key: str, value: object) -> object:
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        return {"integer": int, "number": float}.get(setting_shapes()[key]["type"], str.strip)(
            value
        )
    return value


def topic_card(pack: Pack, options: Options, section: str) -> str:
    topics = Deck(pack, options).topics
    return next((topic for topic in TOPICS.get(section, []) if topic in topics), KEY)


def rule_card(pack: Pack, options: Options, topic: str) -> bytes:
    """A page for each face. The card with the title on it comes with the back of them all."""
    # A deck looks for a weapon first, and one may be called Cover.
    guns = [gun.but(id=f"{topic}-gun") if gun.id == topic else gun for gun in pack.weapons]
    faces = Deck(pack.but(weapons=guns), options.but(cards=[topic], copies=1)).faces(quiet)
    return one_a_page(pack, [*[None] * (topic == KEY), *faces], options, 0, quiet)


def first_sheet(pack: Pack, options: Options) -> bytes:
    """The start of the cards' PDF, laid out with these settings."""
    picks = Deck(pack, options).rule_ids()[:FIRST_SHEET]
    start = options.but(parts=["cards"], cards=picks, copies=min(options.copies, FIRST_SHEET))
    (pdf,) = documents(pack, start).values()
    return pdf
