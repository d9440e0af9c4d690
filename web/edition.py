"""What every published file is made from."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple, TypeAlias

from rules.packs import Pack

# Each file's content by its path, with "/" between folders.
Files: TypeAlias = dict[str, bytes]


def this_minute() -> str:
    return f"{datetime.now(UTC):%Y%m%d%H%M}"


class Edition(NamedTuple):
    """One referee's Pointman.

    `packs` has a pack for every game. `address` is where the site will be, ending in "/", or is
    empty if that isn't known. `templates` is from `web.build.templates`. `published` is
    the minute that a site with an address was made, so that a tabletop can tell it is newer.
    """

    packs: list[Pack]
    address: str
    templates: Mapping[str, bytes]
    published: str = ""

    def text(self, template: str) -> str:
        return self.templates[template].decode()
