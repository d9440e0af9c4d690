"""What every published file is made from."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from rules.packs import Pack

# Each file's content by its path, with "/" between folders.
Files: TypeAlias = dict[str, bytes]


class Edition(NamedTuple):
    """One referee's Pointman.

    `packs` has a pack for every game. `address` is where the site will be, ending in "/", or is
    empty if that isn't known. `templates` is from `web.build.templates`.
    """

    packs: list[Pack]
    address: str
    templates: Mapping[str, bytes]

    def text(self, template: str) -> str:
        return self.templates[template].decode()
