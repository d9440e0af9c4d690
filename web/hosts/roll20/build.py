"""The page of Roll20 macros. A game with macros has a module here, which adds them to MACROS."""

from importlib.util import find_spec

from rules.packs import Pack
from rules.packs.rulings import rulings
from web.edition import Edition, Files
from web.hosts.embed import boxes
from web.hosts.roll20.formulas import MACROS, Macro
from web.ui.markup import card, hint, more, table

START = card(
    "Add a macro",
    "<p>In Roll20, open the Collection tab and add a macro. Give it the name shown here, paste "
    "its text, tick “In Bar” and save. To try one first, paste it into the chat.</p>",
    hint(
        "Roll20 rolls the dice. It can't use one roll in the next, so each card says what is left "
        "to you. These macros were checked with a community dice parser, not in Roll20 itself."
    ),
)


def macros(pack: Pack) -> list[Macro]:
    return MACROS[pack.game](pack) if find_spec(f"{MACROS.package}.{pack.game}") else []


def files(edition: Edition) -> Files:
    page = boxes.page(edition, "Roll20 macros", START + "".join(map(_section, edition.packs)))
    return {"roll20.html": page, "site/roll20.html": page}


def _section(pack: Pack) -> str:
    made = "".join(boxes.box(*macro) for macro in macros(pack))
    ruled = table(["Ruling", "In force"], [[one["title"], one["label"]] for one in rulings(pack)])
    head = card(pack.title, hint(pack.credit), more("The rulings that these were made with", ruled))
    return head + made if made else ""
