"""A character's numbers, on a card like a weapon's."""

from collections.abc import Sequence

from web.ui.markup import esc


def character_card_html(
    name: str, scores: Sequence[tuple[str, object]], facts: Sequence[tuple[str, str]]
) -> str:
    figures = "".join([f"<p><b>{esc(value)}</b>{esc(label)}</p>" for label, value in scores])
    lines = "".join([f"<p><b>{esc(lead)}:</b> {esc(text)}</p>" for lead, text in facts if text])
    return (
        f'<section class="card weapon-card"><header><h2>{esc(name)}</h2></header>'
        f'<div class="facts">{figures}</div>{lines}</section>'
    )
