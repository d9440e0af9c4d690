import json
import zipfile
from io import BytesIO

import pytest

from web import build as web
from web.compiler import bundle
from web.hosts.tabletop import build

ADDRESS = "https://example.test/games/"


def manifest_in(zipped):
    with zipfile.ZipFile(BytesIO(zipped)) as archive:
        return json.loads(archive.read("pointman/module.json"))


def test_the_zip_is_a_whole_module_with_the_same_bytes_each_time(packs):
    ruled = packs[0].but(rulings=packs[0].rulings.but(pellet_damage="share"))
    made = build.files(web.edition([ruled], ""))
    assert made == build.files(web.edition([ruled], ""))
    assert not [name for name in made if name.startswith("site/foundry")]
    manifest = manifest_in(made["foundry/pointman.zip"])
    with zipfile.ZipFile(BytesIO(made["foundry/pointman.zip"])) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        named = [*manifest["esmodules"], *manifest["styles"], manifest["license"]]
        assert {f"pointman/{name}" for name in named} <= set(archive.namelist())
        assert b"MicroPython" in archive.read("pointman/NOTICES.txt")
    defaults = {one["key"]: one["default"] for one in manifest["flags"]["pointman"]["settings"]}
    assert (defaults["shotgun-pellet_damage"], defaults["zone-reroll"]) == ("share", "stands")


def test_a_site_has_the_module_to_install_by_address_and_each_is_newer_than_the_last(packs):
    versions = []
    for minute in ("202701041759", "202701041800"):
        made = build.files(web.edition(packs, ADDRESS)._replace(published=minute))
        manifest = json.loads(made["site/foundry/module.json"])
        assert manifest["manifest"] == f"{ADDRESS}foundry/module.json"
        assert manifest_in(made[manifest["download"].replace(ADDRESS, "site/")]) == manifest
        versions.append([int(part) for part in manifest["version"].split(".")])
    assert versions[0] < versions[1]


@pytest.mark.parametrize("address", ["", ADDRESS])
def test_the_extensions_manifest_points_at_its_files(packs, address):
    made = build.files(web.edition(packs, address))
    manifest = json.loads(made["site/owlbear/manifest.json"])
    for path in (manifest["icon"], manifest["action"]["popover"], manifest["background_url"]):
        assert path.startswith(address or "/owlbear/")
        assert "site/" + path.removeprefix(address or "/") in made
    assert b"== immer ==" in made["site/owlbear/NOTICES.txt"]


def test_the_plain_widget_carries_none_of_it():
    assert not [name for part in bundle() for name in part if "tabletop" in name]
