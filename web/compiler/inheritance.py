"""MicroPython looks through a class's bases depth first, so it can find another method than CPython."""

from collections.abc import Iterable, Iterator
from types import FunctionType

METHODS = (FunctionType, property, classmethod, staticmethod)


def found_differently(kind: type) -> Iterator[str]:
    """The methods, and calls through `super()`, that the two would not agree on."""
    order = [one for one in kind.__mro__ if not one.__module__.startswith("pydantic")]
    for at, owner in enumerate(order):
        for name, method in vars(owner).items():
            if not isinstance(method, METHODS):
                continue
            if _first_with(name, order) is not _first_with(name, _depth_first([kind], order)):
                yield name
            elif isinstance(method, FunctionType) and "super" in method.__code__.co_names:
                bases = _depth_first(owner.__bases__, order)
                if _first_with(name, order[at + 1 :]) is not _first_with(name, bases):
                    yield f"super().{name}"


def _depth_first(kinds: Iterable[type], known: list[type]) -> Iterator[type]:
    for kind in kinds:
        if kind in known:
            yield kind
            yield from _depth_first(kind.__bases__, known)


def _first_with(name: str, kinds: Iterable[type]) -> type | None:
    """Types are stripped, and `object` has no methods to get in the way."""
    ours = (one for one in kinds if one.__module__ not in ("builtins", "typing", "abc"))
    return next((one for one in ours if name in vars(one)), None)
