"""Takes Pyodide, PyScript and PDF.js from npm, and the Python libraries that run on them."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from vendoring import ROOT, esbuild

SOURCES = ["precompile.py"]
FOR_THE_FIRST_CARD = ["rules/**/*.py", "printables/**/*.py", "web/ui/*.py", "web/workshop/*.py"]

# The same versions as the command uses, so that both print the same cards.
WHEELS = [
    "annotated-types==0.9.0",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "reportlab==5.2.0",
    "tomli-w==1.2.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
]
PIP = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
FOR_PYODIDE = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]

FILES = [
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.*",
    "pyodide/python_stdlib.zip",
    "@pyscript/core/dist/core*.js",
    "@pyscript/core/dist/error-*.js",
    # The build for phones a few years old.
    "pdfjs-dist/legacy/build/pdf.min.mjs",
    "pdfjs-dist/legacy/build/pdf.worker.min.mjs",
]
PYODIDE_NOTICE = """From https://github.com/pyodide/pyodide, where its source is. Its Python files
are compiled to bytecode here, and some that the workshop never uses are left out.
Its licence is at https://mozilla.org/MPL/2.0/. It holds CPython, which is copyright the
Python Software Foundation, under the licence at https://docs.python.org/3/license.html."""

# Arguments: Pyodide's entry, the folder to work in, and the script to run there.
RUN_IN_PYODIDE = """
const [entry, folder, script] = process.argv.slice(1);
const pyodide = await (await import(entry)).loadPyodide();
pyodide.mountNodeFS("/vendor", folder);
pyodide.FS.chdir("/vendor");
pyodide.runPython((await import("node:fs")).readFileSync(script, "utf8"));
"""


def bundle(vendor: Path) -> None:
    for name in ("main.js", "interpreter.js"):
        esbuild(vendor.parent / "js" / name, vendor / name, "--format=esm")
    esbuild(vendor.parent / "workshop.css", vendor / "workshop.css")


def fetch(node_modules: Path, vendor: Path) -> None:
    for pattern in FILES:
        for file in node_modules.glob(pattern):
            _copy(file, vendor)
    lock = json.loads((node_modules / "pyodide/pyodide-lock.json").read_bytes())
    (vendor / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    with TemporaryDirectory() as scratch:
        notices = [_notice(folder) for folder in _packages(node_modules)]
        notices += _libraries(vendor, Path(scratch))
    (vendor / "NOTICES.txt").write_text("\n\n".join(notices), "utf-8")
    with ZipFile(vendor / "bytecode.zip", "w") as ours:
        for path in sorted(path for one in FOR_THE_FIRST_CARD for path in ROOT.glob(one)):
            ours.write(path, path.relative_to(ROOT))
    entry, script = node_modules / "pyodide/pyodide.mjs", vendor.with_name("precompile.py")
    node = ["node", "--input-type=module", "--eval", RUN_IN_PYODIDE]
    subprocess.run([*node, entry.as_uri(), vendor, script], check=True)


def _copy(file: Path, vendor: Path) -> None:
    # Some hosts serve .mjs as a download, which browsers refuse to run.
    shutil.copyfile(file, vendor / file.name.replace(".mjs", ".js"))


def _libraries(vendor: Path, scratch: Path) -> list[str]:
    """Joins the wheels in one archive, and returns their licences."""
    only = ["--no-deps", "--only-binary=:all:", "--dest", str(scratch)]
    subprocess.run([*PIP, *FOR_PYODIDE, *only, *WHEELS], check=True)
    notices = []
    with ZipFile(vendor / "libraries.zip", "w") as libraries:
        for path in sorted(scratch.glob("*.whl")):
            with ZipFile(path) as wheel:
                for name in wheel.namelist():
                    libraries.writestr(name, wheel.read(name))
                    if name.endswith("/LICENSE"):
                        title = name.split(".dist-info")[0]
                        notices.append(f"== {title} ==\n\n{wheel.read(name).decode()}")
    return notices


def _packages(node_modules: Path) -> list[Path]:
    """What is shipped, with all that PyScript's source map says is bundled in it."""
    (chart,) = node_modules.glob("@pyscript/core/dist/core-*.js.map")
    sources = "\n".join(json.loads(chart.read_bytes())["sources"])
    inside = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    names = ["pdfjs-dist", "pyodide", "morphdom", "@pyscript/core", *sorted(inside)]
    return [node_modules / name for name in names]


def _notice(package: Path) -> str:
    about = json.loads((package / "package.json").read_bytes())
    texts = [file.read_text("utf-8") for file in sorted(package.glob("LICENSE*"))]
    if about["name"] == "pyodide":
        texts.append(PYODIDE_NOTICE)
    return "\n\n".join([f"== {about['name']} {about['version']} ({about['license']}) ==", *texts])
