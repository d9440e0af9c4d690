"""The character whom the shotgun roller shoots as."""

from rules.fields import keys
from rules.packs import find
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
UNARMED = "<b>No weapon.</b> Pick whatever comes to hand; its ammo isn't counted."


def shooter_html(pack: ShotgunPack, one: ShotgunCharacter, unfolded: tuple[str, ...]) -> str:
    carried = one.weapons[one.hand_index()] if one.weapons else None
    facts = [
        f"Skill {carried.skill}" if carried else "",
        wind_text(one),
        f"wounds {signed(pack.penalty(one))}" if pack.penalty(one) else "",
    ]
    held, reload = _held(pack, carried) if carried else (UNARMED, "")
    figure = body({track: getattr(one.wounds, track) for track in TRACKS})
    return (
        f'<div class="figure"><svg viewBox="0 0 60 100" aria-hidden="true">{figure}</svg>'
        f'<div class="folded"><p>{held}</p><p>{esc(" · ".join([one for one in facts if one]))}</p>'
        f"{reload}</div></div>"
    ) + fold("Their numbers", "shooter", unfolded, lambda: _numbers(pack, one, carried))


def _held(pack: ShotgunPack, carried: Carried) -> tuple[str, str]:
    """The weapon with its ammo, and the button that reloads it."""
    weapon, left = carried.described(pack), carried.left(pack)
    name, holds = f"<b>{esc(weapon.name)}</b>", weapon.holds() or 0
    if left is None:
        return name, ""
    spare = "" if carried.spare is None else f", {carried.spare} spare"
    choke = f" · {esc(find(pack.chokes, carried.choke).name)}" if carried.choke else ""
    reload = row(button("Reload", ["reload"], key="r")) if left < holds else ""
    return f"{name}: {ammo(left, holds)}{spare}{choke}", reload


def _numbers(pack: ShotgunPack, one: ShotgunCharacter, carried: Carried | None) -> str:
    form, at = Form(["shooter"], pack), one.hand_index()
    own = [key for key in keys(ShotgunCharacter) if key.name in SHOWN]
    html = form.group(own, one.model_dump() | {"wind": one.wind_left()}, folds=False)
    if carried is None:
        return html
    left = carried.left(pack)
    held = [key for key in keys(Carried) if key.name in OF_WEAPON[: 1 if left is None else 3]]
    data = carried.model_dump() | {"shells": left}
    html += heading(carried.described(pack).name)
    return html + form.group(held, data, f"weapons.{at}.", folds=False)
