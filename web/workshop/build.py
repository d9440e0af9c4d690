"""Writes the workshop's folder, and the schemas for editors, into a site."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rules.builtin import icon_paths
from rules.custom import MOST_BYTES
from rules.custom.schema import editor_schema
from rules.games import GAMES
from rules.icons import CREDIT
from rules.palette import palette
from web.edition import Edition, Files
from web.payload import icon_symbols

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
FONTS = ROOT / "printables/vendor"

# What runs in the worker, and the data that it reads.
SOURCES = [
    "rules/**/*.py",
    "rules/packs/*.toml",
    "rules/vendor/icons.json",
    "printables/**/*.py",
    "printables/vendor/*.ttf",
    "web/*.py",
    "web/widget/**/*.py",
    "web/workshop/*.py",
]
COUNTED = ["pyodide.asm.wasm", "python_stdlib.zip", "libraries.zip", "pointman.zip"]


def files(edition: Edition) -> Files:
    """By their paths in a site: `workshop/`, which starts from these packs, and `schema/`."""
    copied = [
        *HERE.glob("vendor/*"),
        *HERE.glob("js/*.js"),
        HERE / "worker.py",
        FONTS / "title.ttf",
    ]
    runtime = {path.name: path.read_bytes() for path in copied if path.name != "NOTICES.txt"}
    runtime["pointman.zip"] = _archive(edition)
    slots = {
        "style": _colours() + (HERE / "workshop.css").read_text("utf-8"),
        "icons": icon_symbols(icon_paths()),
        "game": edition.packs[0].game,
        "bytes": str(sum(len(runtime[name]) for name in COUNTED)),
        "most": str(MOST_BYTES),
        "credit": CREDIT,
    }
    page = (HERE / "page.html").read_text("utf-8")
    for name, text in slots.items():
        page = page.replace(f"{{{{{name}}}}}", text)
    made = {f"workshop/runtime/{name}": content for name, content in runtime.items()}
    for game in GAMES:
        made[f"schema/{game}.json"] = json.dumps(editor_schema(game), indent=1).encode()
    return made | {
        "workshop/index.html": page.encode(),
        "workshop/NOTICES.txt": _notices().encode(),
    }


def _archive(edition: Edition) -> bytes:
    sources = sorted(file for pattern in SOURCES for file in ROOT.glob(pattern))
    files = {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in sources}
    files["packs.json"] = json.dumps([pack.model_dump() for pack in edition.packs]).encode()
    for name, content in edition.templates.items():
        if name.startswith(("web/vendor/", "web/widget")):
            files[f"templates/{name.replace('/', ' ')}"] = content
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # undated, so builds repeat
    return zipped.getvalue()


def _colours() -> str:
    rules = []
    for game in GAMES:
        light, dark = palette(game, "light"), palette(game, "dark")
        for around, colours in (("all", light), ("(prefers-color-scheme: dark)", dark)):
            roles = "".join(f"--{role.replace('_', '-')}:{one};" for role, one in colours.items())
            rules.append(f'@media {around}{{[data-game="{game}"]{{{roles}}}}}\n')
    return "".join(rules)


def _notices() -> str:
    fonts = [
        f"== {file.stem} ==\n\n{file.read_text('utf-8')}" for file in sorted(FONTS.glob("*.txt"))
    ]
    runtimes = (HERE / "vendor/NOTICES.txt").read_text("utf-8")
    return "\n\n".join(["Pointman's workshop ships this work by others.", CREDIT, *fonts, runtimes])
