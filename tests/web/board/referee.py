"""Fights to test the board with, and a referee who plays them by the controls on screen."""

from rules.builtin import builtin_pack
from rules.dice import Dice
from rules.fight import read_fight
from tests.web.user import User


def person(name, x, y, *weapons, **keys):
    carried = [{"weapon": one} if isinstance(one, str) else one for one in weapons]
    return {"id": id_of(name), "name": name, "x": x, "y": y, "weapons": carried} | keys


def friend(name, x, y, *weapons, **keys):
    return person(name, x, y, *weapons, side="friend", **keys)


def id_of(name):
    return name.lower().replace(" ", "-")


def fight_of(game, *people, **keys):
    fight = {"version": 2, "game": game, "pack": builtin_pack(game), "people": list(people)}
    return read_fight(fight | keys)


def posse(zombies=8, *others, **keys):
    """A shotgun, a pistol, an automatic and a knife, against a mob."""
    dead = [
        person(f"Zombie {n + 1}", 7 + n % 4, 3 + n // 4 * 2, "bite", undead=True, mob="dead")
        for n in range(zombies)
    ]
    return fight_of(
        "shotgun",
        friend("Mae", 3, 3, {"weapon": "12-gauge", "choke": "adjustable"}, "knife"),
        friend("Doc", 2, 5, "heavy-pistol"),
        friend("Amos", 4, 7, "smg"),
        friend("Kid", 6, 3, "knife"),
        *dead,
        *others,
        **{"title": "Trouble at the depot"} | keys,
    )


def stalkers(bandits=5, *others, **keys):
    foes = [person(f"Bandit {n + 1}", 9 + n % 2, 1 + n, "p99") for n in range(bandits)]
    return fight_of(
        "zone",
        friend("Strelok", 1, 1, "dragunov", "grenade", scars=2),
        friend("Fang", 2, 3, "ak-74", scars=1, armor=1),
        friend("Ghost", 2, 5, "mp5", "p99", scars=1),
        *foes,
        *others,
        **{"title": "The rail yard"} | keys,
    )


class Scripted(Dice):
    """These faces, and after them always the same one."""

    def __init__(self, faces, rest):
        self.faces, self.rest = list(faces), rest

    def face(self, sides, why):
        return self.faces.pop(0) if self.faces else min(self.rest, sides - 1) or 1


class Referee(User):
    """Counts every message as a tap."""

    taps = 0

    @classmethod
    def of(cls, fight):
        referee = cls()
        assert referee.call({"type": "set_scene", "fight": fight.model_dump()}) == {"reply": {}}
        referee.rolls().taps = 0
        return referee

    def reloaded(self):
        self.app.handle('["save"]')
        return Referee(store=self.browser.store.tab())

    def send(self, message):
        self.taps += 1
        return super().send(message)

    @property
    def board(self):
        return self.widget.screen()

    @property
    def fight(self):
        return self.board.fight

    def who(self, name):
        return next(one for one in self.fight.people if one.name == name)

    def rolls(self, *faces, rest=2):
        self.widget.rolling.seeded = Scripted(faces, rest)
        return self

    def rolls_own_dice(self):
        self.widget.rolling.seeded = None
        self.send(["dialog", "dialogs.dice"])
        self.pick("Who rolls", "My own dice").press("Close")
        return self

    def tap(self, *names):
        return self.press(*names, region="roster")

    def sheet(self, name, page=None):
        if self.board.sheet.id != self.who(name).id:
            self.press(f"Sheet of {name}")
        return self.press(page, region="sheet") if page else self

    def drag(self, name, x, y):
        self.send(["map_move", self.who(name).id, x, y])
        return self

    def duel(self):
        """Who the Fire bar names."""
        return [
            one.text
            for line in self.region("trigger").all(css_class="duel")
            for one in line.all("b")
        ]

    def main_button(self):
        return self.region("trigger").all(css_class="fire")[0].label

    def warning(self):
        return "".join(one.text for one in self.region("trigger").all(css_class="warning"))

    def buttons(self, region):
        return [one.label for one in self.controls(region) if one.kind == "button"]

    def pressed(self, region):
        return [one.label for one in self.controls(region) if one["aria-pressed"] == "true"]

    def row(self, name):
        rows = self.region("roster").all(css_class="person")
        return next(row for row in rows if row["id"] == f"row-{self.who(name).id}")

    def cards(self, name):
        return [one.label for one in self.row(name).all(css_class="playing-card")]

    def token(self, name):
        return next(token for token in self.board.tokens() if token["name"] == name)
