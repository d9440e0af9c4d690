"""Bundles the scripts that put the widget in other pages."""

from pathlib import Path

from vendoring import esbuild


def bundle(vendor: Path) -> None:
    for name in ("embed.js", "frame.js", "boxes.js"):
        esbuild(vendor.parent / "js" / name, vendor / name)
