"""Each file in release1 has beside it the pack that the first release made of it."""

import json
from pathlib import Path

import pytest

import rules
from rules.builtin import builtin_pack
from rules.custom import Homebrew, load
from rules.custom.changes import pack_file
from rules.dice import Seeded
from rules.fight import act
from rules.fight.scenes import scene
from rules.games import read_pack

FOLDER = Path(__file__).with_name("release1")
MADE = {path.stem for path in FOLDER.glob("*.json")}
FILES = sorted(path for path in FOLDER.iterdir() if path.suffix != ".json" and path.stem in MADE)


def as_played(pack):
    """A shotgun that doesn't say holds the usual shells. Pictures may have been redrawn."""
    data = pack.model_dump()
    for weapon, dumped in zip(pack.weapons, data["weapons"]):
        dumped |= {"icon": "", "capacity": weapon.holds()} if "capacity" in dumped else {"icon": ""}
    return data | {"weapons": {weapon["id"]: weapon for weapon in data["weapons"]}}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_file_gives_the_pack_that_it_gave_then(path, lay):
    then = read_pack(json.loads(path.with_suffix(".json").read_bytes()))
    packs, (source,) = load([path])
    now = packs[source.game]
    assert as_played(now) == as_played(then)
    assert lay(pack_file(Homebrew.of(now))) == now
    fight = scene(now, "empty")
    for foe in now.foes:
        fight, _ = act(fight, {"do": "add", "kind": "foe", "stock": foe.id}, Seeded(1))
    assert len(fight.people) == len(now.foes)


def test_a_shotgun_named_as_a_later_weapon_is_still_fired_by_that_name():
    pack = load([FOLDER / "names-shotgun.toml"])[0]["shotgun"]
    shot = {"game": "shotgun", "weapon": "rifle", "yards": 8, "skill": "3d8", "seed": 1}
    reply = rules.roll(shot, pack)
    assert reply["target"]["pellets"] + reply["scenery_pellets"] == 9


def test_a_copy_of_that_releases_own_pack_still_opens():
    pack = load([FOLDER / "whole-shotgun.toml"])[0]["shotgun"]
    assert [gun.pellets for gun in pack.shotguns()] == [12, 10, 8]
    assert pack.but(weapons=[]) == builtin_pack("shotgun").but(weapons=[])
