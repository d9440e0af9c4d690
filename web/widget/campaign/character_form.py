"""A character's form, away from any board. It follows the same rules as their sheet would."""

from typing import Any

from rules.characters import Character
from rules.dice import Dice
from rules.fields import keys
from rules.fight import act
from rules.fight.actions import fights_of
from rules.fight.joining import person_of
from rules.fight.scenes import scene
from rules.linked import Shooting
from rules.model import Json, part_of
from rules.packs import Pack
from web.ui.forms import Form, edited
from web.ui.markup import Message, button, heading, more, row


def character_form(pack: Pack, character: Character, message: Message, name: str) -> str:
    """The game's first keys, for the character and each weapon. The rest are folded away."""
    fights, data = fights_of(pack.game), character.model_dump()
    pack = Shooting(shooter=character).pack_from(pack)  # so that their own weapons have names
    form, first = Form(message, pack), fights.first_keys
    every = keys(type(character))
    by_name = {key.name: key for key in every}
    short = [by_name[one] for one in first if one in by_name]
    others = [key for key in every if key.name not in first + ("name", "weapons")]
    rest = form.group(others, data, folds=False)
    parts = by_name["weapons"].item().parts()
    named = [key for key in parts if f"weapons.{key.name}" in first]
    field = form.control(by_name["name"], name, "name")
    html = row(field.replace("<input", "<input data-takes-focus", 1))
    for at, carried in enumerate(character.weapons):
        weapon, held, path = carried.described(pack).name, data["weapons"][at], f"weapons.{at}."
        drop = button("×", message + ["weapons", "drop", at], "quiet", f"Take away the {weapon}")
        html += f'<div class="one-carried">{form.group(named, held, path, False)}{drop}</div>'
        unnamed = Form(message, pack, [path + key.name for key in named])
        rest += heading(weapon) + unnamed.group(parts, held, path, False)
    html += row(button("Add a weapon", message + ["weapons", "add"], "quiet"))
    html += form.group(short, data, folds=False) + more("More", rest)
    return f'<div class="character-form">{html}</div>'


def edit_of(pack: Pack, character: Character, control: tuple[Any, ...]) -> Json:
    """What a control of the form changes."""
    return edited(fights_of(pack.game).character, character.model_dump(), pack, *control)


def after_edit(pack: Pack, character: Character, control: tuple[Any, ...]) -> Character:
    alone = scene(pack, "empty").but(people=[person_of(pack, character, "new")])
    order = {"do": "edit", "id": "new", "set": edit_of(pack, character, control)}
    [person] = act(alone, order, Dice())[0].people
    after: Character = part_of(fights_of(pack.game).character, person)
    return after
