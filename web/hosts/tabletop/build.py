"""Writes the Foundry VTT module and the Owlbear Rodeo extension."""

import json
import zipfile
from importlib.metadata import version
from pathlib import Path

from rules.games import Pack
from rules.model import Json
from web.compiler import bundle
from web.hosts.foundry.settings import settings
from web.page import both_games, script_json
from web.site import frameless_files

HERE = Path(__file__).parent
ABOUT = "A gunfight aid: pick a shooter and a target, see the exact odds, and fire."


def write(out: Path, packs: list[Pack], address: str = "") -> None:
    """Write `foundry/pointman.zip` and `site/owlbear/`. `address` is where the site will be."""
    shared = _widget_files(packs)
    _zip(out / "foundry/pointman.zip", shared | _foundry(list(both_games(packs).values())))
    folder = out / "site/owlbear"
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (shared | _owlbear(address, shared["NOTICES.txt"])).items():
        (folder / name).write_bytes(content)


def _widget_files(packs: list[Pack]) -> dict[str, bytes]:
    """The frameless widget, with the code and styles that the plain one does without."""
    files = frameless_files(packs)
    widget = json.loads(files["widget.json"])
    widget["styles"] += (HERE / "static/widget.css").read_text("utf-8")
    code = bundle("web/hosts/tabletop/widget")
    return files | {"pointman.json": code, "widget.json": script_json(widget).encode()}


def _foundry(packs: list[Pack]) -> dict[str, bytes]:
    manifest = {
        "id": "pointman",
        "title": "Pointman",
        "description": ABOUT,
        "version": version("pointman"),
        "compatibility": {"minimum": "13"},
        "esmodules": ["pointman.js"],
        "styles": ["foundry.css"],
        "socket": True,
        "license": "NOTICES.txt",
        "flags": {"pointman": {"settings": settings(packs)}},
    }
    return {
        "module.json": _json(manifest),
        "pointman.js": (HERE / "vendor/foundry.js").read_bytes(),
        "foundry.css": (HERE.parent / "foundry/static/foundry.css").read_bytes(),
    }


def _owlbear(address: str, notices: bytes) -> dict[str, bytes]:
    # Owlbear Rodeo reads a path from the server's root, not from where the manifest lies.
    home = f"{address.rstrip('/')}/owlbear/"
    manifest = {
        "name": "Pointman",
        "description": ABOUT,
        "version": version("pointman"),
        "manifest_version": 1,
        "icon": f"{home}icon.svg",
        "action": {
            "title": "Pointman",
            "icon": f"{home}icon.svg",
            "popover": f"{home}panel.html",
            "width": 420,
            "height": 760,
        },
        "background_url": f"{home}background.html",
    }
    files = {
        "manifest.json": _json(manifest),
        "NOTICES.txt": notices + b"\n\n" + (HERE / "vendor/sdk-licences.txt").read_bytes(),
        "icon.svg": (HERE.parent / "owlbear/static/icon.svg").read_bytes(),
    }
    for page in ("panel", "background"):
        files[f"{page}.html"] = (HERE.parent / f"owlbear/static/{page}.html").read_bytes()
        files[f"{page}.js"] = (HERE / f"vendor/owlbear-{page}.js").read_bytes()
    return files


def _json(data: Json) -> bytes:
    return json.dumps(data, indent=2, ensure_ascii=False).encode()


def _zip(path: Path, files: dict[str, bytes]) -> None:
    """A folder named as the module, with nothing in it of when or where it was built."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(f"pointman/{name}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
