"""Set up this checkout, then build (the default), bundle, lint, test or benchmark it.

Any other arguments go to the pointman command.
"""

import os
import shutil
import signal
import subprocess
import sys
import venv
from importlib.metadata import distributions
from pathlib import Path

import vendoring

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def run(*command: str, cwd: Path | None = ROOT) -> None:
    code = subprocess.call(command, cwd=cwd)
    if code:
        sys.exit(code)


def install_python_packages(tools: bool) -> None:
    """Unless the virtual environment has the pinned ones already."""
    import tomllib  # Only after the check on Python's version.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = {f"pointman=={project['version']}", *project["dependencies"]}
    if tools:
        pins.update(project["optional-dependencies"]["test"])
    folders = [*VENV.glob("lib/*/site-packages"), VENV / "Lib/site-packages"]
    installed = distributions(path=[str(folder) for folder in folders])
    if pins <= {f"{one.name.lower().replace('_', '-')}=={one.version}" for one in installed}:
        return
    print("Setting Pointman up. This takes a minute or two, once.", file=sys.stderr, flush=True)
    if not Path(PYTHON).exists():
        venv.create(VENV, with_pip=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(*install, "--editable", ".[test]" if tools else ".")


def set_up(task: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Pointman needs Python 3.11 or later.")
    tools = task in ("lint", "test", "bench")
    install_python_packages(tools)
    if task not in ("roll", "odds"):
        run(PYTHON, "-c", "import vendoring; vendoring.refresh()")
    if tools:
        vendoring.install(ROOT / "tests")


def lint() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check", "--quiet")
    run(PYTHON, "-m", "mypy")
    tools = ROOT / "tests/node_modules/.bin"
    run(shutil.which("biome", path=tools) or "biome", "check", "--error-on-warnings")
    for project in sorted(ROOT.glob("tests/tsconfig*.json")):
        run(shutil.which("tsc", path=tools) or "tsc", "--project", str(project))


def main(arguments: list[str]) -> None:
    task, *rest = arguments or ["build"]
    set_up(task)
    if task in ("test", "bench") and not shutil.which("chromium"):
        run(PYTHON, "-m", "playwright", "install", "chromium")
    if task == "lint":
        lint()
    elif task == "test":
        lint()
        run(PYTHON, "-m", "pytest", "-q", "-n", "auto", "--dist", "loadfile", *rest)
    elif task == "bench":
        run(PYTHON, "-m", "tests.bench", *rest)
    elif task != "bundle":
        run(PYTHON, "-m", "pointman", task, *rest, cwd=None if arguments else ROOT)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it with no traceback.
    main(sys.argv[1:])
