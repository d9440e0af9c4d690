"""A character's address, for paper. The widget has the browser pack the same text."""

import gzip
from base64 import urlsafe_b64encode

from rules.characters import Character
from rules.linked import MARK, link_text
from rules.packs import Pack


def character_address(site: str, pack: Pack, character: Character) -> str:
    """It opens the roller as the character. `site` is where the widget opens."""
    packed = gzip.compress(link_text(pack, character).encode(), mtime=0)
    return site + MARK + urlsafe_b64encode(packed).decode().rstrip("=")
