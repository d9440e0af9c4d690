"""Requests and actions, made from a `random.Random`. Each optional key is there about half the time."""

SHOTGUN_RULINGS = {
    "pellet_damage": ["full", "share", "per_pellet"],
    "stray_damage": ["same", "per_pellet"],
    "stray_hits_on": range(1, 7),
    "spread_growth": range(4),
    "pellet_die": ["by_gauge", "d10"],
    "armor_effect": ["levels", "points"],
    "birdshot_spread": [False, True],
    "range_penalty": [True, False],
    "raises_move_location": [True, False],
    "line_of_fire": ["include", "ignore"],
}
ZONE_RULINGS = {
    "shotgun_far": ["no_damage", "no_bonus"],
    "bonuses_stack": [True, False],
    "reroll": ["stands", "keep_higher"],
    "reroll_lost_die": [False, True],
    "failed_move": ["arrives", "stays"],
    "suppressed_damage": ["bonus", "plain"],
}
GAUGES = ["10-gauge", "12-gauge", "20-gauge"]
RANGED = ["light-pistol", "heavy-pistol", "rifle", "bow"]
AUTOMATICS = ["smg", "assault-rifle"]
MELEE = ["knife", "club", "axe", "chainsaw", "bite"]
LOADS = ["buckshot", "bb", "birdshot"]
COVERS = ["none", "low-wall", "window", "corner", "full"]
CALLED = ["upper-guts", "noggin", "left-arm", "right-arm", "left-leg", "right-leg"]
GUNS = ["p99", "spas-12", "mp5", "ak-74", "dragunov", "rg-6", "rpg", "grenade"]


def some(random, choices, share=0.5):
    return {key: random.choice(choices[key]) for key in choices if random.random() < share}


def shotgun_person(random):
    kit = {
        "size": [2, 4, 5, 6, 6, 7, 8, 12, 30],
        "armor": [0, 0, 1, 1, 2, 3, 7],
        "light_armor": [0, 1, 2, 4, 9],
        "cover": COVERS,
        "cover_armor": range(1, 7),
    }
    wounds = some(random, {"noggin": range(6), "guts": range(6), "left_arm": range(6)})
    health = {
        "wind": range(-14, 17),
        "wind_pool": [2, 8, 10, 16],
        "undead": [True],
        "wounds": [wounds],
    }
    return some(random, kit) | some(random, health, 0.25)


def shotgun_request(random):
    request = {
        "game": "shotgun",
        "weapon": random.choice(GAUGES),
        "yards": random.choice([0, 0.5, 1, 4, 5, 8, 10, 10.5, 15, 20, 21, 30, 33, 45, 50, 51]),
        "skill": f"{random.choice([1, 2, 3, 4, 5, 12])}d{random.choice([4, 6, 8, 10, 12, 20])}",
        "target": shotgun_person(random),
        "bystanders": [shotgun_person(random) for _ in range(random.choice([0, 0, 1, 1, 3]))],
        "rulings": some(random, SHOTGUN_RULINGS),
    }
    chokes = ["none", "full", "full", "sawed-off", "adjustable"]
    request |= some(random, {"load": LOADS, "choke": chokes, "modifier": range(-12, 9)}, 0.7)
    settings = {"setting": ["none", "full"]} if request.get("choke") == "adjustable" else {}
    return request | some(random, {"called": CALLED}, 0.25) | some(random, settings)


def gunfight_person(random):
    tracks = ["noggin", "guts", "left_arm", "right_leg"]
    more = {
        "armor_at": [some(random, dict.fromkeys(tracks, range(4)))],
        "light_armor_at": [some(random, dict.fromkeys(tracks, range(6)))],
        "fightin": range(5),
        "defense": range(3),
    }
    return shotgun_person(random) | some(random, more, 0.4)


def gunfight_request(random):
    """For a weapon that is not a shotgun."""
    weapon = random.choice(RANGED + AUTOMATICS * 2 + MELEE)
    request = shotgun_request(random)
    request = {key: request[key] for key in request if key not in ("load", "choke", "setting")}
    request |= {"weapon": weapon, "target": gunfight_person(random)}
    request["bystanders"] = [gunfight_person(random) for _ in request["bystanders"][:2]]
    request |= some(random, {"piercing": range(4), "modifiers": [["running"], ["bead"] * 2]}, 0.3)
    if weapon in MELEE:
        request["yards"] = random.choice([0, 1, 2, 2, 2.5])
    if weapon in [*MELEE, "bow"]:
        request |= some(random, {"strength": ["1d4", "3d8", "4d12"]})
    if weapon in AUTOMATICS and "called" not in request:
        request |= {"burst": True} | some(random, {"earlier_bursts": [1, 2]}, 0.2)
    return request


def zone_attacker(random):
    extras = some(random, {"bonus": range(4), "aim": [True], "impaired": [True]}, 0.3)
    return {"weapon": random.choice(GUNS), "range": random.choice(["close", "far"])} | extras


def zone_person(random):
    hp = [random.randint(1, 8) for _ in range(random.randrange(4))]
    return some(
        random,
        {
            "cover": ["open", "basic", "good"],
            "scars": range(5),
            "armor": range(4),
            "str": [1, 2, 4, 7, 10, 18, 25],
            "dex": [1, 8, 15, 20],
            "bulky": range(4),
            "order": ["lowest", "listed"],
            "hp": [hp],
        },
    )


def zone_request(random):
    request = {"game": "zone", "target": zone_person(random)} | zone_attacker(random)
    request["allies"] = [zone_attacker(random) for _ in range(random.choice([0, 0, 1, 3]))]
    if any(one["weapon"] in GUNS[-3:] for one in [request, *request["allies"]]):
        request["bystanders"] = [zone_person(random) for _ in range(random.randrange(3))]
    switch = some(random, {"switch": [{}, {"suppressed": True}]}, 0.4)
    return request | switch | {"rulings": some(random, ZONE_RULINGS)}


REQUESTS = {"shotgun": shotgun_request, "gunfight": gunfight_request, "zone": zone_request}


def likely_action(random, fight):
    """Something that a referee might try next. It is not always legal."""
    one, other = random.choice(fight.people), random.choice(fight.people)
    aim, about = {"shooter": one.id, "target": other.id}, {"id": one.id}
    if fight.game == "shotgun":
        aim |= some(random, {"attack": [0, 1], "called": CALLED, "burst": [True]}, 0.25)
        actions = dict.fromkeys(["chip", "recover", "reload", "sleeve", "play"], about)
        actions |= {"fire": aim, "next": {}}
        mob = {"kind": "foe", "stock": random.choice(["walking-dead", "raider"]), "count": 2}
        rare = dict.fromkeys(["deal", "end_round", "end"], {})
        rare |= dict.fromkeys(["split", "stop_bleeding"], about)
        rare["add"] = random.choice([{"kind": "friend"}, mob])
        rare["heal"] = about | {"wounds": 2, "wind": 5}
        rare["roll"] = about | {"trait": "Vigor"}
    else:
        aim |= some(
            random, {"aim": [True], "weapon": [held.weapon for held in one.weapons] or GUNS}
        )
        spot = random.choice(fight.pieces())
        actions = dict.fromkeys(["withdraw", "reroll", "extra_ammo", "repair"], about) | {
            "declare": aim,
            "suppress": aim,
            "fire": some(random, {"attack": [aim]}),
            "move": about | {"x": spot.x - 1, "y": spot.y},
        }
        rare = dict.fromkeys(["start", "end", "end_turn", "end_session"], {})
        rare |= {"rest": about, "resupply": about, "add": {"kind": one.side}}
        rare |= {"roll_hp": about, "heal": about, "attack_nearest": {}}
        rare["roll"] = about | {"score": "dex"}
    rare["damage"] = about | {"damage": random.randint(1, 14)}
    choices = rare if random.random() < 0.25 else actions
    name = random.choice(list(choices))
    return {"do": name} | choices[name]
