"""The print settings, and the real cards that go with whatever is being edited."""

from typing import NamedTuple

import printables
from printables import Options
from rules.custom.reader import reader_of
from rules.errors import RuleError
from rules.fields import Key, keys
from rules.fight.actions import fights_of
from rules.model import Json, check, part_of
from rules.packs.rulings import rulings
from web.workshop.draft import Draft, Spot


class Preview(NamedTuple):
    pdf: bytes
    notices: list[str] = []


def setting_keys() -> list[Key]:
    return [key for key in keys(Options) if key.label]


def read_settings(typed: Json) -> tuple[Options, dict[str, str]]:
    """The settings that pass, and why each of the others doesn't, if it matters."""
    given = {}
    for key in setting_keys():
        value = typed.get(key.name, "")
        if value != "":
            given[key.name] = key.tidy(value) if isinstance(value, str) else value
    refused: dict[str, str] = {}
    while True:
        try:
            options = check(Options, {key: given[key] for key in given.keys() - refused})
            return options, {
                key: why for key, why in refused.items() if key not in options.unused()
            }
        except RuleError as error:
            refused |= {str(fault.place[0]): fault.text for fault in error.faults}


def entry_preview(draft: Draft, spot: Spot, options: Options) -> Preview:
    """A weapon's own card, a foe's page, or the card that lists the entry."""
    pack = draft.pack
    if not draft.rows[spot.section] or draft.row(spot).hidden:
        return Preview(b"", ["There is no card to show."])
    entry = next(one for one in getattr(pack, spot.section) if one.id == draft.id_at(spot))
    if spot.section == "weapons":
        pdf = printables.weapon_card(pack.but(weapons=[entry]), entry.id, options)
    elif spot.section == "foes":
        foe = part_of(fights_of(pack.game).character, entry)
        pdf = printables.character_card(pack, foe, options)
    else:
        topic = reader_of(pack.game).topics.get(spot.section, spot.section)
        pdf = printables.rule_card(pack, topic, options)
    return Preview(pdf, printables.unprintable(entry))


def ruling_preview(draft: Draft, key: str, options: Options) -> Preview:
    """The card that states a ruling."""
    topics = {ruling["key"]: ruling["topic"] for ruling in rulings(draft.pack)}
    topic = topics.get(key) or next(iter(topics.values()), None)
    return Preview(printables.rule_card(draft.pack, topic, options))
