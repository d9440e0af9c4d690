"""Writes a build's folder, and replaces only what Pointman wrote there."""

import hashlib
import re
from pathlib import Path

from rules.errors import refusal
from rules.words import listed
from web.build import write
from web.edition import Files

# A line for each file of the last build: its SHA-256, then its path.
RECORD = ".pointman-files"
# The first release kept no record. This is what it wrote.
FIRST_RELEASE = re.compile(
    r"pointman\.html|foundry/pointman\.zip|mediawiki/(Gadget|Template).*"
    r"|(site/)?(roll20\.html|print/index\.html)"
    r"|site/(NOTICES\.txt|_headers|api\.schema\.json|embed\.(html|js)|micropython\.(js|wasm)"
    r"|(pointman|widget)\.json|pyscript\.js|wikis\.html|(owlbear|schema|workshop)/.*)"
)
MOST_NAMED = 5


def replace_build(out: Path, files: Files) -> None:
    """Nothing is written unless all of it can be."""
    if out.exists() and not out.is_dir():
        raise refusal("not-a-folder", f"{out} is a file, not a folder.")
    before = _recorded(out)
    now = {_line(name, content) for name, content in files.items()}
    known = before | now
    in_the_way = sorted({str(path) for name in files for path in _in_the_way(out, name, known)})
    if in_the_way:
        named = in_the_way[:MOST_NAMED]
        if len(in_the_way) > MOST_NAMED:
            named.append(f"{len(in_the_way) - MOST_NAMED} more")
        raise refusal(
            "in-the-way",
            f"Nothing was built, since it would replace {listed(named)}, which Pointman did not "
            "write. Move that away, or choose another folder with --out.",
        )
    # Both builds are on record until this one is whole, so that a stopped one can be run again.
    write(out, {RECORD: "\n".join(sorted(known)).encode()})
    write(out, files)
    for line in before - now:
        _remove_if_unused(out, line, files)
    write(out, {RECORD: "\n".join(sorted(now)).encode()})


def _line(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"


def _recorded(out: Path) -> set[str]:
    if (out / RECORD).exists():
        return set((out / RECORD).read_text("utf-8", "replace").splitlines())
    if not _is_first_release_page(out / "pointman.html"):
        return set()
    paths = {path.relative_to(out).as_posix(): path for path in out.rglob("*") if path.is_file()}
    names = [name for name in paths if FIRST_RELEASE.fullmatch(name)]
    if _is_first_release_page(out / "site/index.html"):
        names.append("site/index.html")
    return {_line(name, paths[name].read_bytes()) for name in names}


def _is_first_release_page(path: Path) -> bool:
    return path.is_file() and b'id="pointman-payload"' in path.read_bytes()


def _in_the_way(out: Path, name: str, known: set[str]) -> list[Path]:
    path = out / name
    if not path.exists():
        return [out / folder for folder in Path(name).parents if (out / folder).is_file()]
    if path.is_dir():
        return [path]
    content = path.read_bytes()
    # `pointman print` writes into a build's folder too.
    printed = name.endswith(".pdf") and b"/Creator (Pointman)" in content
    return [] if printed or _line(name, content) in known else [path]


def _remove_if_unused(out: Path, line: str, files: Files) -> None:
    name = line.partition("  ")[2]
    path = out / name
    is_inside = path.is_file() and path.resolve().is_relative_to(out.resolve())
    if name not in files and is_inside and _line(name, path.read_bytes()) == line:
        path.unlink()
