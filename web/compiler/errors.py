"""Why a build stops."""

import ast


class Unsupported(Exception):
    """The code uses something that the browser's Python lacks."""

    def __init__(self, file: str, node: ast.AST, what: str) -> None:
        line = getattr(node, "lineno", 0)
        super().__init__(f"{file}:{line}: the browser's Python has no {what}")
