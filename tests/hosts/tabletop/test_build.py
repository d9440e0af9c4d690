import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests import building
from web.compiler import bundle
from web.hosts.tabletop import build

TESTS = Path(__file__).parents[2]


def test_the_zip_is_a_whole_module_with_the_same_bytes_each_time(tmp_path, packs):
    ruled = packs[0].but(rulings=packs[0].rulings.but(pellet_damage="share"))
    paths = [tmp_path / name / "foundry/pointman.zip" for name in "ab"]
    for path in paths:
        building.write(path.parents[1], build, packs=[ruled])
    assert paths[0].read_bytes() == paths[1].read_bytes()
    with zipfile.ZipFile(paths[0]) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        manifest = json.loads(archive.read("pointman/module.json"))
        named = [*manifest["esmodules"], *manifest["styles"], manifest["license"]]
        assert {f"pointman/{name}" for name in named} <= set(archive.namelist())
        assert b"MicroPython" in archive.read("pointman/NOTICES.txt")
    defaults = {one["key"]: one["default"] for one in manifest["flags"]["pointman"]["settings"]}
    assert (defaults["pellet_damage"], defaults["reroll"]) == ("share", "stands")


@pytest.mark.parametrize("address", ["", "https://example.test/games/"])
def test_the_extensions_manifest_points_at_its_files(tmp_path, packs, address):
    building.write(tmp_path, build, packs=packs, address=address)
    manifest = json.loads((tmp_path / "site/owlbear/manifest.json").read_text())
    for path in (manifest["icon"], manifest["action"]["popover"], manifest["background_url"]):
        assert path.startswith(address or "/owlbear/")
        assert (tmp_path / "site" / path.removeprefix(address or "/")).is_file()
    assert "== immer ==" in (tmp_path / "site/owlbear/NOTICES.txt").read_text("utf-8")


def test_the_plain_widget_carries_none_of_it(tmp_path, packs):
    building.write(tmp_path, build, packs=packs)
    assert not [name for name in json.loads(bundle()) if "tabletop" in name]


def test_the_adapters_fit_their_hosts_types():
    tsc = shutil.which("tsc", path=TESTS / "node_modules/.bin")
    assert tsc, "Run `python3 build.py test`, which installs TypeScript."
    checked = subprocess.run([tsc, "-p", TESTS], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
