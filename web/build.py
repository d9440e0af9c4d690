"""The part of a build that needs a disk and a compiler. The rest can run in a browser too."""

from functools import cache
from importlib.metadata import version
from pathlib import Path

from rules.builtin import builtin_pack
from rules.games import GAMES, Pack
from web.compiler import bundle
from web.edition import Edition, Files

ROOT = Path(__file__).parents[1]
PREBUILT = ["web/vendor/*", "web/static/*", "web/hosts/*/vendor/*", "web/hosts/*/static/*"]


@cache
def templates() -> Files:
    """All that doesn't depend on the packs, by its path in the source.

    A `widget` folder's path gives the widget's compiled Python, with that folder's in it.
    """
    paths = sorted(path for pattern in PREBUILT for path in ROOT.glob(pattern))
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    files["web/widget"] = bundle()
    for folder in sorted(ROOT.glob("web/hosts/*/widget")):
        name = folder.relative_to(ROOT).as_posix()
        files[name] = bundle(name)
    return files | {"version": version("pointman").encode()}


def edition(packs: list[Pack], address: str = "") -> Edition:
    """A game with no pack gets the built-in one."""
    given: dict[str, Pack] = {pack.game: pack for pack in packs}
    return Edition([given.get(game) or builtin_pack(game) for game in GAMES], address, templates())


def write(out: Path, files: Files) -> None:
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
