"""Asks the pinned MicroPython which modules, functions and methods it has."""

import json
import shutil
import subprocess
from pathlib import Path

RUN = """
const { loadMicroPython } = await import(process.argv[1]);
(await loadMicroPython()).runPython(process.argv[2]);
"""
# The runtime has more, such as `random` and `copy`, but they differ from CPython's in ways that
# a list of names can't show. One joins this list once the parity tests cover it.
MODULES = [
    "binascii",
    "builtins",
    "gc",
    "hashlib",
    "heapq",
    "io",
    "json",
    "math",
    "re",
    "sys",
    "vfs",
]
ASK = f"""
import json
modules = {{name: dir(__import__(name)) for name in {MODULES}}}
types = (str, bytes, int, float, list, tuple, dict, set)
methods = {{kind.__name__: dir(kind) for kind in types}}
print(json.dumps({{"modules": modules, "methods": methods}}))
"""


def fetch(node_modules: Path, vendor: Path) -> None:
    runtime = node_modules / "@micropython/micropython-webassembly-pyscript/micropython.mjs"
    node = [shutil.which("node") or "node", "--input-type=module", "--eval", RUN]
    answer = subprocess.run([*node, runtime.as_uri(), ASK], check=True, stdout=subprocess.PIPE)
    (vendor / "micropython.json").write_text(json.dumps(json.loads(answer.stdout)))
