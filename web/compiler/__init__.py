"""Turns `rules` and the widget into files that MicroPython can run.

Before compiling, it only takes away: annotations, docstrings and the models' field lines. Each
model's JSON Schema goes along instead, for the stand-in for pydantic to read.
"""

import ast
import json
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross
from pydantic import BaseModel

from rules.model import Json
from web.compiler.limits import check_code, check_model
from web.compiler.strip import strip

ROOT = Path(__file__).parents[2]
STANDINS = {
    "functools": "functools",
    "pydantic": "pydantic",
    "rules.builtin": "builtin",
    "secrets": "secrets",
}
# Only the command line, the build and the printer use these.
LEFT_OUT = re.compile(r"rules/(custom/.*|builtin.py|fetch.py|icons.py|palette.py|\w+/sheet.py)")


@cache
def bundle(*extra: str) -> bytes:
    """The browser's Python, with any extra folders, as JSON: each file's content by its path.

    Content is one character a byte, which compresses far better than base64.
    """
    packed = [_packed(name, text.encode()) for name, text in _sources(extra).items()]
    files = {name: content.decode("latin-1") for name, content in packed}
    return json.dumps(files, separators=(",", ":"), ensure_ascii=False).encode()


@cache
def _packed(name: str, content: bytes) -> tuple[str, bytes]:
    """A module as bytecode, which starts sooner than source. Other files are left as they are."""
    if not name.endswith(".py"):
        return name, content
    with TemporaryDirectory() as folder:
        source = Path(folder) / "module.py"
        source.write_bytes(content)
        if mpy_cross.run("-O3", "-s", name, str(source)).wait():
            raise SystemExit(f"{name}: MicroPython can't compile this")
        return name.removesuffix("py") + "mpy", source.with_suffix(".mpy").read_bytes()


def _sources(extra: tuple[str, ...]) -> dict[str, str]:
    folders = ["rules", "web/ui", "web/widget", *extra]
    files = {f"{Path(folder).parent.as_posix()}/__init__.py": "" for folder in folders[1:]}
    files["standins/__init__.py"] = ""
    for name in STANDINS.values():
        source = (Path(__file__).parent / f"standins/{name}.py").read_text("utf-8")
        files[f"standins/{name}.py"] = _text(strip(ast.parse(source), {}))
    for path in sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        name = path.relative_to(ROOT).as_posix()
        if not LEFT_OUT.fullmatch(name):
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            # The one module that only MicroPython can import declares no model.
            namespace = {} if module == "web.widget.boot" else vars(import_module(module))
            compile_module(name, path.read_text("utf-8"), namespace, files)
    return files


def compile_module(name: str, source: str, namespace: Json, files: dict[str, str]) -> None:
    """Add a module and its models' shapes to `files`, or raise Unsupported."""
    tree, fields = ast.parse(source), {}
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and issubclass(model := namespace[node.name], BaseModel):
            shape = model.model_json_schema()
            shape.pop("$defs", None)
            check_model(name, node, model, shape, taken=f"shapes/{node.name}.json" in files)
            for key, field in model.model_fields.items():
                # Forms show the fields that were given a title, so made-up ones are dropped.
                shape["properties"][key].pop("title", None)
                shape["properties"][key] |= {"title": field.title} if field.title else {}
            fields[node.name] = tuple(model.model_fields)
            shape |= {"module": model.__module__, "description": ""}
            files[f"shapes/{node.name}.json"] = json.dumps(
                shape, separators=(",", ":"), ensure_ascii=False
            )
    tree = strip(tree, fields)
    check_code(name, tree, set(namespace))
    files[name] = _text(tree)


def _text(tree: ast.Module) -> str:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in STANDINS:
            node.module = f"standins.{STANDINS[node.module]}"
    return ast.unparse(ast.fix_missing_locations(tree))
