"""The shotgun game's macros. Every number in them is read off the engine."""

from rules.shotgun.locations import by_face
from rules.shotgun.pack import ShotgunPack
from web.hosts.roll20.formulas import MACROS, Macro, macro, roll, rule_lines
from web.hosts.roll20.shotgun import attacks, damage


def macros(pack: ShotgunPack) -> list[Macro]:
    rules, ranges = rule_lines(pack), attacks.stretches(pack)
    found = []
    for weapon in pack.weapons:
        if weapon.kind == "shotgun":
            found.append(attacks.blast(pack, weapon, ranges, rules))
        elif weapon.kind == "melee":
            found.append(attacks.blow(pack, weapon, rules))
        else:
            found.append(attacks.bullets(pack, weapon, rules))
        if weapon.automatic:
            found.append(attacks.bullets(pack, weapon, rules, burst=True))
        found.append(damage.one_hit(pack, weapon, rules))
    return found + _steps(pack, rules)


def _steps(pack: ShotgunPack, rules: dict[str, str]) -> list[Macro]:
    """The rolls that are the same for every weapon."""
    pellets = f"?{{Loose pellets|1}}d{pack.spread.die}<{pack.rulings.stray_hits_on}"
    rounds = f"?{{Loose rounds|1}}d{pack.loose_rounds.die}<{pack.loose_rounds.on}"
    wind = f"?{{Wind dice|1}}d{pack.damage.wind_die}!!"
    trait = "?{Trait dice|2d6}!!k1+?{Modifier|0}"
    steps = [
        ("strays", "Pellets that strike", pellets, "strays.roll", "The strays that one bystander catches."),
        ("loose-rounds", "Rounds that strike", rounds, "ranged.strays", "The bullets that one bystander catches."),
        ("cover", "Roll", f"1d{pack.deflection.die}", "cover.roll", "Whether cover deflects a shot."),
        ("wind", "Wind lost", wind, "wind.lost", "The Wind lost."),
        ("location", "Roll", f"1d{len(by_face(pack))}", "location.table", "Where a bystander is struck."),
        ("quickness", "Roll", trait, "deck.deal", "How many action cards to take."),
        ("vigor", "Roll", trait, "wind.stun", "Whether a hit stuns."),
    ]  # fmt: skip
    return [
        macro(
            name,
            about,
            name.replace("-", " ").capitalize(),
            [(key, roll(dice)), ("Rule", rules[id])],
        )
        for name, key, dice, id, about in steps
        if id in rules
    ]


MACROS.add("shotgun", macros)
