"""The macros roll the engine's dice, and reach its totals from the same faces."""

import random
import re
from itertools import product

import pytest

import rules
from rules.builtin import builtin_pack
from rules.model import check
from rules.packs import with_rulings
from rules.shotgun.pack import ShotgunPack
from rules.shotgun.ranges import step_at, step_name
from rules.zone.situation import save_passes_on
from tests.hosts.roll20.chat import dice_of, faces, number, send
from web.hosts.roll20.build import macros

SHOTGUN_RULINGS = [
    {},
    {"pellet_damage": "share", "pellet_die": "d10", "birdshot_spread": True},
    {"stray_damage": "per_pellet", "armor_effect": "points", "range_penalty": False},
    {"pellet_damage": "per_pellet"},
]


def texts(pack):
    return {macro.name: macro.text for macro in macros(pack)}


def house_pack():
    data = builtin_pack("shotgun").model_dump()
    data["weapons"] = [{"id": "punt", "name": "Punt gun", "pellets": 3, "die": 12}]
    data["foes"] = []
    data["loads"].append({"id": "darts", "name": "Darts", "bonus_per_die": 1, "armor": 1})
    data["chokes"].append({"id": "tube", "name": "Tube", "to_hit": [-3, -1], "increment": 3})
    data["steps"][1]["yards"] = 7
    return check(ShotgunPack, data)


@pytest.fixture(params=[*SHOTGUN_RULINGS, None], ids=str)
def pack(request):
    if request.param is None:
        return house_pack()
    return with_rulings(builtin_pack("shotgun"), request.param)


def holds(label, yards):
    """Reads a label such as "over 10 to under 15 yd" as a player would."""
    over, near, under, far = re.match(r"(over )?(\d+)(?: to (under )?(\d+))? yd", label).groups()
    near, far = int(near), int(far or near)
    return (yards > near if over else yards >= near) and (yards < far if under else yards <= far)


def test_a_shot_matches_the_engine(pack):
    pick, made = random.Random(1).choice, texts(pack)
    ranges = send([(made[f"{pack.weapons[0].id}-shot"], {}, [])])[0]["asked"]["Range"]
    jobs, wanted = [], []
    for seed, yards in enumerate([0, 0, 0, 0.9, 10.01] + [half / 2 for half in range(101)]):
        gun, load = pick(pack.shotguns()), pick(pack.loads)
        choke = pick([one for one in pack.chokes if one.to_hit])
        skill, modifier = pick(["1d4", "3d8", "5d12"]), pick([-3, 0, 6])
        request = {"game": "shotgun", "weapon": gun.id, "load": load.id, "choke": choke.id}
        request |= {"yards": yards, "skill": skill, "modifier": modifier, "seed": seed}
        result = rules.roll(request, pack)
        [label] = [one for one in ranges if holds(one, yards)]
        answers = {"Range": label, "Load": load.name, "Choke": choke.name}
        answers |= {"Skill dice": skill, "Modifier": modifier}
        dice = dice_of(result, "the attack", "pellets", "where")
        jobs.append((made[f"{gun.id}-shot"], answers, faces(dice)))
        wanted.append((result, dice))
    hits = 0
    for reply, (result, dice) in zip(send(jobs), wanted):
        card = reply["card"]
        assert reply["rolled"][: len(dice)] == dice
        assert (number(card["Damage dice"]) == 0) == (result["lines"][0]["id"] == "range.beyond")
        if told := re.search(r"makes (-?\d+), against (\d+)", result["lines"][0]["text"]):
            assert (card["Attack"], card["Target number"]) == told.groups()
        if result["hit"]:
            hits += 1
            assert number(card["Pellets, on a hit"]) == result["target"]["pellets"]
    assert hits > 20


def test_damage_matches_the_engine(pack):
    pick, made = random.Random(2).choice, texts(pack)
    jobs, wanted = [], []
    for seed in range(70):
        gun, load, place = pick(pack.shotguns()), pick(pack.loads), pick(pack.locations)
        yards, levels, light = pick(range(0, 51, 5)), pick([0, 0, 1, 2, 3, 9]), pick([0, 2, 4])
        person = {"armor": levels, "light_armor": light, "location": place.id}
        request = {"game": "shotgun", "weapon": gun.id, "load": load.id, "yards": yards}
        request |= {"skill": "3d8", "seed": seed, "target": person, "bystanders": [person]}
        result = rules.roll(request, pack)
        for who, victim in (
            ("The target", result["target"]),
            ("A bystander", *result["bystanders"]),
        ):
            if victim["pellets"]:
                answers = {
                    "Range": step_name(pack, step_at(pack, yards)),
                    "Pellets that struck": str(victim["pellets"]),
                    "Who is struck": who,
                    "Location": place.name,
                    "Load": load.name,
                    "Armor levels with cover": str(levels),
                    "Light armor": str(light),
                }
                dice = dice_of(result, f"damage to {victim['name']}")
                jobs.append((made[f"{gun.id}-damage"], answers, faces(dice)))
                wanted.append((dice, victim["damage"]))
    assert len(jobs) > 70
    assert [(one["rolled"], number(one["card"]["Damage"])) for one in send(jobs)] == wanted


def arsenal(**ruled):
    data = builtin_pack("shotgun").model_dump()
    data["weapons"] += [
        {"id": "sniper", "name": "Sniper", "kind": "ranged", "damage": "2d10+3", "piercing": 2},
        {"id": "dart", "name": "Dart", "kind": "ranged", "damage": "1d4+2", "target": 9},
        {"id": "slap", "name": "Slap", "kind": "melee", "damage": "STR-2", "target": 3},
    ]
    pack = with_rulings(check(ShotgunPack, data), ruled)
    return pack, [one for one in pack.weapons if one.kind != "shotgun"]


@pytest.mark.parametrize("ruled", [{}, {"range_penalty": False}])
def test_a_bullet_a_burst_and_a_blow_match_the_engine(ruled):
    pack, weapons = arsenal(raises_move_location=False, **ruled)
    pick, made, jobs, wanted = random.Random(3).choice, texts(pack), [], []
    for seed, weapon in enumerate(weapons * 10):
        request = {"game": "shotgun", "weapon": weapon.id, "skill": "4d10", "seed": seed}
        request |= {"yards": pick([0, 9, 10, 45]), "modifier": pick([-2, 0, 9])}
        answers = {
            "Skill dice": "4d10",
            "Modifier": request["modifier"],
            "Full yards": request["yards"],
        }
        name = "shot"
        if weapon.kind == "melee":
            name, level, defense = "blow", pick([0, 3]), pick([0, 1])
            request |= {"yards": 0, "target": {"fightin": level, "defense": defense}}
            answers |= {"Their fightin' level": level, "Their weapon's defense": defense}
        elif weapon.automatic and pick([True, True, False]):
            name, answers["Bursts already fired"] = "burst", pick([0, 2])
            request |= {"burst": True, "earlier_bursts": answers["Bursts already fired"]}
        result = rules.roll(request, pack)
        dice = dice_of(result, "the attack", "where")
        jobs.append((made[f"{weapon.id}-{name}"], answers, faces(dice)))
        wanted.append((result, dice))
    places = {face: place.id for place in pack.locations for face in place.faces}
    for reply, (result, dice) in zip(send(jobs), wanted):
        card, hits = reply["card"], [hit["location"] for hit in result["target"]["hits"]]
        assert reply["rolled"][: len(dice)] == dice
        if told := re.search(r"makes (-?\d+), against (\d+)", result["lines"][0]["text"]):
            assert (card["Attack"], card["Target number"]) == told.groups()
        assert [places[int(face)] for face in card["Location"].split()[: len(hits)]] == hits
    assert {len(result["target"]["hits"]) for result, _ in wanted} == {0, 1, 2, 3}


def test_the_damage_of_a_bullet_and_a_blow_matches_the_engine():
    pack, weapons = arsenal()
    pick, made, jobs, wanted = random.Random(4).choice, texts(pack), [], []
    for seed, weapon in enumerate(weapons * 12):
        place, levels, light = pick(pack.locations), pick([0, 1, 2, 3]), pick([0, 2, 4])
        request = {
            "game": "shotgun",
            "weapon": weapon.id,
            "yards": 0,
            "skill": "5d12",
            "seed": seed,
        }
        request["target"] = {"armor": levels, "light_armor": light, "location": place.id}
        answers = {"Location": place.name, "Light armor": str(light)}
        answers["Armor levels"] = answers["Armor levels with cover"] = str(levels)
        if weapon.uses_strength():
            request["strength"] = strength = pick(["1d4", "2d6", "3d12"])
            answers |= {"Strength dice": strength[0], "Strength die": strength[1:]}
        result = rules.roll(request, pack)
        if result["hit"]:
            dice = dice_of(result, "Strength", "damage to")
            jobs.append((made[f"{weapon.id}-damage"], answers, faces(dice)))
            wanted.append((dice, result["target"]["damage"]))
    assert len(jobs) > 140
    assert [(one["rolled"], number(one["card"]["Damage"])) for one in send(jobs)] == wanted


def test_loose_rounds_quickness_and_vigor():
    made = texts(builtin_pack("shotgun"))
    rounds, quickness, vigor = send(
        [
            (made["loose-rounds"], {"Loose rounds": 3}, [1, 2, 1]),
            (made["quickness"], {"Trait dice": "2d8", "Modifier": -1}, [8, 3, 4]),
            (made["vigor"], {}, [2, 5]),
        ]
    )
    assert rounds["card"]["Rounds that strike"] == "2"
    assert (quickness["card"]["Roll"], vigor["card"]["Roll"]) == ("11", "5")
    assert "one for each raise" in quickness["card"]["Rule"]


@pytest.mark.parametrize("on", [2, 5])
def test_strays_wind_and_cover_match_the_engine(on):
    pack = with_rulings(builtin_pack("shotgun"), {"stray_hits_on": on})
    made, jobs, wanted = texts(pack), [], []
    for seed in range(30):
        request = {"game": "shotgun", "weapon": "10-gauge", "yards": 5, "skill": "3d8"}
        result = rules.roll(request | {"bystanders": [{"cover": "full"}], "seed": seed}, pack)
        friend, strays = result["bystanders"][0], dice_of(result, "strays")
        wind, cover = dice_of(result, "the Wind of By"), dice_of(result, "the cover of By")
        place = dice_of(result, "where By")
        for name, answers, dice, row, total in [
            (
                "strays",
                {"Loose pellets": len(strays)},
                strays,
                "Pellets that strike",
                friend["pellets"],
            ),
            ("wind", {"Wind dice": len(friend["wind_dice"])}, wind, "Wind lost", friend["wind"]),
            ("cover", {}, cover, "Roll", sum(faces(cover))),
            ("location", {}, place, "Roll", sum(faces(place))),
        ]:
            if dice:
                jobs.append((made[name], answers, faces(dice)))
                wanted.append((dice, row, total))
    assert {row for _, row, _ in wanted} == {"Pellets that strike", "Wind lost", "Roll"}
    for reply, (dice, row, total) in zip(send(jobs), wanted):
        assert (reply["rolled"], number(reply["card"][row])) == (dice, total)


def test_only_questions_that_matter_are_asked():
    usual = builtin_pack("shotgun")
    shared = with_rulings(usual, {"pellet_damage": "share"})
    lines = [texts(usual)["12-gauge-shot"], *(texts(p)["12-gauge-damage"] for p in (usual, shared))]
    shot, full, share = (list(one["asked"]) for one in send([(line, {}, []) for line in lines]))
    assert shot == ["Skill dice", "Range", "Choke", "Load", "Modifier"]
    assert set(share) - set(full) == {"Pellets that struck"}


@pytest.mark.parametrize("rulings", [{}, {"shotgun_far": "no_bonus", "bonuses_stack": False}])
def test_a_zone_attack_matches_the_engine(rulings):
    pack = with_rulings(builtin_pack("zone"), rulings)
    made, jobs, wanted = texts(pack), [], []
    cases = product(pack.weapons, ["close", "far"], [0, 1, 5], [False, True])
    for seed, (weapon, at, bonus, impaired) in enumerate(cases):
        if weapon.hand and at == "far":
            continue
        request = {"game": "zone", "weapon": weapon.id, "range": at, "bonus": bonus, "seed": seed}
        armor = seed % 7 % 3
        result = rules.roll(request | {"impaired": impaired, "target": {"armor": armor}}, pack)
        answers = {"Range": at.title(), "Bonuses": str(bonus), "Armor": str(armor)}
        answers["Impaired"] = "Yes" if impaired else "No"
        dice = dice_of(result, "damage")
        jobs.append((made[f"{weapon.id}-attack"], answers, faces(dice)))
        wanted.append((dice, result["damage"]))
    assert [(one["rolled"], number(one["card"]["Damage"])) for one in send(jobs)] == wanted


def test_hp_dice_saves_and_luck_match_the_engine():
    pack = builtin_pack("zone")
    made = texts(pack)
    cases = list(product(pack.covers, range(3)))
    rolls = [
        {"game": "zone", "weapon": "p99", "range": "far", "target": {"cover": c.id, "scars": s}}
        for c, s in cases
    ]
    wanted = [dice_of(rules.roll(request | {"seed": 1}), "the HP") for request in rolls]
    jobs = [
        (made["hp-dice"], {"Cover": cover.name, "Scars": str(scars)}, faces(dice))
        for (cover, scars), dice in zip(cases, wanted)
    ]
    assert [one["rolled"] for one in send(jobs)] == wanted

    saves = send([(made["save"], {"Score": str(score)}, [7]) for score in range(1, 21)])
    passes = [number(one["card"]["Passes at or under"]) for one in saves]
    assert passes == [save_passes_on(pack, score) for score in range(1, 21)]

    ammo, armor = send([(made[f"{what}-luck"], {}, [3]) for what in ("ammo", "armor")])
    assert ammo["rolled"] == armor["rolled"] == [[pack.luck.die, 3]]
    assert "that many shots left" in ammo["card"]["Table"]
    assert "ruined" in armor["card"]["Table"]
