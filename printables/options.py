"""What to print, and how. Lengths are in points unless they say otherwise."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import inch, mm

from rules.address import widget_address
from rules.model import Model

PAPERS = {"letter": LETTER, "a4": A4}
CARD_SIZES = {
    "poker": (2.5 * inch, 3.5 * inch),
    "euro": (63 * mm, 88 * mm),
    "bridge": (2.25 * inch, 3.5 * inch),
    "tarot": (2.75 * inch, 4.75 * inch),
    "index": (3 * inch, 5 * inch),
}
BLEED = SAFE = inch / 8

MOST_CARDS = 5000
MOST_ODDS = 100_000  # cells of exact odds, over all the weapon sheets of one job

Part: TypeAlias = Literal["cards", "weapons", "screen", "flowchart", "aids", "calibration"]
PART_TITLES: dict[Part, str] = {
    "cards": "cards",
    "weapons": "weapon sheets",
    "screen": "referee's screen",
    "flowchart": "flowchart",
    "aids": "play aids",
    "calibration": "test page",
}
USUAL_PARTS: list[Part] = ["cards", "weapons", "screen", "flowchart", "aids"]

Pick: TypeAlias = Annotated[
    str,
    Field(
        pattern="^[a-z0-9][a-z0-9-]{0,59}(:[1-9][0-9]?)?$",
        json_schema_extra={"expects": "a card's id, or an id and 1 to 99 copies, such as range:3"},
    ),
]


class Options(Model):
    parts: list[Part] = Field(default=USUAL_PARTS, max_length=10)
    paper: Literal["letter", "a4"] = Field(default="letter", title="Paper")
    size: Literal["poker", "euro", "bridge", "tarot", "index"] = Field(
        default="poker",
        title="Card size",
        json_schema_extra={"labels": {"euro": "63 × 88 mm", "index": "Index card"}},
    )
    theme: Literal["colour", "outline"] = Field(
        default="colour", title="Ink", description="Outline fills nothing, and saves ink."
    )
    layout: Literal["sheet", "fold", "shop"] = Field(
        default="sheet",
        title="Layout",
        description="Fold-over puts each back beside its front. A print shop gets one face a page.",
        json_schema_extra={
            "labels": {"sheet": "Home printer", "fold": "Fold-over", "shop": "Print shop"}
        },
    )
    backs: Literal["none", "long", "short"] = Field(
        default="none",
        title="Backs",
        description="The edge on which your printer flips the paper.",
        json_schema_extra={"labels": {"long": "Long edge", "short": "Short edge"}},
    )
    copies: int = Field(default=1, ge=1, le=99, title="Copies", description="Of each card.")
    offset_right: float = Field(
        default=0, ge=-10, le=10, title="Backs right", description="In mm, from the test page."
    )
    offset_down: float = Field(
        default=0, ge=-10, le=10, title="Backs down", description="In mm, from the test page."
    )
    cards: list[Pick] = Field(default=[], max_length=MOST_CARDS)  # none means all
    site: str | None = Field(
        default=None,
        max_length=2000,
        pattern="^[^\n\r\t]*$",
        title="Your site's address",
        description="Puts a QR code on each weapon's and character's sheet.",
    )

    def model_post_init(self, context: object) -> None:
        if self.site is not None:
            widget_address(self.site)

    def two_sided(self) -> bool:
        """A fold-over's backs are beside its fronts, whatever `backs` says."""
        return self.backs != "none" and self.layout != "fold"

    def unused(self) -> list[str]:
        """The settings that the others leave with nothing to do."""
        if self.layout == "fold":
            return ["backs", "offset_right", "offset_down"]
        if self.layout == "shop" or self.backs == "none":
            return ["offset_right", "offset_down"]
        return []

    def weapon_address(self, game: str, weapon: str) -> str | None:
        """Where the widget opens with this weapon."""
        if self.site is None:
            return None
        return f"{widget_address(self.site)}?game={game}&weapon={weapon}"
