"""Turns the widget, and as much of `rules` as it reaches, into files that MicroPython can run.

Before compiling, it only takes away: types, docstrings and the models' field lines. Each model's
JSON Schema goes along instead, for the stand-in for pydantic to read.
"""

import ast
import gzip
import json
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

from rules.builtin import builtin_data, game_ids, icon_paths, scene_data
from rules.games import every_game
from web.compiler.errors import Unsupported
from web.compiler.modules import Module
from web.compiler.runtime import MODULES, bound_by, check_code
from web.edition import Files
from web.ui.icons import usual_icons

ROOT = Path(__file__).parents[2]
# What the browser gets in place of each of these, or of a disk.
STANDINS = {
    "functools": "web/compiler/standins/functools.py",
    "library": "web/compiler/standins/library.py",
    "pydantic": "web/compiler/standins/pydantic.py",
    "rules.builtin": "web/compiler/standins/builtin.py",
    "secrets": "web/compiler/standins/secrets.py",
}
# The runtime has a module of this name, which PyScript needs.
RENAMED = {"functools": "standin_functools"}
# CPython can't import these, and they declare no model.
BROWSER_ONLY = {"web.widget.boot", *STANDINS}
# The loader supplies it: see web/js/runtime.js.
FROM_LOADER = {"browser": {"games", "pack_text", "packs_are_checked", "random_hex"}}
SHIPPED = ("rules", "web")
ANY_GAMES_ROLLER = "web.widget.rollers.any_game"
# Methods of rules.games.Game and web.widget.widget.Screens.
CALLED_AT_ONCE = ("pack_model", "pack_format", "attacks", "roller")

Walk: TypeAlias = Callable[[Module], Iterator[ast.AST]]


@cache
def bundle(*extra: str) -> tuple[Files, Files]:
    """The browser's Python, with any extra folders: what the first shot needs, and the rest."""
    paths = [path for one in ("web/widget", *extra) for path in (ROOT / one).rglob("*.py")]
    paths = [path.relative_to(ROOT).with_suffix("") for path in paths]
    roots = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    games = [f"rules.{game}" for game in game_ids()]
    everything = reached_from(roots + games, _all_of)
    game = every_game()[0].id
    screens = f"web.widget.{game}" if f"web.widget.{game}" in everything else ANY_GAMES_ROLLER
    first = reached_from(["web.widget.boot", screens, *games], _first_shot_in(game))
    rest = _files([name for name in everything if name not in first])
    icons = {name: icon_paths()[name] for name in sorted(icon_paths().keys() - usual_icons())}
    data: dict[str, object] = {"icons": icons}
    for name in [one.id for one in every_game() if one.has_fights]:
        data |= {f"scenes/{name}": scene_data(name), f"unchanged/{name}": builtin_data(name)}
    for name, value in data.items():
        rest[f"{name}.json"] = json.dumps(value, ensure_ascii=False).encode()
    return _files(first), rest


def _files(names: list[str]) -> Files:
    schemas = {path: one for name in names for path, one in _module(name).schemas.items()}
    return dict(map(_compiled, names)) | schemas


def archive(files: Files) -> bytes:
    """Gzipped: a line of JSON with each file's start and size by its path, then their contents.

    A package's folder is listed too.
    """
    starts = accumulate(map(len, files.values()), initial=0)
    index = {f"/{path}": [at, len(files[path])] for path, at in zip(files, starts)}
    index |= {path.removesuffix("/__init__.mpy"): [] for path in index if "/__init__." in path}
    line = json.dumps(index, separators=(",", ":")).encode()
    return gzip.compress(b"".join([line, b"\n", *files.values()]), mtime=0)


def reached_from(roots: list[str], walk: Walk) -> list[str]:
    """These modules, and all that they import once their types are stripped."""
    found, waiting = set(), list(roots)
    while waiting:
        name = waiting.pop()
        if name and name not in found:
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            # A host's code is only in that host's copy, which has it among its roots.
            imports = imports_of(_module(name), walk)
            waiting += [one for one in imports if not one.startswith("web.hosts")]
    return sorted(found)


def _first_shot_in(game: str) -> Walk:
    """An import in a function waits for its call. Those of the game's own modules don't."""
    others = [f"rules/{one}/__init__.py" for one in game_ids() if one != game]

    def walk(module: Module) -> Iterator[ast.AST]:
        is_games = f"/{game}/" in module.file and not module.file.endswith("__init__.py")
        at_once = () if module.file in others else CALLED_AT_ONCE
        waiting: list[ast.AST] = [module.tree]
        while waiting:
            yield (node := waiting.pop())
            if is_games or not isinstance(node, ast.FunctionDef) or node.name in at_once:
                waiting += ast.iter_child_nodes(node)

    return walk


def _all_of(module: Module) -> Iterator[ast.AST]:
    return ast.walk(module.tree)


def imports_of(module: Module, walk: Walk = _all_of) -> Iterator[str]:
    """Those of ours. Any other that the browser lacks is refused."""
    yield from module.needs
    for node in walk(module):
        if isinstance(node, ast.Import):
            for alias in node.names:
                if _path(alias.name):
                    yield alias.name
                elif alias.name not in MODULES:
                    raise Unsupported(module.file, node, f"module {alias.name}")
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield _source_of(module, node, alias.name)


def _source_of(module: Module, node: ast.ImportFrom, name: str) -> str:
    """The module of ours that an imported name needs, if any."""
    source = node.module or ""
    if _path(f"{source}.{name}"):
        return f"{source}.{name}"
    has = _module(source).defines if _path(source) else (MODULES | FROM_LOADER).get(source, set())
    if name not in has:
        raise Unsupported(module.file, node, f"{source}.{name}")
    return source if _path(source) else ""


@cache
def _path(name: str) -> Path | None:
    """Where one of our modules is."""
    if name in STANDINS:
        return ROOT / STANDINS[name]
    base = ROOT.joinpath(*name.split("."))
    # Some disks can't tell `Gun` from `gun.py`.
    if name.split(".")[0] not in SHIPPED or name != name.lower():
        return None
    return next(
        (one for one in (base / "__init__.py", base.with_suffix(".py")) if one.is_file()), None
    )


@cache
def _module(name: str) -> Module:
    path = _path(name)
    if path is None:
        raise ModuleNotFoundError(name)
    file = path.relative_to(ROOT).as_posix()
    names = {} if name in BROWSER_ONLY else vars(import_module(name))
    return Module(file, path.read_text("utf-8"), names)


@cache
def _compiled(name: str) -> tuple[str, bytes]:
    module = _module(name)
    ending = "/__init__.mpy" if module.file.endswith("__init__.py") else ".mpy"
    return RENAMED.get(name, name).replace(".", "/") + ending, compile_module(module)


def compile_module(module: Module) -> bytes:
    """Its bytecode, or Unsupported."""
    standin = ast.walk(_module("pydantic").tree)
    check_code(module.file, module.tree, {one for node in standin for one in bound_by(node)})
    return module.bytecode(RENAMED)
