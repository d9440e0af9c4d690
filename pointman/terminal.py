"""Standard streams that are safe to print anything to."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

# What would move the cursor, recolour the terminal, or turn the line around.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return inert(text).replace("\n", "\\n")


class Printable(io.StringIO):
    """Writes through to a stream, unless that is closed."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self.stream = stream

    def write(self, text: str) -> int:
        if self.stream:
            encoding = self.stream.encoding or "utf-8"
            # With no true minus sign, a modifier must still show which way it goes.
            shown = inert(text if "−".encode(encoding, "ignore") else text.replace("−", "-"))
            self._pass_on(self.stream, shown.encode(encoding, "backslashreplace").decode(encoding))
        return len(text)

    def _pass_on(self, stream: TextIO, text: str) -> None:
        try:
            stream.write(text)
            stream.flush()
        except OSError:
            # Python would try what is left again as it exits, and complain.
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            raise


@contextmanager
def safe_streams() -> Iterator[None]:
    try:
        with redirect_stdout(Printable(sys.stdout)), redirect_stderr(Printable(sys.stderr)):
            yield
    except SystemExit as stop:
        raise SystemExit(inert(stop.code) if isinstance(stop.code, str) else stop.code) from None
