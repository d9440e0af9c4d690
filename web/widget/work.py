"""Slow work, done in slices so that the page goes on answering."""

from collections.abc import Callable
from typing import Generic

from rules.gradual import Gradual, Result

SLICE_MS = 20


class Work(Generic[Result]):
    def __init__(self, steps: Gradual[Result]) -> None:
        self.steps: Gradual[Result] | None = steps
        self.result: Result | None = None

    def go_on(self, clock: Callable[[], float], end: float = 0) -> bool:
        """Take one slice. The answer is whether the work is done."""
        end = end or clock() + SLICE_MS
        try:
            while self.steps and clock() < end:
                next(self.steps)
        except StopIteration as done:
            self.steps, self.result = None, done.value
        return self.steps is None
