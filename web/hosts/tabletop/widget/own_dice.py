"""An asker's own dice, on the GM's side. Pointman's rolls in between stay out of their sight."""

from pydantic import Field

from rules.dice import Dice, Throw
from rules.errors import refusal
from rules.fight import act
from rules.fight.state import Fight
from rules.model import Json, Model, check
from rules.own_dice import Answered, NeedsRoll
from rules.records import Roll
from web.hosts.tabletop.widget.records import Question, Request, Wanted


class Given(Model):
    own: list[str] = Field(max_length=1000)
    given: list[Roll] = Field(max_length=1000)


class Replayed(Dice):
    """The rolls of an attempt, in their order, for the same action under other names."""

    def __init__(self, attempt: Answered) -> None:
        self.rolls, self.label = attempt.made[:], attempt.label

    def throw(self, wanted: Throw) -> Roll:
        roll = self.rolls.pop(0).copy()
        roll["why"] = wanted.why
        return roll


class Attempt:
    """One try at an action. It has a `question`, or else a `result`.

    The asker may roll only for those `allowed`, and is asked nothing about the `hidden`.
    """

    def __init__(
        self, fight: Fight, request: Request, allowed: list[str], hidden: set[str], rest: Dice
    ) -> None:
        sent = check(Given, {"own": request["own"], "given": request["given"]})
        own = [one for one in sent.own if one in allowed]
        rolls = [_typed(roll) for roll in sent.given] + request["made"]
        self.question: Question | None = None
        while True:
            self.dice = Answered(rolls, own, rest)
            try:
                self.result = act(fight, request["action"], self.dice)
            except NeedsRoll as need:
                rolls = self.dice.made + self.dice.spare
                secret = (
                    None if need.aced else _if_secret(fight, request["action"], self.dice, hidden)
                )
                if secret:
                    rolls.append(secret)
                    continue
                self.question = self._question(need)
            break
        if any(throw.by not in allowed for _, throw in self._typed_so_far()):
            raise refusal("not-owned", "You can only roll for a token that you own.")

    def made(self) -> list[Roll]:
        """Pointman's own rolls so far. They stand, whatever the asker answers."""
        return [roll for roll in self.dice.made + self.dice.spare if "typed" not in roll]

    def _typed_so_far(self) -> list[tuple[Roll, Throw]]:
        return [pair for pair in zip(self.dice.made, self.dice.throws) if "typed" in pair[0]]

    def _question(self, need: NeedsRoll) -> Question:
        typed, spare = self._typed_so_far(), [one for one in self.dice.spare if "typed" in one]
        return Question(
            wanted=_wanted(need.wanted),
            aced=need.aced,
            rolls=[roll for roll, _ in typed] + spare,
            throws=[_wanted(throw) for _, throw in typed],
        )


def _if_secret(fight: Fight, action: Json, so_far: Answered, hidden: set[str]) -> Roll | None:
    """The next roll, made for the asker, if asking for it would give away someone hidden."""
    if not hidden:
        return None
    trial = Answered(so_far.made, [], so_far.rest)
    report = act(fight, action, trial)[1]
    roll = trial.made[len(so_far.made)]
    told = [line for line in report["lines"] if any(one is roll for one in line["rolls"])]
    return roll if any(hidden & set(line["about"]) for line in told) else None


def _typed(roll: Roll) -> Roll:
    marked = roll.copy()
    marked["typed"] = True
    return marked


def _wanted(throw: Throw) -> Wanted:
    return Wanted(
        number=throw.number,
        sides=throw.sides,
        why=throw.why,
        by=throw.by,
        use=throw.use,
        aces=throw.aces,
    )
