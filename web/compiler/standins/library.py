"""Python's /lib, read straight from the archives that `web.compiler.archive` wrote.

The runtime's own file system would call JavaScript for every few bytes of an import.
"""

import io
import json
from typing import Any

import vfs  # type: ignore[import-not-found]

FILE, FOLDER = (0o100000,) + (0,) * 9, (0o040000,) + (0,) * 9  # as os.stat gives them
# By path: the open archive that has it, where that archive's index ends, and the index.
_FOUND_IN: dict[str, tuple[Any, int, dict[str, list[int]]]] = {}


def add(archive: str, start: int) -> None:
    file = open(archive, "rb")  # noqa: PTH123, SIM115
    index = json.loads(file.read(start))
    _FOUND_IN.update(dict.fromkeys(index, (file, start, index)))


def read(path: str) -> Any:
    file, start, index = _FOUND_IN[path]
    at, size = index[path]
    file.seek(start + at)
    return file.read(size)


class _Library:
    def mount(self, read_only: bool, format: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """An import tries a folder, a .py file and a .mpy file. The wrong kind says no to each,
        far sooner than an exception would."""
        if path.endswith(".mpy"):
            return FILE if path in _FOUND_IN else FOLDER
        return FOLDER if path in _FOUND_IN or path.endswith(".py") else FILE

    def open(self, path: str, mode: str) -> io.BytesIO:
        return io.BytesIO(read(path))


vfs.mount(_Library(), "/lib")
