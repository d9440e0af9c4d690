"""What both interpreters are asked to do. This file runs on each, so it keeps to what both have."""

import rules
from rules.builtin import builtin_pack
from rules.dice import Seeded
from rules.fight import act, read_fight
from rules.fight.actions import fights_of
from rules.fight.scenes import scene
from rules.games import read_pack
from rules.packs import with_rulings
from rules.reference import reference
from rules.weapon_cards import weapon_card


class Jobs:
    """`start` sets up the fight that `act` then plays."""

    def roll(self, request):
        return rules.roll(request)

    def odds(self, request):
        return [rules.odds(request), rules.odds_groups(request)]

    def read(self, data):
        return read_fight(data).model_dump()

    def words(self, game, rulings):
        pack = with_rulings(builtin_pack(game), rulings)
        return [reference(pack), [weapon_card(pack, one.id) for one in pack.weapons]]

    def pack(self, game):
        return [
            builtin_pack(game).model_dump(),
            builtin_pack(game) == read_pack(builtin_pack(game).model_dump()),
        ]

    def start(self, game, name):
        self.fight = scene(builtin_pack(game), name)

    def act(self, action, seed):
        self.fight, report = act(self.fight, action, Seeded(seed))
        return report

    def look(self):
        fight, fights = self.fight, fights_of(self.fight.game)
        marks = [fights.marks(fight, one) for one in fight.people]
        return [fight.model_dump(), marks, fights.turn_order(fight), fights.stage(fight)]

    def answer(self, job):
        try:
            return {"reply": getattr(self, job[0])(*job[1:])}
        except rules.RuleError as error:
            return {"error": [error.id, str(error)]}
