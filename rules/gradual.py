"""Work that may be slow is a generator. Each `yield` is a place where a page may take a pause."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Gradual: TypeAlias = Generator[None, None, Result]


def finish(work: Gradual[Result]) -> Result:
    """Its result, with no pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result
