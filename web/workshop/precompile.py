"""Turns the sources in the current folder's archives into bytecode, inside Pyodide.

Compiling the standard library, pydantic and ReportLab would take over half of each start.
"""

import marshal
import re
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

HEADER = MAGIC_NUMBER + bytes(12)  # no flags, date or size: there is no source to compare with
WITHOUT_DOCSTRINGS = 2
NEVER_USED = re.compile(
    r"reportlab/(fonts|graphics/samples)/|pydantic/(v1/|mypy)|.*\.dist-info/|.*\.pyi$"
    r"|(_pyrepl|dbm|multiprocessing|unittest|wsgiref|xmlrpc)/"
    r"|(_pydecimal|_pyio|doctest|imaplib|mailbox|optparse|pdb|pickletools|pydoc|tarfile)\.py"
)


def precompile(path: Path) -> None:
    with ZipFile(BytesIO(path.read_bytes())) as sources, ZipFile(path, "w") as archive:
        for name in sources.namelist():
            if NEVER_USED.match(name):
                continue
            content = sources.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", optimize=WITHOUT_DOCSTRINGS)
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    for found in Path().glob("*.zip"):
        precompile(found)
