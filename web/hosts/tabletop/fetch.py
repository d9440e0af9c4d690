"""Bundles the adapters, and takes the licences of what Owlbear Rodeo's SDK brings with it."""

from pathlib import Path

from vendoring import esbuild

ENTRIES = {
    "foundry.js": "foundry/js/main.js",
    "owlbear-panel.js": "owlbear/js/panel.js",
    "owlbear-background.js": "owlbear/js/background.js",
}
SDK = ["@owlbear-rodeo/sdk", "events", "exponential-backoff", "immer", "js-base64", "uuid"]


def bundle(vendor: Path) -> None:
    for name, entry in ENTRIES.items():
        esbuild(vendor.parents[1] / entry, vendor / name, "--format=esm")


def fetch(node_modules: Path, vendor: Path) -> None:
    texts = [
        f"== {name} ==\n\n{min((node_modules / name).glob('LICENSE*')).read_text('utf-8')}"
        for name in SDK
    ]
    (vendor / "sdk-licences.txt").write_text("\n\n".join(texts), "utf-8")
