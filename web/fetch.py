"""Bundles the page's loader, and takes the runtimes and their licences from npm."""

import re
import shutil
import sys
from pathlib import Path

from vendoring import esbuild

SOURCES = ["js/pyscript-bundle.js"]
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
# The folders whose style sheets make up the widget's, in order.
STYLED = ("ui", "widget")
LICENCES = {
    "PyScript 0.7.31": "@pyscript/core/LICENSE",
    "polyscript": "polyscript/LICENSE",
    "morphdom 2.7.8": "morphdom/LICENSE",
    "idb 8.0.4": "idb/LICENSE",
    "uqr": "uqr/LICENSE",
    "Oswald": "@fontsource/oswald/LICENSE",
}
# The parts of PyScript that the widget never uses, and what is left of each.
UNUSED = {
    "pyscript/stdlib.js": "const stdlib = '', optional = ''",
    "pyscript/plugins.js": "default {}",
    "pyscript/plugins/codemirror.js": "default {}",
    "pyscript/plugins/donkey.js": "default null",
    "pyscript/all-done.js": "{}",
    "pyscript/zero-redirect.js": "{}",
    "pyscript/fs.js": "let idb, getFileSystemDirectoryHandle",
    "polyscript/3rd-party.js": "let toml, zip",
    "polyscript/interpreter/pyodide.js": "default {type: 'pyodide'}",
    "polyscript/interpreter/_nativefs.js": "const initializeNativeFS = () => null",
    "polyscript/interpreter/_remote_package.js": "default null",
    "polyscript/python/mip.js": "default new Uint8Array()",
    "polyscript/worker/xworker.js": "default null",
}
# Code that only slows the widget, by the script that it is cut from.
CUT = {
    # A debugging aid, which runs on most calls in Python.
    "micropython.mjs": "assert(wasmTable.get(funcPtr)==func,"
    '"JavaScript-side Wasm function table mirror is out of date!"),',
    # It searches all that is painted for more scripts. Ours is there before PyScript starts.
    "polyscript/index.js": "mo.observe(root, { childList: true, subtree: true, attributes: true });",
}


def bundle(vendor: Path) -> None:
    esbuild(vendor.parent / "js/page.js", vendor / "page.js")
    esbuild(vendor.parent / "js/offline/page.js", vendor / "offline.js")
    esbuild(vendor.parent / "js/offline/worker.js", vendor / "service-worker.js")
    sheets = [
        path for folder in STYLED for path in sorted(vendor.parent.glob(f"{folder}/**/*.css"))
    ]
    entry = vendor / "entry.css"
    paths = [sheet.relative_to(vendor.parent).as_posix() for sheet in sheets]
    entry.write_text("".join(f'@import "../{path}";' for path in paths), "utf-8")
    esbuild(entry, vendor / "widget.css")
    entry.unlink()


def _private(script: Path) -> list[str]:
    """Options that turn MicroPython's globals, which a host page may use too, into variables."""
    shared = r"globalThis\.(Module|loadMicroPython|proxy_js_\w+|pyProxy\w+)"
    names = sorted(set(re.findall(shared, script.read_text("utf-8"))))
    options = [
        f"--define:{owner}{name}=own_{name}" for name in names for owner in ("", "globalThis.")
    ]
    options += [
        f"--external:{name}" for name in ("fs", "module", "path", "url", "node:*", "crypto")
    ]
    return [*options, f"--banner:js=let {','.join(f'own_{name}' for name in names)};"]


def _copy_sources(node_modules: Path, pinned: Path) -> None:
    """PyScript and MicroPython's script, without what is in UNUSED and CUT."""
    shutil.copytree(node_modules / "@pyscript/core/src", pinned / "pyscript")
    shutil.copytree(node_modules / "polyscript/esm", pinned / "polyscript")
    for path, exports in UNUSED.items():
        (pinned / path).unlink()  # so that the build stops if an upgrade has moved it
        (pinned / path).write_text(f"export {exports}", "utf-8")
    shutil.copy(node_modules / MICROPYTHON / "micropython.mjs", pinned)
    for path, code in CUT.items():
        script = (pinned / path).read_text("utf-8")
        if script.count(code) != 1:
            sys.exit(f"{path} has changed. See CUT in web/fetch.py.")
        (pinned / path).write_text(script.replace(code, ""), "utf-8")


def fetch(node_modules: Path, vendor: Path) -> None:
    pinned = vendor / "pinned"
    _copy_sources(node_modules, pinned)
    options = ["--format=esm", *_private(pinned / "micropython.mjs")]
    # Some servers don't know that .mjs is JavaScript.
    esbuild(pinned / "micropython.mjs", vendor / "micropython.js", *options)
    options += [f"--alias:pinned={pinned}", f"--alias:polyscript={pinned / 'polyscript'}"]
    esbuild(vendor.parent / SOURCES[0], vendor / "pyscript.js", *options)
    shutil.rmtree(pinned)
    shutil.copyfile(node_modules / MICROPYTHON / "micropython.wasm", vendor / "micropython.wasm")
    texts = [
        f"== {name} ==\n\n{(node_modules / path).read_text('utf-8')}"
        for name, path in LICENCES.items()
    ]
    # MicroPython's package has no licence file of its own.
    texts.append(
        "== MicroPython 1.27 ==\n\nCopyright (c) Damien P. George and contributors.\n"
        "MIT licence, on the terms given above for morphdom.\n"
    )
    (vendor / "licences.txt").write_text("\n\n".join(texts), "utf-8")
