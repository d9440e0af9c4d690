"""The odds of bullets, bursts and blades in Icepool. It shares no code with `rules`."""

import math
from functools import cache

import icepool
from icepool import Die, d

from tests.rules.icepool_model import CALLED, EXTRA_DICE, HIDDEN, LADDER, MISS, acing, chance

# Dice, their sides, whether Strength is added, and the range increment. Melee has none.
WEAPONS = {
    "light-pistol": (2, 6, False, 10),
    "heavy-pistol": (3, 6, False, 10),
    "rifle": (4, 8, False, 20),
    "bow": (1, 6, True, 10),
    "smg": (3, 6, False, 10),
    "assault-rifle": (4, 8, False, 20),
    "knife": (1, 4, True, None),
    "club": (1, 6, True, None),
    "axe": (2, 6, True, None),
    "chainsaw": (2, 8, True, None),
    "bite": (0, None, True, None),
}
MODIFIERS = {"running": -4, "bead": 2}
NOTHING = (0, 0, 0)


def track_of(face):
    side = "left" if face % 2 else "right"
    if face <= 4 or 11 <= face <= 14:
        return f"{side}_{'leg' if face <= 4 else 'arm'}"
    return "noggin" if face == 20 else "guts"


class Attack:
    def __init__(self, request):
        self.request, self.rulings = request, request.get("rulings", {})
        self.dice, self.sides, self.strong, self.increment = WEAPONS[request["weapon"]]
        self.strength = tuple(map(int, request.get("strength", "2d6").split("d")))
        self.melee, self.rounds = self.increment is None, 3 if request.get("burst") else 1
        self.acing = cache(acing)
        self.total = cache(self.total)

    def raises(self):
        request, target = self.request, self.request.get("target", {})
        if self.melee and request["yards"] > 2:
            return Die([MISS])
        needed = 5 - request.get("modifier", 0) + 2 * request.get("earlier_bursts", 0)
        needed -= sum(MODIFIERS[one] for one in request.get("modifiers", []))
        needed -= CALLED[request["called"]][1] if "called" in request else 0
        if self.melee:
            needed += target.get("fightin", 0) + target.get("defense", 0)
        elif self.rulings.get("range_penalty", True):
            needed += math.floor(request["yards"] / self.increment)
        number, sides = map(int, request["skill"].split("d"))
        graded = self.acing(sides).reroll([1], depth="inf")
        graded = graded.map(lambda total: min(19, max(MISS, (total - needed) // 5)))
        ones = number @ (d(sides) == 1)
        return ones.map(lambda n: MISS if n > number / 2 else graded.highest(number - n))

    def hidden(self, person):
        return [] if self.melee else HIDDEN[person.get("cover", "none")]

    def face(self, person, raises):
        if "called" in self.request:
            return Die([CALLED[self.request["called"]][0]])
        moves = self.rulings.get("raises_move_location", True) and self.rounds == 1
        reach, hidden = raises if moves else 0, self.hidden(person)

        def best(rolled):
            start = min(20, rolled + 2) if self.melee else rolled
            faces = range(max(1, start - reach), min(20, start + reach) + 1)
            return max(
                faces, key=lambda f: (f not in hidden, EXTRA_DICE.get(f, 0), -abs(f - start), f)
            )

        return d(20).map(best)

    def total(self, dice, levels, points):
        sides = self.sides or self.strength[1]
        for _ in range(levels):
            dice, sides = (dice - 1, 4) if sides == 4 else (dice, LADDER[LADDER.index(sides) + 1])
        total = dice @ self.acing(sides) if dice > 0 else Die([0])
        if self.strong:
            total += self.acing(self.strength[1]).highest(self.strength[0])
        return (total - points).clip(min_outcome=0)

    def damage(self, person, face):
        track, piercing = track_of(face), self.request.get("piercing", 0)
        covered = face in self.hidden(person)
        levels = person.get("armor_at", {}).get(track, person.get("armor", 0))
        levels += person.get("cover_armor", 1) if covered else 0
        points = person.get("light_armor_at", {}).get(track, person.get("light_armor", 0))
        dice = self.dice + EXTRA_DICE.get(face, 0)
        total = self.total(dice, max(0, levels - piercing), 0 if piercing else points)
        return Die([0, total]) if covered else total

    def victim(self, person, faces, hits, fates):
        """`faces` is where a hit lands, and `hits` is how many do."""
        size = person.get("size", 6)
        once = faces.map(lambda face: (self.damage(person, face) // size).clip(max_outcome=5))
        wounds = (hits @ once).clip(max_outcome=5)
        reply = {"struck": chance(hits, bool)}
        reply["wounds"] = [float(wounds.probability(n)) for n in range(6)]
        return reply | (self.fate(person, faces, hits) if fates else {})

    def fate(self, person, faces, hits):
        """Hit by hit, follows the wounds to the noggin and the guts, and the dice of Wind."""
        pool, had = person.get("wind_pool", 12), person.get("wounds", {})
        wind, undead = person.get("wind", pool), person.get("undead", False)
        most = 1 if undead else max(0, wind) + 6 * pool

        def harm(damage, track):
            wounds = damage // person.get("size", 6)
            vital = [min(5, wounds) if track == one else 0 for one in ("noggin", "guts")]
            return (*vital, min(most, max(1, wounds))) if damage else NOTHING

        def both(one, other):
            noggin, guts, dice = (a + b for a, b in zip(one, other))
            killed = noggin >= 5 or (guts >= 5 and not undead)
            return (5, 0, 0) if killed else (noggin, min(5, guts), min(most, dice))

        @cache
        def wind_lost(dice):
            return (
                (wind_lost(dice - 1) + self.acing(6)).clip(max_outcome=most) if dice else Die([0])
            )

        @cache
        def chances(guts, dice):
            lost = wind_lost(dice)
            guts += had.get("guts", 0) - max(0, -wind) // pool
            dead = lost.map(lambda lost: guts + max(0, lost - wind) // pool >= 5, star=False)
            down = lost.map(lambda n: n >= wind or guts + max(0, n - wind) // pool >= 5, star=False)
            return float(dead.probability(True)), float(down.probability(True))

        def ends(noggin, guts, dice):
            if noggin + had.get("noggin", 0) >= 5:
                return 1, 1
            return (0, 0) if undead else chances(guts, dice)

        once = faces.map(lambda f: self.damage(person, f).map(lambda n: harm(n, track_of(f))))
        taken, dead, down = Die([NOTHING]), 0, 0
        for number in range(hits.max_outcome() + 1):
            taken = icepool.map(both, taken, once, star=False) if number else taken
            for state, quantity in taken.items():
                weight = float(hits.probability(number)) * (quantity / taken.denominator())
                kills, downs = ends(*state)
                dead, down = dead + weight * kills, down + weight * downs
        return {"dead": float(dead), "down": float(down)}


def attack(request, fates=True):
    """The reply's `hit`, `struck` and `wounds`; with `fates`, its `dead` and `down` too."""
    made, target = Attack(request), request.get("target", {})
    raises = made.raises()
    hits = raises.map(lambda n: min(made.rounds, n + 1))
    landed = raises.reroll([MISS], depth="inf") if chance(hits, bool) else Die([0])
    faces = landed.map(lambda n: made.face(target, n)).simplify()
    reply = {"hit": chance(hits, bool), "target": made.victim(target, faces, hits, fates)}
    loose, strikes = Die([0]) if made.melee else made.rounds - hits, (d(6) == 1).if_else(1, 0)
    reply["bystanders"] = []
    for person in request.get("bystanders", []):
        reply["bystanders"].append(made.victim(person, d(20), loose @ strikes, fates))
        loose = loose @ (1 - strikes)
    return reply
