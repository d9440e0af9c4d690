import pytest

from rules.builtin import builtin_pack
from rules.custom import Homebrew, PackError, lay_file
from rules.games import every_game


@pytest.fixture
def opened():
    """A file's text laid over the built-in packs, or over `over`: its first game's pack and source."""

    def laid(text, name="my.toml", over=None):
        packs = [builtin_pack(game.id) for game in every_game()] + ([over] if over else [])
        before = {pack.game: Homebrew.of(pack) for pack in packs}
        after, sources = lay_file(before, name, text if isinstance(text, bytes) else text.encode())
        return after[sources[0].game].pack, sources[0]

    return laid


@pytest.fixture
def lay(opened):
    return lambda *file, **over: opened(*file, **over)[0]


@pytest.fixture
def problems(lay):
    def found(text, name="my.toml"):
        with pytest.raises(PackError) as refused:
            lay(text, name)
        return refused.value.lines

    return found
