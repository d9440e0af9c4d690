"""A character's form, away from any board. It follows the same rules as their sheet would."""

from typing import Any

from rules.characters import Character
from rules.dice import Dice
from rules.fields import key_at, keys
from rules.fight import act
from rules.fight.actions import fights_of
from rules.fight.joining import person_of
from rules.fight.scenes import scene
from rules.linked import Shooting
from rules.model import Json, part_of
from rules.packs import Pack
from web.ui.forms import Form, edited
from web.ui.markup import Message, button, heading, more, row


def character_form(pack: Pack, character: Character, message: Message) -> str:
    """The game's first keys, for the character and each weapon. The rest are folded away."""
    fights, data = fights_of(pack.game), character.model_dump()
    pack = Shooting(shooter=character).pack_from(pack)  # so that their own weapons have names
    form, first = Form(message, pack), fights.first_keys
    own = [key for key in keys(fights.character) if key.name != "weapons"]
    short = [key for name in first for key in own if key.name == name]
    html = form.group(short, data, folds=False)
    rest = form.group([key for key in own if key not in short], data, folds=False)
    weapons = key_at(fights.character, "weapons")
    assert weapons is not None
    parts = weapons.item().parts()
    named = [key for key in parts if f"weapons.{key.name}" in first]
    for at, carried in enumerate(character.weapons):
        name = carried.described(pack).name
        drop = button("×", message + ["weapons", "drop", at], "quiet", f"Take away the {name}")
        controls = form.group(named, data["weapons"][at], f"weapons.{at}.", False)
        html += f'<div class="carried">{controls}{drop}</div>'
        others = Form(message, pack, [f"weapons.{at}.{key.name}" for key in named])
        rest += heading(name) + others.group(parts, data["weapons"][at], f"weapons.{at}.", False)
    another = button("Add a weapon", message + ["weapons", "add"], "quiet")
    return html + row(another) + more("More", rest)


def edit_of(pack: Pack, character: Character, control: tuple[Any, ...]) -> Json:
    """What a control of the form changes."""
    return edited(fights_of(pack.game).character, character.model_dump(), pack, *control)


def after_edit(pack: Pack, character: Character, control: tuple[Any, ...]) -> Character:
    alone = scene(pack, "empty").but(people=[person_of(pack, character, "new")])
    order = {"do": "edit", "id": "new", "set": edit_of(pack, character, control)}
    [person] = act(alone, order, Dice())[0].people
    after: Character = part_of(fights_of(pack.game).character, person)
    return after


def weapon_names(pack: Pack, character: Character) -> str:
    return ", ".join([one.described(pack).name for one in character.weapons])
