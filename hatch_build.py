"""Fills the `vendor` folders before a wheel is built."""

import sys
from importlib import import_module
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Vendoring(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "wheel":
            sys.path.insert(0, self.root)
            import_module("vendoring").refresh()
