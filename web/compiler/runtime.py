"""Checks stripped code against what the browser's Python has. fetch.py asks the runtime itself."""

import ast
import builtins
import inspect
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from web.compiler.errors import Unsupported

HAS = json.loads((Path(__file__).parent / "vendor/micropython.json").read_bytes())
MODULES: dict[str, set[str]] = {name: set(names) for name, names in HAS["modules"].items()}
METHODS: set[str] = {name for names in HAS["methods"].values() for name in names}
# The runtime's own functions take no keywords but these, and `dict`, `format` and `update` any.
KEYWORDS = {
    "dump": {"separators"},
    "dumps": {"separators"},
    "enumerate": {"start"},
    "max": {"key", "default"},
    "min": {"key", "default"},
    "print": {"sep", "end", "file"},
    "sort": {"key", "reverse"},
    "sorted": {"key", "reverse"},
}


def check_code(file: str, tree: ast.Module, model_methods: set[str]) -> None:
    nodes = list(ast.walk(tree))
    bound = {name for node in nodes for name in bound_by(node)} | {"__name__"}
    imports = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules = {one.asname or one.name: one.name for one in imports if one.name in MODULES}
    for node in nodes:
        lacking = _lacking(node, bound, modules, model_methods)
        if lacking:
            raise Unsupported(file, node, lacking)


def check_slices(file: str, typed: ast.Module) -> None:
    """Only a list can be sliced with a step, so the types must show that it is one."""
    nodes = list(ast.walk(typed))
    declared = [(one.arg, one.annotation) for one in nodes if isinstance(one, ast.arg)]
    assignments = [one for one in nodes if isinstance(one, ast.AnnAssign)]
    declared += [(ast.unparse(one.target), one.annotation) for one in assignments]
    lists = {name for name, kind in declared if kind and ast.unparse(kind).startswith("list[")}
    for node in nodes:
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            sliced = ast.unparse(node.value)
            if node.slice.step and sliced not in lists and not sliced.startswith("list("):
                raise Unsupported(file, node, "slices with a step, but of a `name: list[...]`")


def bound_by(node: ast.AST) -> list[str]:
    match node:
        case ast.alias(name, alias):
            return [alias or name.split(".")[0]]
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
            return [name]
        case ast.ExceptHandler(name=str(name)) | ast.Name(name, ast.Store()):
            return [name]
    return []


def _lacking(node: ast.AST, bound: set[str], modules: dict[str, str], on_models: set[str]) -> str:
    match node:
        case ast.Name(name) if name not in bound and name not in MODULES["builtins"]:
            return f"{name} at run time"
        case ast.Attribute(ast.Name(owner), name) if owner in modules:
            return "" if name in MODULES[modules[owner]] else f"{owner}.{name}"
        case ast.Attribute(attr=name) if name.startswith("model_"):
            return "" if name in on_models else name
        case ast.Call(ast.Name("isinstance"), [_, ast.BinOp()]):
            return "unions of types; give a tuple"
        case ast.Call(ast.Attribute(ast.Name("self"))):
            return ""
        case ast.Call(ast.Name(name), keywords=given) if name not in bound and name != "dict":
            return _keywords_lacking(name, [one.arg for one in given])
        case ast.Call(ast.Attribute(ast.Name(owner), name), keywords=given) if owner in modules:
            return _keywords_lacking(name, [one.arg for one in given])
        case ast.Call(ast.Attribute(attr="model_dump" | "model_validate"), keywords=[_, *_]):
            return "options for that method"
        case ast.Call(ast.Attribute(attr=name), keywords=given) if name in _cpython_methods():
            if name not in METHODS:
                return f"method {name} (if this one is your own, give it another name)"
            theirs = [one.arg for one in given if one.arg in _cpython_methods()[name]]
            return _keywords_lacking(name, theirs)
    return ""


def _keywords_lacking(function: str, given: Iterable[str | None]) -> str:
    lacking = [name for name in given if name and name not in KEYWORDS.get(function, ())]
    return f"{function}({lacking[0]}=)" if lacking else ""


@cache
def _cpython_methods() -> dict[str, set[str]]:
    """The names of each built-in method's parameters."""
    found: dict[str, set[str]] = {}
    for kind in HAS["methods"]:
        for name, method in inspect.getmembers(getattr(builtins, kind), callable):
            if not name.startswith("_"):
                found.setdefault(name, set()).update(_keyword_parameters(method))
    return found


def _keyword_parameters(method: object) -> list[str]:
    text = getattr(method, "__text_signature__", None) or ""
    return [part.split("=")[0].strip(" ()") for part in text.rpartition("/")[2].split(",")]
