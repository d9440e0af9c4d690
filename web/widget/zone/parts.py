"""What the Zone's roller and board both show."""

from typing import Any

from rules.zone.pack import ZonePack
from rules.zone.request import Stalker
from rules.zone.situation import hp_dice
from web.ui.art import die
from web.ui.markup import esc


def hp_row(pack: ZonePack, one: Stalker) -> str:
    """Someone's HP dice as they lie, with STR and Armor."""
    count, sides = hp_dice(pack, one)
    faces: list[Any] = ["?"] * count if one.hp is None else one.hp
    dice = " ".join([die(sides, face) for face in faces]) or "<b>No HP</b>"
    state = "Dead" if not one.str else "Critical Damage" if one.critical else ""
    facts = f"STR {one.str} · Armor {one.armor} · Scars {one.scars}"
    tag = f' <span class="tag">{state}</span>' if state else ""
    return f'<p class="hp-dice"><span role="group" aria-label="HP dice">{dice}</span><span>{esc(facts)}{tag}</span></p>'
