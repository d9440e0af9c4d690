"""Writes the Foundry VTT module and the Owlbear Rodeo extension."""

import json
import zipfile
from io import BytesIO

from rules.model import Json
from web.edition import Edition, Files
from web.hosts.foundry.settings import settings
from web.hosts.foundry.systems import read_systems
from web.page import frameless_files

ABOUT = "A gunfight aid: pick a shooter and a target, see the exact odds, and fire."


def files(edition: Edition) -> Files:
    """`foundry/pointman.zip` and `site/owlbear/`. With an address, `site/foundry/` too."""
    css = edition.text("web/hosts/tabletop/static/widget.css")
    shared = frameless_files(edition, "web/hosts/tabletop/widget", css)
    owlbear = shared | _owlbear(edition, shared["NOTICES.txt"])
    made = {f"site/owlbear/{name}": content for name, content in owlbear.items()}
    foundry = _foundry(edition)
    made["foundry/pointman.zip"] = _zip(shared | foundry)
    if edition.address:
        made["site/foundry/module.json"] = foundry["module.json"]
        made["site/foundry/pointman.zip"] = made["foundry/pointman.zip"]
    return made


def _foundry(edition: Edition) -> Files:
    systems = read_systems(edition.text("web/hosts/foundry/static/systems.toml"))
    manifest = {
        "id": "pointman",
        "title": "Pointman",
        "description": ABOUT,
        # Foundry offers an update only if the version rises, and new guns are an update.
        "version": ".".join(filter(None, [edition.text("version"), edition.published])),
        "compatibility": {"minimum": "13"},
        "esmodules": ["pointman.js"],
        "styles": ["foundry.css"],
        "socket": True,
        "license": "NOTICES.txt",
        "flags": {"pointman": {"settings": settings(edition.packs), "systems": systems}},
    }
    if edition.address:
        manifest["manifest"] = f"{edition.address}foundry/module.json"
        manifest["download"] = f"{edition.address}foundry/pointman.zip"
    return {
        "module.json": _json(manifest),
        "pointman.js": edition.templates["web/hosts/tabletop/vendor/foundry.js"],
        "foundry.css": edition.templates["web/hosts/foundry/static/foundry.css"],
    }


def _owlbear(edition: Edition, notices: bytes) -> Files:
    # Owlbear Rodeo reads a path from the server's root, not from where the manifest lies.
    home = f"{edition.address.rstrip('/')}/owlbear/"
    manifest = {
        "name": "Pointman",
        "description": ABOUT,
        "version": edition.text("version"),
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
        "permissions": [{"name": "clipboard-write", "reason": "To copy a result or the log."}],
    }
    files = {
        "manifest.json": _json(manifest),
        "NOTICES.txt": notices
        + b"\n\n"
        + edition.templates["web/hosts/tabletop/vendor/sdk-licences.txt"],
        "icon.svg": edition.templates["web/hosts/owlbear/static/icon.svg"],
    }
    for page in ("panel", "background"):
        files[f"{page}.html"] = edition.templates[f"web/hosts/owlbear/static/{page}.html"]
        files[f"{page}.js"] = edition.templates[f"web/hosts/tabletop/vendor/owlbear-{page}.js"]
    return files


def _json(data: Json) -> bytes:
    return json.dumps(data, indent=2, ensure_ascii=False).encode()


def _zip(files: Files) -> bytes:
    """A folder named as the module, with nothing in it of when or where it was built."""
    zipped = BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(f"pointman/{name}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return zipped.getvalue()
