"""Odds, drawn. Every bar and line has its number in text too."""

from rules.records import OddsGroup
from rules.words import percent
from web.ui.markup import esc, heading, more, table

MOST_FIGURES = 3
MOST_RISKS = 4


def figures(*pairs: tuple[str, float]) -> str:
    cells = [f"<p><b>{esc(percent(chance))}</b> {esc(label)}</p>" for label, chance in pairs]
    return f'<div class="figures">{"".join(cells)}</div>'


def bars(rows: list[tuple[str, float]]) -> str:
    items = [
        f'<li><span>{esc(label)}</span><svg aria-hidden="true"><rect width="{chance * 100:.1f}%" '
        f'height="100%"/></svg><b>{esc(percent(chance))}</b></li>'
        for label, chance in rows
    ]
    return f'<ul class="bars">{"".join(items)}</ul>'


def columns(title: str, rows: list[tuple[str, float]]) -> str:
    top = max([chance for _, chance in rows])
    items = [
        f'<li><span>{esc(label)}</span><svg aria-hidden="true"><rect y="{100 - chance / top * 100:.1f}%" '
        f'width="100%" height="100%"/></svg><b>{esc(percent(chance))}</b></li>'
        for label, chance in rows
    ]
    return f'{heading(title)}<ul class="columns">{"".join(items)}</ul>'


def risks(people: list[tuple[str, float]]) -> str:
    """Each is what may befall a bystander, in words, and its chance."""
    items = [
        f"<li><b>{esc(percent(chance))}</b><span>{esc(words)}</span></li>"
        for words, chance in people
        if chance
    ]
    shown, rest = items[:MOST_RISKS], items[MOST_RISKS:]
    folded = more(f"{len(rest)} more at risk", _risks(rest)) if rest else ""
    return _risks(shown) + folded if items else ""


def odds_html(groups: list[OddsGroup], brief: bool = False) -> str:
    """Any game's odds. The first few are large; `brief` folds the rest away."""
    first = _rows(groups[0]) if groups else []
    rest = bars(first[MOST_FIGURES:]) if first[MOST_FIGURES:] else ""
    rest += "".join([heading(group["title"]) + bars(_rows(group)) for group in groups[1:]])
    return figures(*first[:MOST_FIGURES]) + (more("All the odds", rest) if brief and rest else rest)


def _rows(group: OddsGroup) -> list[tuple[str, float]]:
    return [(row["label"], row["chance"]) for row in group["rows"]]


def _risks(items: list[str]) -> str:
    return f'<ul class="risks">{"".join(items)}</ul>'


def lines(steps: list[str], series: list[tuple[str, list[float]]], current: int) -> str:
    """Expected wounds by range: one line a series, told apart by its dashes."""
    top = int(max([max(values) for _, values in series])) + 1
    pitch = 250 / max(1, len(steps) - 1)
    parts = [f'<rect class="now" x="{16 + current * pitch:.0f}" y="4" width="28" height="92"/>']
    parts = parts if current < len(steps) else []
    for level in range(0, top + 1, 1 + top // 5):
        y = 96 - level / top * 88
        parts.append(
            f'<path class="rule" d="M18 {y:.0f}H294"/><text x="8" y="{y + 3:.0f}">{level}</text>'
        )
    parts += [
        f'<text x="{30 + at * pitch:.0f}" y="109">{name}</text>' for at, name in enumerate(steps)
    ]
    keys = []
    for index, (name, values) in enumerate(series):
        points = [
            f"{30 + at * pitch:.0f},{96 - value / top * 88:.1f}" for at, value in enumerate(values)
        ]
        parts.append(f'<polyline class="s{index % 6}" points="{" ".join(points)}"/>')
        swatch = f'<svg aria-hidden="true"><polyline class="s{index % 6}" points="1,5 25,5"/></svg>'
        keys.append(f"<li>{swatch}{esc(name)}</li>")
    rows = [[step] + [f"{values[at]:.1f}" for _, values in series] for at, step in enumerate(steps)]
    numbers = more("As a table", table(["Yards"] + [name for name, _ in series], rows))
    chart = f'<svg class="lines" viewBox="0 0 300 112" aria-hidden="true">{"".join(parts)}</svg>'
    return f'{chart}<ul class="legend">{"".join(keys)}</ul>{numbers}'
