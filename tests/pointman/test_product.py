"""The README's commands, the manual's links, and Pointman as it is installed."""

import re
import shlex
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from pointman.cli import main

ROOT = Path(__file__).parents[2]
SHOT = ["roll", "shotgun", "--weapon", "12-gauge", "--yards", "60", "--skill", "3d8"]


def test_the_readmes_commands_run(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"(?m)^pointman (.*)", (ROOT / "README.md").read_text("utf-8"))
    assert commands
    for command in commands:
        main(shlex.split(command))
        assert capsys.readouterr().out


def test_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_every_link_on_the_print_page_is_a_pdf(dist):
    links = re.findall(
        r'<a href="([^"]+\.pdf)"', (dist / "site/print/index.html").read_text("utf-8")
    )
    assert sorted(links) == sorted(path.name for path in dist.glob("print/*.pdf")) != []
    assert all((dist / "site/print" / link).read_bytes().startswith(b"%PDF") for link in links)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_a_wheel_from_the_git_address_works_with_no_checkout_and_no_npm(tmp_path, dist):
    def run(*command, **options):
        return subprocess.run(
            command, cwd=tmp_path, check=True, capture_output=True, text=True, **options
        ).stdout

    builder = venv.EnvBuilder(with_pip=False)
    builder.create(tmp_path / "env")
    scripts = Path(builder.ensure_directories(tmp_path / "env").bin_path)
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", f"git+{ROOT.as_uri()}")
    [wheel] = tmp_path.glob("pointman-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.split("/")[0] for name in archive.namelist() if "dist-info" not in name}
        assert not any("node_modules" in name for name in archive.namelist())
    assert tops == {"pointman", "printables", "rules", "web"}

    run(*pip, "--python", scripts.parent, "install", "--no-compile", wheel)
    alone = {"PATH": str(scripts)}
    assert "Out of range" in run(scripts / "pointman", *SHOT, env=alone)
    assert "pointman.html" in run(scripts / "pointman", "build", env=alone)
    made = [{path.relative_to(out) for path in out.rglob("*")} for out in (tmp_path / "dist", dist)]
    assert made[0] <= made[1]
    assert {
        Path("pointman.html"),
        Path("foundry/pointman.zip"),
        Path("site/workshop/index.html"),
    } <= made[0]
