"""Takes the weapons' icons from the npm package."""

import json
import runpy
from pathlib import Path
from typing import get_args

SOURCES = ["looks/icons.py"]


def fetch(node_modules: Path, vendor: Path) -> None:
    names = get_args(runpy.run_path(str(vendor.parent / "looks/icons.py"))["Icon"])
    icons = json.loads((node_modules / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    paths = {name: icons[name]["body"].split(' d="')[1].split('"')[0] for name in names}
    (vendor / "icons.json").write_text(json.dumps(paths))
