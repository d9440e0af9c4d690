"""The rest of a gunfight in words: other weapons, modifiers and turns."""

from rules.shotgun.body import MAIMED
from rules.shotgun.pack import AttackModifier, ShotgunPack
from rules.shotgun.weapons import Weapon
from rules.statements import Topic, says, table, topic
from rules.words import count, listed, signed, span


def weapon_topics(pack: ShotgunPack) -> list[Topic]:
    ranged = [one for one in pack.weapons if one.kind == "ranged"]
    melee = [one for one in pack.weapons if one.kind == "melee"]
    found = [_ranged(pack, ranged)] if ranged else []
    found += [_bursts(pack)] if any(one.automatic for one in ranged) else []
    found += [_melee(pack, melee)] if melee else []
    found += [_strength()] if any(one.uses_strength() for one in pack.weapons) else []
    return found + [_modifiers(pack)]


def tags(weapon: Weapon) -> list[str]:
    found = ["Automatic"] if weapon.automatic else []
    found += [f"Piercing {weapon.piercing}"] if weapon.piercing else []
    found += [f"Reach {weapon.reach} yd"] if weapon.reach else []
    return found + ([f"Target number {weapon.target}"] if weapon.target else [])


def _tagged(weapon: Weapon) -> str:
    return f"{weapon.name} ({', '.join(tags(weapon))})" if tags(weapon) else weapon.name


def _ranged(pack: ShotgunPack, weapons: list[Weapon]) -> Topic:
    loose, attack = pack.loose_rounds, pack.attack
    rows = [
        [
            _tagged(one),
            one.damage,
            one.increment or attack.increment,
            one.rate or "—",
            one.holds() or "—",
        ]
        for one in weapons
    ]
    rising = ", +1 for each full range increment" if pack.rulings.range_penalty else ""
    first = "those in the line of fire, then " if pack.rulings.line_of_fire == "include" else ""
    return topic(
        "ranged",
        "Pistols, rifles and bows",
        table("ranged.table", weapons, ["Weapon", "Damage", "Increment", "Rate", "Shots"], rows),
        says("ranged.target", attack.origin, f"The target number is {attack.target}{rising}, at any distance. There is no bonus for spread."),
        says("ranged.rate", "host", "The rate of fire is the shots in one action, each its own roll."),
        says("ranged.strays", loose.origin, f"Each round that missed is loose. For each bystander, roll a d{loose.die} for every loose round: it strikes on {span(1, loose.on)}, and is spent.") if loose.on else None,
        says("ranged.bystanders", "ours", f"Bystanders are {first}the target's neighbours.") if loose.on else None,
    )  # fmt: skip


def _bursts(pack: ShotgunPack) -> Topic:
    burst = pack.burst
    unmoved = "Its raises move no location, it" if pack.rulings.raises_move_location else "It"
    return topic(
        "bursts",
        "Bursts",
        says("bursts.hits", burst.origin, f"An automatic may fire a burst of {burst.rounds} rounds. It hits once, and once more for each raise, up to {burst.rounds}."),
        says("bursts.limits", "ours", f"{unmoved} can't be a called shot, and all its hits are on the one target."),
        says("bursts.each", "host", "Each hit has its own location, cover, damage and Wind. All are rolled, even if an earlier one kills."),
        says("bursts.rate", burst.origin, "An automatic's rate of fire is in rounds." + (f" Each burst after an action's first takes a further {signed(burst.later)}." if burst.later else "")),
    )  # fmt: skip


def _melee(pack: ShotgunPack, weapons: list[Weapon]) -> Topic:
    melee = pack.melee
    rows = [[_tagged(one), one.damage, one.defense] for one in weapons]
    moved = ", before raises move it" if pack.rulings.raises_move_location else ""
    return topic(
        "melee",
        "Blades, clubs and teeth",
        table("melee.table", weapons, ["Weapon", "Damage", "Defense"], rows),
        says("melee.target", "host", f"The target number is {pack.attack.target}, plus the target's fightin' level, plus the defense of the weapon in their hand."),
        says("melee.location", melee.origin, f"Add {melee.location} to the location die{moved}.") if melee.location else None,
        says("melee.reach", "ours", f"A blow reaches {count(melee.reach, 'yard')}, or a neighbour on a map. Cover doesn't count, and nothing strays."),
    )  # fmt: skip


def _strength() -> Topic:
    return topic(
        "strength",
        "Strength in damage",
        says("strength.roll", "host", "For STR, roll Strength, acing, and add its highest die. Armor levels never lower it."),
        says("strength.plain", "ours", "It never busts, and takes no modifier. A location's extra dice are the weapon's size or, for plain STR, Strength's."),
        says("strength.flat", "ours", "A flat bonus counts only while some die is left, Strength's included."),
    )  # fmt: skip


def modifier_text(modifier: AttackModifier) -> str:
    most = f" each, up to {signed(modifier.value * modifier.most)}" if modifier.most > 1 else ""
    return signed(modifier.value) + most


def _modifiers(pack: ShotgunPack) -> Topic:
    unskilled, modifiers = pack.unskilled, pack.modifiers
    return topic(
        "modifiers",
        "Modifiers",
        table("modifiers.table", modifiers, ["They add up", "Attack"], [[one.name, modifier_text(one)] for one in modifiers]) if modifiers else None,
        says("modifiers.unskilled", unskilled.origin, f"An unskilled character rolls {count(unskilled.dice, 'die', 'dice')}, at {signed(unskilled.modifier)}."),
    )  # fmt: skip


def turn_topics(pack: ShotgunPack) -> list[Topic]:
    deck, bleeding = pack.deck, pack.bleeding
    costs = [
        f"{wind} for each {pack.wounds[at].name} {'limb' if at + 1 == MAIMED else 'track'}"
        for at, wind in enumerate(bleeding.wind)
        if wind
    ]
    return [
        topic(
            "deck",
            "The Action Deck",
            says("deck.deal", deck.origin, f"Each round, everyone who isn't dead or winded rolls Quickness against {deck.target}. Take one card, one more for a success and one for each raise, {deck.most} at most. A bust takes none."),
            says("deck.order", "host", "Friends and foes each have a deck. Play ace down to deuce; spades, hearts, diamonds, clubs; friends first. A card is one action."),
            says("deck.stunned", "host", "The stunned use each card for a roll to recover. The winded and the dead lose all their cards."),
            says("deck.mobs", "ours", "Foes who are added together are a mob, and each able member acts on its card. A mob redraws jokers, and can't sleeve. Latecomers wait for the next deal."),
        ),
        topic(
            "jokers",
            "Jokers and the sleeve",
            says("jokers.red", "host", "The red joker acts at any time in this round. A friend who is dealt it draws a Fate chip."),
            says("jokers.black", "host", "The black joker is discarded, with its holder's sleeved card, and that deck is shuffled after the round. If a friend is dealt it, the referee draws a Fate chip."),
            says("jokers.sleeve", "host", "Instead of acting, keep one ordinary card up your sleeve, across rounds, to play at any time. A second replaces it."),
        ),
        topic(
            "bleeding",
            "The round's end",
            says("bleeding.order", "host", "Discard all unsleeved cards. Then comes bleeding, and then any shuffle."),
            says("bleeding.wind", bleeding.origin, f"Bleeding costs Wind: {listed(costs)}.") if costs else None,
            says("bleeding.stopped", "host", "The referee can mark a track as stopped, until its next wound. Ending the fight stops all. The walking dead don't bleed.") if costs else None,
        ),
    ]  # fmt: skip
