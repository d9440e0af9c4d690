"""What the Zone's roller and board both show."""

from rules.words import percent
from rules.zone.character import Stalker
from rules.zone.odds import OUTCOMES
from rules.zone.pack import ZonePack
from rules.zone.results import ZoneOdds
from rules.zone.situation import hp_dice, known_hp
from web.ui import charts
from web.ui.art import die
from web.ui.markup import esc, tag

RANGES = [("close", "Close"), ("far", "Far")]


def odds_html(chances: ZoneOdds, chart: bool = True) -> str:
    html = charts.figures(
        ("to get past HP", chances["str_loss"]),
        ("to put down", chances["down"]),
        ("to kill", chances["dead"]),
    )
    html += charts.risks(
        [
            (f"{one['name']} to be harmed; {percent(one['dead'])} to die", one["harmed"])
            for one in chances["bystanders"]
        ]
    )
    outcomes = [(label, chance) for (_, label), chance in zip(OUTCOMES, chances["outcomes"])]
    return html + charts.bars(outcomes) if chart else html


def hp_row(pack: ZonePack, one: Stalker) -> str:
    """Someone's HP dice as they lie, with STR and Armor."""
    count, sides = hp_dice(pack, one)
    known = known_hp(one)
    faces = ["?"] * count if known is None else [str(face) for face in known]
    dice = " ".join([die(sides, face) for face in faces]) or "<b>No HP</b>"
    state = "Dead" if one.is_dead() else "Critical Damage" if one.critical else ""
    facts = esc(f"STR {one.str} · Armor {one.armor} · Scars {one.scars}")
    return (
        f'<p class="hp-dice"><span role="group" aria-label="HP dice">{dice}</span>'
        f"<span>{facts} {tag(state) if state else ''}</span></p>"
    )
