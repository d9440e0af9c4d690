"""The part of a build that needs a disk and a compiler. The rest can run in a browser too."""

from functools import cache
from importlib.metadata import version
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from rules.builtin import builtin_pack
from rules.games import every_game
from rules.looks.palette import palette
from rules.packs import Pack
from web.compiler import archive, bundle
from web.edition import Edition, Files, this_minute
from web.offline import ICON_SIZES

ROOT = Path(__file__).parents[1]
PREBUILT = ["web/vendor/*", "web/static/*", "web/hosts/*/vendor/*", "web/hosts/*/static/*"]


@cache
def templates() -> Files:
    """All that doesn't depend on the packs, by its path in the source.

    "first-shot" is the compiled Python that a first shot needs. A `widget` folder's path gives all
    the rest, with that folder's in it.
    """
    paths = sorted(path for pattern in PREBUILT for path in ROOT.glob(pattern))
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    files["first-shot"], files["web/widget"] = map(archive, bundle())
    for folder in sorted(ROOT.glob("web/hosts/*/widget")):
        name = folder.relative_to(ROOT).as_posix()
        files[name] = archive(bundle(name)[1])
    files |= {f"icon-{size}.png": _icon(size) for size in ICON_SIZES}
    return files | {"favicon.png": _icon(32), "version": version("pointman").encode()}


def _icon(size: int) -> bytes:
    """A gun sight, small enough to stay whole when a phone cuts the icon round."""
    colours = palette(every_game()[0].id, "dark")
    image = Image.new("RGB", (1024, 1024), colours["band"])
    draw = ImageDraw.Draw(image)
    draw.circle((512, 512), 290, outline=colours["mark"], width=56)
    draw.circle((512, 512), 52, fill=colours["mark"])
    for near, far in ((142, 372), (652, 882)):
        draw.line((512, near, 512, far), colours["mark"], 56)
        draw.line((near, 512, far, 512), colours["mark"], 56)
    file = BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).quantize(32).save(file, "PNG")
    return file.getvalue()


def edition(packs: list[Pack], address: str = "") -> Edition:
    """A game with no pack gets the built-in one."""
    given: dict[str, Pack] = {pack.game: pack for pack in packs}
    whole = [given.get(game.id) or builtin_pack(game.id) for game in every_game()]
    return Edition(whole, address, templates(), this_minute() if address else "")


def write(out: Path, files: Files) -> None:
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
