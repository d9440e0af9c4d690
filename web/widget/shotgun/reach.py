"""The roller's chart of what a shotgun does at each range."""

from rules.gradual import Gradual
from rules.shotgun.duel import Duel
from rules.shotgun.odds import expected_wounds
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import step_at, step_yards
from web.ui import charts
from web.ui.markup import card, tab, tabs

MOST_LINES = 6


def reach_html(pack: ShotgunPack, duel: Duel, compare: str) -> Gradual[str]:
    if pack.find_weapon(duel.request.weapon).kind != "shotgun":
        return ""
    alone = duel.request.but(bystanders=[])
    if compare == "load":
        ways = [(one.name, alone.but(load=one.id)) for one in pack.loads]
    else:
        ways = [(one.name, alone.but(choke=one.id, setting=None)) for one in pack.fixed_chokes()]
    yards = [step_yards(pack, step) for step in range(len(pack.steps))]
    series = []
    for name, way in ways[:MOST_LINES]:
        means = []
        for far in yards:
            means.append(
                (yield from expected_wounds(duel.but(request=way.but(yards=far)).shot(pack)))
            )
        series.append((name, means))
    chosen = [tab(f"By {what}", ["compare", what], what == compare) for what in ("load", "choke")]
    chart = charts.lines([str(far or "Touch") for far in yards], series, step_at(pack, alone.yards))
    return card("Expected wounds by yards", tabs("Compare", *chosen), chart)
