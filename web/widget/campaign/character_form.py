"""A character's form, away from any board. It follows the same rules as their sheet would."""

from typing import Any

from rules.characters import Character
from rules.fight.actions import fights_of
from rules.fight.editing import changed
from rules.fight.joining import person_of
from rules.fight.scenes import scene
from rules.model import Json, part_of
from rules.packs import Pack
from web.ui.forms import edited, form
from web.ui.markup import Message


def character_form(pack: Pack, character: Character, message: Message) -> str:
    return form(fights_of(pack.game).character, character.model_dump(), message, pack)


def edit_of(pack: Pack, character: Character, control: tuple[Any, ...]) -> Json:
    """What a control of the form changes."""
    return edited(fights_of(pack.game).character, character.model_dump(), pack, *control)


def after_edit(pack: Pack, character: Character, control: tuple[Any, ...]) -> Character:
    person = person_of(pack, character, "new")
    person = changed(scene(pack, "empty"), person, edit_of(pack, character, control))
    after: Character = part_of(fights_of(pack.game).character, person)
    return after


def weapon_names(pack: Pack, character: Character) -> str:
    names = {one.id: one.name for one in pack.weapons}
    carried = [one.own.name if one.own else names[one.weapon] for one in character.weapons]
    return ", ".join(carried) or "Unarmed"
