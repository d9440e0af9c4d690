"""Turns the sources in the current folder's archives into bytecode, inside Pyodide.

Compiling the standard library, pydantic, ReportLab and Pointman would take over half of each start.
"""

import marshal
import re
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

NO_SOURCE = bytes(12)  # no flags, date or size
CHECKED_BY_HASH = (0b11).to_bytes(4, "little")
WITHOUT_DOCSTRINGS = 2
NEVER_USED = re.compile(
    r"reportlab/(fonts|graphics/samples)/|pydantic/(v1/|mypy)|.*\.dist-info/|.*\.pyi$"
    r"|(_pyrepl|dbm|multiprocessing|unittest|wsgiref|xmlrpc)/"
    r"|(_pydecimal|_pyio|doctest|imaplib|mailbox|optparse|pdb|pickletools|pydoc|tarfile)\.py"
)


def library(name: str, content: bytes) -> tuple[str, bytes]:
    """It takes its source's place."""
    code = compile(content, name, "exec", optimize=WITHOUT_DOCSTRINGS)
    return f"{name}c", MAGIC_NUMBER + NO_SOURCE + marshal.dumps(code)


def our_own(name: str, content: bytes) -> tuple[str, bytes]:
    """It lies beside its source, and Python passes it over if that has been edited since."""
    header = MAGIC_NUMBER + CHECKED_BY_HASH + source_hash(content)
    return cache_from_source(name), header + marshal.dumps(compile(content, name, "exec"))


def precompile(path: Path) -> None:
    compiled = our_own if path.name == "bytecode.zip" else library
    with ZipFile(BytesIO(path.read_bytes())) as sources, ZipFile(path, "w") as archive:
        for name in sources.namelist():
            if NEVER_USED.match(name):
                continue
            content = sources.read(name)
            if name.endswith(".py"):
                name, content = compiled(name, content)
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    for found in Path().glob("*.zip"):
        precompile(found)
