"""What the first release rolled and stored is rolled and read alike."""

import hashlib
import json
from pathlib import Path
from random import Random

import pytest

import rules
from rules.builtin import builtin_pack
from rules.dice import Typed
from rules.fight import act, read_fight
from rules.fight.actions import fights_of
from rules.games import read_pack
from tests.rules.generated import shotgun_request, zone_request
from tests.rules.table import pick, piece, rolls

SAVES = Path(__file__).parent / "saves"
NEW_KEYS = ("hits", "summary", "rows", "headline", "lines")


def as_at_first(data):
    if isinstance(data, dict):
        return {key: as_at_first(data[key]) for key in data if key not in NEW_KEYS}
    return [as_at_first(item) for item in data] if isinstance(data, list) else data


def digest(make):
    results = [rules.roll(make(Random(seed)) | {"seed": seed}) for seed in range(500)]
    dice = [roll["dice"] for one in results for line in one["lines"] for roll in line["rolls"]]
    text = json.dumps([as_at_first(results), dice], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("make", "at_first"),
    [(shotgun_request, "7adbba8386a5a512"), (zone_request, "e7379b11a200d199")],
)
def test_a_seed_gives_the_results_that_it_always_did(make, at_first):
    assert digest(make) == at_first


def stored(game):
    return json.loads((SAVES / f"{game}-1.json").read_bytes())["fight"]


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_a_pack_keeps_all_that_it_had_and_gains_what_is_new(game):
    old = stored(game)["pack"]
    pack, new = read_pack(old).model_dump(), builtin_pack(game)
    for was, now in zip(old["weapons"], pack["weapons"]):
        assert now | was == now
    assert pack["rulings"] | old["rulings"] == pack["rulings"]
    assert [one["id"] for one in pack["weapons"]] == [one.id for one in new.weapons]
    assert pack["foes"] == new.model_dump()["foes"]


def test_a_referees_own_rifle_is_not_replaced_by_the_new_one():
    old = stored("shotgun")["pack"]
    old["weapons"].append({"id": "rifle", "name": "Rifle", "pellets": 1, "die": 10})
    assert pick(read_pack(old).find_weapon("rifle"), "kind", "die") == ("shotgun", 10)


def test_other_attacks_become_weapons_with_their_names_dice_and_target_numbers():
    claws = {"name": "Sabre", "skill": "3d6", "target": 7, "damage": "2d8"}
    people = [
        piece("ann", weapon="12-gauge", shells=3, load="bb", attacks=[claws]),
        piece("foe", 20, undead=True),
    ]
    fight = read_fight(stored("shotgun") | {"people": people, "things": []})
    sabre, gun = fight.people[0].weapons
    assert (sabre.own.name, gun.load, fight.people[0].shells) == ("Sabre", "bb", 3)
    swing = {"do": "fire", "shooter": "ann", "target": "foe", "attack": 0}
    assert act(fight, swing, Typed([5, 5, 5]))[1]["headline"] == "Ann at Foe: Miss."
    assert rolls(act(fight, swing, Typed([6, 1, 2, 2, 7, 1, 1]))[1]) == ["3d6", "1d20", "2d8"]


def test_a_tokens_implied_gun_is_still_the_middle_one_of_its_pack():
    old = stored("shotgun")["pack"]
    old["weapons"].append({"id": "16-gauge", "name": "16-gauge", "pellets": 9, "die": 6})
    implied = fights_of("shotgun").implied_at_first(read_pack(old))
    assert implied == {"weapon": "20-gauge", "shells": 5}


def test_a_saved_hit_can_still_be_chipped():
    hit = {
        "before": {"wind": 9},
        "was_stunned": False,
        "track": "guts",
        "wounds": 2,
        "wind_dice": [3, 4],
        "vigor": 7,
    }
    ann = piece("ann", wounds={"guts": 2}, wind=2, stunned=True, last_hit=hit)
    fight = read_fight(stored("shotgun") | {"people": [ann]})
    after = act(fight, {"do": "chip", "id": "ann"}, Typed([]))[0].people[0]
    assert (after.wounds.guts, after.wind, after.stunned) == (1, 6, False)


@pytest.mark.parametrize("game", ["shotgun", "zone"])
def test_a_newer_fight_or_pack_is_refused_as_newer(game):
    for fight in (
        stored(game) | {"version": 3},
        stored(game) | {"pack": stored(game)["pack"] | {"version": 3}},
    ):
        with pytest.raises(rules.RuleError) as caught:
            read_fight(fight)
        assert caught.value.id == "newer"
