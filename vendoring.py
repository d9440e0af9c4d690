"""Fills the `vendor` folders, so that an installed Pointman needs no npm and no network.

A `fetch.py` says what goes in the folder beside it, with either or both of two functions:

- `fetch(node_modules, vendor)` takes other people's files. It runs when the pinned packages
  change, or the `fetch.py`, or a file that matches one of its `SOURCES`.
- `bundle(vendor)` calls `esbuild` on our own scripts and styles. It runs when any of them changes.
"""

import hashlib
import json
import runpy
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
NODE_MODULES = ROOT / "node_modules"
STAMPS = ROOT / ".stamps"
PACKAGES = ("rules", "printables", "web")
# The oldest browsers that Pointman runs in.
BROWSERS = "safari16.4,chrome111,firefox121"
ALWAYS = ["--bundle", "--minify", "--log-level=error", "--loader:.woff2=binary"]


def refresh() -> None:
    """Bring every `vendor` folder up to date. With nothing changed, this runs no program."""
    ours = [path for kind in ("js", "css") for path in _own_files(f"*.{kind}")]
    for script in _own_files("fetch.py"):
        steps, vendor = runpy.run_path(str(script)), script.with_name("vendor")
        name = "-".join(script.parent.relative_to(ROOT).parts)
        inputs = [script, Path(__file__), ROOT / "package-lock.json"]
        inputs += [path for one in steps.get("SOURCES", []) for path in script.parent.glob(one)]
        fetched, bundled = STAMPS / f"{name}.fetched", STAMPS / f"{name}.bundled"
        if not vendor.exists() or _is_stale(fetched, inputs):
            install(ROOT)
            for stamp in (fetched, bundled):
                stamp.unlink(missing_ok=True)
            shutil.rmtree(vendor, ignore_errors=True)
            vendor.mkdir()
            if "fetch" in steps:
                steps["fetch"](NODE_MODULES, vendor)
            _stamp(fetched, inputs)
        if "bundle" in steps and _is_stale(bundled, ours):
            install(ROOT)
            bundled.unlink(missing_ok=True)
            steps["bundle"](vendor)
            _stamp(bundled, ours)


def esbuild(entry: Path, out: Path, *options: str) -> None:
    """One minified file from an entry module or style sheet."""
    program = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
    command = [program, str(entry), f"--outfile={out}", f"--target={BROWSERS}", *options]
    if subprocess.call([*command, *ALWAYS]):
        sys.exit(f"{entry} could not be bundled.")


def install(folder: Path) -> None:
    """Install a folder's npm packages, unless it has the pinned ones already."""
    pinned = json.loads((folder / "package-lock.json").read_bytes())["packages"]
    needed = {path: one for path, one in pinned.items() if path and not one.get("optional")}
    if all(_version(folder / path) == one["version"] for path, one in needed.items()):
        return
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("Setting Pointman up needs npm, which comes with Node.js (nodejs.org).")
    if subprocess.call([npm, "ci", "--ignore-scripts", "--loglevel=error"], cwd=folder, stdout=2):
        sys.exit("npm could not install Pointman's packages.")


def _version(package: Path) -> str | None:
    about = package / "package.json"
    return json.loads(about.read_bytes())["version"] if about.exists() else None


def _own_files(pattern: str) -> list[Path]:
    found = [path for package in PACKAGES for path in (ROOT / package).rglob(pattern)]
    return sorted(path for path in found if "vendor" not in path.relative_to(ROOT).parts)


def _digest(files: Iterable[Path]) -> str:
    contents = [file.name.encode() + file.read_bytes() for file in files]
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _is_stale(stamp: Path, files: Iterable[Path]) -> bool:
    return not stamp.exists() or stamp.read_text() != _digest(files)


def _stamp(stamp: Path, files: Iterable[Path]) -> None:
    STAMPS.mkdir(exist_ok=True)
    stamp.write_text(_digest(files))
