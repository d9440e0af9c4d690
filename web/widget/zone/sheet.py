"""A stalker's sheet on the board, and the choices that are open to them."""

from rules.pack import find
from rules.zone.board import Fighter, ZoneFight, as_target, bulk
from rules.zone.cover import rerollable
from rules.zone.fight import refills
from rules.zone.luck import ammo_text
from rules.zone.pack import ZonePack
from web.ui.markup import (
    chips,
    esc,
    named,
    row,
)
from web.widget.board.screen import order
from web.widget.zone.parts import hp_row


def all_offers(fight: ZoneFight) -> str:
    offers = [offer for one in fight.people for offer in _offers(fight.pack, one, f"{one.name}: ")]
    return row(*offers[:8]) if offers else ""


def _offers(pack: ZonePack, one: Fighter, lead: str = "") -> list[str]:
    if not (one.may_reroll or one.extra_ammo):
        return []
    offers = [
        order(
            f"{lead}Re-roll {f'the {face}' if face else 'a lost die'}",
            "reroll",
            "offer",
            id=one.id,
            die=at,
        )
        for at, face in enumerate([] if one.acted else rerollable(pack, one))
    ]
    for at in refills(pack, one):
        gun = find(pack.weapons, one.weapons[at].weapon).name
        offers.append(
            order(f"{lead}Extra ammo for the {gun}", "extra_ammo", "offer", id=one.id, weapon=at)
        )
    return offers


def sheet(fight: ZoneFight, one: Fighter) -> str:
    pack, fighting = fight.pack, fight.turn
    guns = [(find(pack.weapons, carried.weapon), carried.shots) for carried in one.weapons]
    kit = [gun.name if gun.thrown else f"{gun.name} ({ammo_text(shots)})" for gun, shots in guns]
    kit += [f"extra ammo × {one.extra_ammo}"] if one.extra_ammo else []
    marks = (
        ("spotted", one.spotted),
        ("has moved", one.moved),
        ("has acted", one.acted),
        ("suppressing", one.suppressing),
        ("armor worn", one.wear),
    )
    tags = "".join([f' <span class="tag">{word}</span>' for word, on in marks if on])
    care = (
        []
        if fighting
        else [order(label, label.lower(), id=one.id) for label in ("Resupply", "Repair", "Rest")]
    )
    if len(one.hp or []) > 1:
        turned = (one.hp or [])[1:] + (one.hp or [])[:1] if one.order == "listed" else one.hp
        label = (
            "Next die takes damage first" if one.order == "listed" else "Pick the order of damage"
        )
        care.append(order(label, "edit", id=one.id, set={"hp": turned, "order": "listed"}))
    return (
        hp_row(pack, as_target(pack, one))
        + f"<p>{esc(', '.join(kit) or 'No guns')} · {bulk(pack, one)} Bulky{tags}</p>"
        + chips(
            "Cover where they stand",
            ["duck", one.id],
            named(pack.covers),
            find(pack.covers, one.cover).id,
        )
        + row(*_offers(fight.pack, one) + care)
    )
