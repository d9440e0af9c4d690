"""Gathers the workshop's files from the disk."""

from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rules.looks.icons import CREDIT
from web.edition import Edition, Files
from web.workshop import page
from web.workshop.downloads import TEMPLATES
from web.workshop.page import RUNTIME

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
FONTS = ROOT / "printables/vendor"

# What runs in the worker, and the data that it reads.
SOURCES = [
    "rules/**/*.py",
    "rules/*/*.toml",
    "rules/vendor/icons.json",
    "printables/**/*.py",
    "printables/vendor/*.ttf",
    "web/**/*.py",
]
OWN_TEMPLATES = ["web/workshop/page.html", "web/workshop/vendor/workshop.css"]
NOT_SERVED = ("NOTICES.txt", "workshop.css", "bytecode.zip")


def files(edition: Edition) -> Files:
    """By their paths in a site: `workshop/`, which starts from these packs, and `schema/`."""
    templates = {
        **edition.templates,
        **{name: (ROOT / name).read_bytes() for name in OWN_TEMPLATES},
    }
    unchanged = _unchanged() | {TEMPLATES: _zipped(templates)}
    return page.files(edition._replace(templates=templates), unchanged)


@cache
def _unchanged() -> Files:
    served = [path for path in HERE.glob("vendor/*") if path.name not in NOT_SERVED]
    sources = sorted(path for pattern in SOURCES for path in ROOT.glob(pattern))
    code = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in sources}
    with ZipFile(HERE / "vendor/bytecode.zip") as bytecode:
        code |= {name: bytecode.read(name) for name in bytecode.namelist()}
    return {
        **{
            RUNTIME + path.name: path.read_bytes() for path in sorted([*served, HERE / "worker.py"])
        },
        **{f"workshop/fonts/{path.name}": path.read_bytes() for path in FONTS.glob("fallback/*")},
        f"{RUNTIME}pointman.zip": _zipped(code),
        "workshop/NOTICES.txt": _notices().encode(),
    }


def _zipped(files: Files) -> bytes:
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # undated, so builds repeat
    return zipped.getvalue()


def _notices() -> str:
    fonts = [
        f"== {file.stem} ==\n\n{file.read_text('utf-8')}" for file in sorted(FONTS.glob("*.txt"))
    ]
    runtimes = (HERE / "vendor/NOTICES.txt").read_text("utf-8")
    return "\n\n".join(["Pointman's workshop ships this work by others.", CREDIT, *fonts, runtimes])
