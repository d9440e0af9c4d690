"""What a game supplies for paper. `printables/games/<game>` adds its own to PRINTED."""

from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

from printables.cards.faces import Card
from printables.layout.flow import Block
from printables.layout.pen import Ornament, Pen
from printables.layout.prose import Stated
from printables.options import Options
from printables.pages.foes import Foe
from printables.pages.page import Page
from rules.characters import Character
from rules.errors import RuleError, refusal
from rules.games import Registry
from rules.packs import Pack, WeaponEntry

P = TypeVar("P", bound=Pack)
W = TypeVar("W", bound=WeaponEntry)
C = TypeVar("C", bound=Character)


class Printed(Generic[P, W, C]):
    """One game's paper, given its pack, weapon and character.

    Every game has a card for each rule and weapon, and a referee's screen. These add to that.
    """

    ornament = Ornament()

    def rule_dice(self, pack: P) -> dict[str, int]:
        """The die to show in the title of each topic's card."""
        return {}

    def rule_pictures(self, pack: P) -> dict[str, Block]:
        """For each topic's card, if it has room for one."""
        return {}

    def ammo(self, pack: P, weapon: W) -> list[Block]:
        """Boxes to tick on a weapon's card."""
        return []

    def odds_cells(self, pack: P) -> int:
        """How many odds one weapon's sheet works out."""
        return 1

    def weapon_sheets(
        self, pack: P, weapons: Sequence[W], stated: Stated, options: Options
    ) -> Iterable[Page]:
        return []

    def flowchart(self, pack: P, stated: Stated) -> list[Page]:
        return []

    def aids(self, pack: P, stated: Stated) -> list[Page]:
        return []

    def character_card(self, pack: P, character: C) -> Card:
        raise _no_characters(pack)

    def character_sheet(
        self, pack: P, character: C, stated: Stated, code: Block | None
    ) -> list[Block]:
        """`code` is the character's QR code, if there is a site for it to open."""
        raise _no_characters(pack)

    def foe(self, pack: P, character: C) -> Foe:
        raise _no_characters(pack)

    def foe_rules(self, pack: P, stated: Stated) -> list[Block]:
        """What the referee needs under the foes, if there is room."""
        return []


PRINTED = Registry[Printed[Any, Any, Any]]("printables.games")


def printed_for(pack: Pack) -> Printed[Any, Any, Any]:
    """A game needs no folder here."""
    return PRINTED[pack.game] if find_spec(f"{__name__}.{pack.game}") else Printed()


def pen_for(pack: Pack, options: Options, title: str) -> Pen:
    return Pen(pack, printed_for(pack).ornament, options.theme, title)


def _no_characters(pack: Pack) -> RuleError:
    return refusal("no-characters", f"{pack.title} has no characters to print.")
