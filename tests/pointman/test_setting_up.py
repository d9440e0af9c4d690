"""What `build.py` does again after a change, and what it leaves alone."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import vendoring

ROOT = Path(__file__).parents[2]
STEPS = """
def note(vendor, step):
    with (vendor.parents[1] / "steps").open("a") as file:
        file.write(step + " ")
def fetch(node_modules, vendor): note(vendor, "fetch")
def bundle(vendor): note(vendor, "bundle")
"""


def test_editing_a_script_only_bundles_it_again(tmp_path, monkeypatch):
    monkeypatch.setattr(vendoring, "ROOT", tmp_path)
    monkeypatch.setattr(vendoring, "STAMPS", tmp_path / ".stamps")
    (tmp_path / "web").mkdir()

    def steps_after(name, text):
        (tmp_path / name).write_text(text)
        (tmp_path / "steps").write_text("")
        vendoring.refresh()
        return (tmp_path / "steps").read_text().split()

    steps_after("package-lock.json", '{"packages": {}}')
    assert steps_after("web/fetch.py", STEPS) == ["fetch", "bundle"]
    assert steps_after("web/page.py", "") == []
    assert steps_after("web/page.js", "1") == ["bundle"]
    assert steps_after("package-lock.json", '{"packages": {"": {}}}') == ["fetch", "bundle"]


@pytest.mark.skipif(not (ROOT / ".venv").exists(), reason="build.py has not set this checkout up")
def test_a_roll_needs_no_npm(tmp_path):
    command = [
        sys.executable,
        ROOT / "build.py",
        "roll",
        "zone",
        "--weapon",
        "mp5",
        "--range",
        "far",
    ]
    nothing = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(command, cwd=ROOT, env=nothing, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "The target" in done.stdout
