"""The character whom the shotgun roller shoots as."""

from rules.fields import keys
from rules.shotgun.body import TRACKS
from rules.shotgun.character import Carried, ShotgunCharacter
from rules.shotgun.outcome import wind_text
from rules.shotgun.pack import ShotgunPack
from rules.words import signed
from web.ui.art import body
from web.ui.forms import Form
from web.ui.markup import button, esc, fold, heading, row
from web.widget.shotgun.parts import ammo

SHOWN = ("wind", "wind_pool", "strength", "wounds")
OF_WEAPON = ("skill", "shells", "spare")


def shooter_html(pack: ShotgunPack, one: ShotgunCharacter, unfolded: tuple[str, ...]) -> str:
    at = one.hand_index()
    carried = one.weapons[at]
    weapon, left = carried.described(pack), carried.left(pack)
    holds = weapon.holds() or 0
    spare = "" if carried.spare is None else f", {carried.spare} spare"
    held = f"<b>{esc(weapon.name)}</b>" + ("" if left is None else f": {ammo(left, holds)}{spare}")
    reload = ""
    if left is not None and left < holds:
        reload = row(button("Reload", ["reload"], key="r"))
    penalty = [f"wounds {signed(pack.penalty(one))}"] if pack.penalty(one) else []
    facts = " · ".join(
        [fact for fact in [f"Skill {carried.skill}", wind_text(one)] + penalty if fact]
    )
    figure = body({track: getattr(one.wounds, track) for track in TRACKS})
    return (
        f'<div class="figure"><svg viewBox="0 0 60 100" aria-hidden="true">{figure}</svg>'
        f'<div class="folded"><p>{held}</p><p>{esc(facts)}</p>{reload}</div></div>'
        + fold(
            "Their numbers",
            "shooter",
            unfolded,
            lambda: _numbers(pack, one, weapon.name, left is not None),
        )
    )


def _numbers(pack: ShotgunPack, one: ShotgunCharacter, weapon: str, counted: bool) -> str:
    form, data, at = Form(["shooter"], pack), one.model_dump(), one.hand_index()
    own = [key for key in keys(ShotgunCharacter) if key.name in SHOWN]
    held = [key for key in keys(Carried) if key.name in OF_WEAPON[: 3 if counted else 1]]
    return (
        form.group(own, data | {"wind": one.wind_left()}, folds=False)
        + heading(weapon)
        + form.group(held, data["weapons"][at], f"weapons.{at}.", folds=False)
    )
