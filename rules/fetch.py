"""Takes the weapons' icons from the npm package, and adds Pointman's own."""

import json
import runpy
import tomllib
from pathlib import Path
from typing import get_args

SOURCES = ["looks/icons.py", "looks/drawn_icons.toml"]


def fetch(node_modules: Path, vendor: Path) -> None:
    looks = vendor.parent / "looks"
    drawn = tomllib.loads((looks / "drawn_icons.toml").read_text("utf-8"))
    icons = json.loads((node_modules / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    paths = {
        name: " ".join(drawn[name].split())
        if name in drawn
        else icons[name]["body"].split(' d="')[1].split('"')[0]
        for name in get_args(runpy.run_path(str(looks / "icons.py"))["Icon"])
    }
    (vendor / "icons.json").write_text(json.dumps(paths))
