"""What the shotgun roller and the shotgun board both show."""

from rules.model import Json
from rules.reference import rulings
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.situation import Shot, called_shots
from rules.words import percent, signed
from web.ui.art import pellet_picture
from web.ui.markup import Message, select
from web.widget.screen import fire_bar


def trigger(shot: Shot, chances: Json, friends: list[Json], menu: str, obstacle: str = "") -> str:
    summary = "Out of range: nobody can be harmed"
    if shot.dice:
        attack = f"{shot.skill[0]}d{shot.skill[1]} {signed(shot.bonus())} vs {shot.target_number}"
        extra = shot.dice * shot.load.bonus_per_die
        damage = f"{shot.dice}d{shot.die}{' ' + signed(extra) if extra else ''}"
        harm = "Wind" if shot.load.wind_only else "damage"
        summary = f"{percent(chances['hit'])} to hit · {attack} · {damage} {harm}"
    worst = max(friends, key=lambda one: one["struck"]) if friends else None
    risk = (
        f"{worst['name']}: {percent(worst['struck'])} to be struck"
        if worst and worst["struck"]
        else ""
    )
    return fire_bar(summary, obstacle or risk, menu)


def pellet_menu(pack: ShotgunPack) -> str:
    """The ruling that changes results most. It sits beside the Fire button."""
    ruling = rulings(pack, "pellet_damage")[0]
    options = [(choice["value"], choice["label"]) for choice in ruling["choices"]]
    return select(ruling["title"], ["ruling", ruling["key"]], options, ruling["value"])


def called(pack: ShotgunPack, message: Message, chosen: str | None) -> str:
    calls = [(one.id, f"{one.name} ({signed(one.called or 0)})") for one in called_shots(pack)]
    return select("Called shot", message, [(None, "None")] + list(calls), chosen)


def picture(pack: ShotgunPack, result: Json | None) -> str:
    if result is None or "scenery_pellets" not in result:
        return ""
    return pellet_picture(result, {place.id: place.track for place in pack.locations})
