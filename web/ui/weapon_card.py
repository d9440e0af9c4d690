"""A weapon's card, as it prints."""

from rules.packs import Pack
from rules.weapon_cards import Figure, weapon_card
from web.ui.art import die
from web.ui.markup import esc, icon, tag
from web.ui.reference import statement_html


def weapon_card_html(pack: Pack, weapon: str) -> str:
    card = weapon_card(pack, weapon)
    tags = " ".join([tag(one) for one in card["tags"]])
    figures = "".join([_figure(one) for one in card["figures"]])
    statements = "".join([statement_html(one, False) for one in card["statements"]])
    notes = f"<p><i>{esc(card['notes'])}</i></p>" if card["notes"] else ""
    return (
        f'<section class="card weapon-card"><header><h2>{esc(card["name"])}</h2><p>{tags}</p></header>'
        f'<div class="facts">{icon(card["icon"])}{figures}</div>{statements}{notes}</section>'
    )


def _figure(figure: Figure) -> str:
    dice = "".join([die(sides, f"d{sides}") for sides in figure["dice"]])
    return f"<p><b>{dice or esc(figure['text'])}</b>{esc(figure['caption'])}</p>"
