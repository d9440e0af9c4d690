"""The exact odds of one attack, or of a run for cover."""

from typing import cast

from rules.chance import plain_tails, settled, share
from rules.records import Chance, OddsGroup
from rules.zone.character import Stalker
from rules.zone.pack import ZonePack
from rules.zone.results import Risk, ZoneOdds
from rules.zone.situation import Volley, hp_dice, known_hp, save_passes_on

OUTCOMES = [
    ("safe", "HP holds"),
    ("scar", "Scar"),
    ("stands", "Loses STR, stands"),
    ("critical", "Critical Damage"),
    ("dead", "Dead"),
]


def odds(volley: Volley) -> ZoneOdds:
    first = risks(volley)
    more = {"bystanders": first[1:], "attacked": chance_attacked(volley)}
    return cast(ZoneOdds, dict(first[0]) | more)


def odds_groups(volley: Volley) -> list[OddsGroup]:
    groups = []
    if volley.switch:
        caught = Chance(id="attacked", label="Is attacked", chance=chance_attacked(volley))
        groups.append(OddsGroup(id="run", title="The run", rows=[caught]))
    for pooled, one in zip(volley.pools, risks(volley)):
        chances = zip(OUTCOMES, one["outcomes"])
        rows = [Chance(id=id, label=label, chance=chance) for (id, label), chance in chances]
        groups.append(OddsGroup(id=pooled.victim.id, title=pooled.victim.name, rows=rows))
    return groups


def risks(volley: Volley) -> list[Risk]:
    attacked = chance_attacked(volley)
    return [risk(volley.pack, one.victim, one.sides(), attacked) for one in volley.pools]


def chance_attacked(volley: Volley) -> float:
    if volley.switch is None or volley.switch.suppressed:
        return 1.0
    return 1 - save_passes_on(volley.pack, volley.pools[0].victim.dex) / volley.pack.harm.save_die


def risk(pack: ZonePack, target: Stalker, dice: list[int], attacked: float = 1.0) -> Risk:
    """What a pooled attack may do to one target, if it comes with the chance `attacked`."""
    damages = [attacked * chance for chance in _damage(dice, target.armor)]
    damages[0] += 1 - attacked
    safe = scar = 0.0
    past = [0.0] * len(damages)
    for hp, lies in _hp(pack, target):
        safe += lies * sum(damages[: hp or 1])
        if 0 < hp < len(damages):
            scar += lies * damages[hp]
        for over, chance in enumerate(damages[hp + 1 :]):
            past[over] += lies * chance
    # past[n] is the chance of losing n + 1 STR.
    dead, critical, standing = sum(past[max(0, target.str - 1) :], 0.0), 0.0, 0.0
    for over, chance in enumerate(past[: max(0, target.str - 1)]):
        passes = save_passes_on(pack, target.str - over - 1) / pack.harm.save_die
        passes = 0.0 if target.is_down() else passes
        standing += chance * passes
        critical += chance * (1 - passes)
    outcomes = settled([safe, scar, standing, critical, dead])
    return {
        "name": target.name,
        "outcomes": outcomes,
        "scar": outcomes[1],
        "critical": outcomes[3],
        "dead": outcomes[4],
        "str_loss": share(standing + critical + dead, safe + scar),
        "down": share(critical + dead, safe + scar + standing),
        "harmed": share(sum(damages[1:]), damages[0]),
        "expected_damage": sum([damage * chance for damage, chance in enumerate(damages)]),
    }


def _damage(dice: list[int], armor: int) -> list[float]:
    """The chance of each amount of damage, from 0, after armor."""
    groups = [(sides, dice.count(sides)) for sides in sorted(set(dice))]
    chances, below = [], 0.0
    for face in range(armor, max(dice + [armor]) + 1):
        at_most = 1.0
        for sides, number in groups:
            if face < sides:
                at_most *= (face / sides) ** number
        # Hundreds of pooled dice would round a low roll, which is possible, down to nothing.
        chances.append(at_most - below or (1e-300 if face else 0.0))
        below = at_most
    return chances


def _hp(pack: ZonePack, target: Stalker) -> list[tuple[int, float]]:
    """Each total that the HP dice may show, and its chance."""
    known = known_hp(target)
    if known is not None:
        return [(sum(known), 1.0)]
    number, sides = hp_dice(pack, target)
    tails = plain_tails(number, sides) + [0.0]
    return [(number + over, tails[over] - tails[over + 1]) for over in range(len(tails) - 1)]
