"""Where faces come from."""

from hashlib import sha256
from secrets import token_bytes
from typing import Annotated, TypeAlias

from pydantic import Field

from rules.errors import Fault, RuleError, refusal
from rules.model import Model
from rules.records import DiceFrom, Face, Roll, Use
from rules.words import count

Seed: TypeAlias = Annotated[int, Field(ge=0, le=2**53 - 1)]
Faces: TypeAlias = Annotated[list[Face], Field(max_length=10_000)]
Pool: TypeAlias = Annotated[
    str,
    Field(
        max_length=5,
        pattern="^([1-9]|1[0-9]|20)d(4|6|8|10|12|20)$",
        json_schema_extra={
            "dice": True,
            "expects": "dice such as 3d8: 1 to 20 of d4, d6, d8, d10, d12 or d20",
        },
    ),
]

MOST_IN_POOL = 20


def pool(text: str) -> tuple[int, int]:
    """How many dice, and their sides, in a checked text such as 3d8."""
    number, sides = text.split("d")
    return int(number), int(sides)


class Throw:
    """Dice that the rules call for. `by` is the id of whoever would roll them at a table."""

    def __init__(
        self, number: int, sides: int, why: str, by: str, use: Use = "sum", aces: bool = False
    ) -> None:
        self.number, self.sides, self.why, self.by = number, sides, why, by
        self.use, self.aces = use, aces


class OutOfFaces(RuleError):
    """Typed faces ran out."""

    def __init__(self, sides: int, why: str) -> None:
        text = f"too few faces; the next is a d{sides} for {why}"
        super().__init__(Fault("too-few-faces", text, "dice"))


class Dice:
    """Fair dice, from the system's secure generator."""

    label: DiceFrom = "random"

    def __init__(self) -> None:
        self.unread: list[int] = []

    def more_bytes(self) -> bytes:
        return token_bytes(32)

    def face(self, sides: int, why: str) -> int:
        while True:
            self.unread = self.unread or list(self.more_bytes())
            byte = self.unread.pop()
            # The bytes above the last full run of faces would favour the low ones.
            if byte < 256 - 256 % sides:
                return byte % sides + 1

    def throw(self, wanted: Throw) -> Roll:
        """Each die finishes its aces before the next is rolled."""
        sides, why, dice = wanted.sides, wanted.why, []
        for _ in range(wanted.number):
            faces = [self.face(sides, why)]
            while wanted.aces and faces[-1] == sides:
                faces.append(self.face(sides, why))
            dice.append(faces)
        return {"why": why, "sides": sides, "use": wanted.use, "dice": dice}

    def finish(self) -> None:
        """Called when a result is complete."""


class Seeded(Dice):
    """The same faces for the same seed, on every interpreter."""

    label = "seeded"

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.seed = seed
        self.blocks = 0

    def more_bytes(self) -> bytes:
        self.blocks += 1
        return sha256(f"{self.seed}:{self.blocks}".encode()).digest()


class Typed(Dice):
    """Every face, as somebody rolled them by hand."""

    label = "typed"

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        self.used = 0

    def face(self, sides: int, why: str) -> int:
        if self.used == len(self.faces):
            raise OutOfFaces(sides, why)
        face = possible(self.faces[self.used], sides, why, "dice", self.used)
        self.used += 1
        return face

    def finish(self) -> None:
        if self.used < len(self.faces):
            given = count(len(self.faces), "face")
            text = f"too many faces; {given} given and {self.used} needed"
            raise refusal("too-many-faces", text, "dice")


def possible(face: int, sides: int, why: str, *place: str | int) -> int:
    if not 1 <= face <= sides:
        raise refusal("impossible-face", f"a d{sides} can't show {face} (for {why})", *place)
    return face


class Rollable(Model):
    """The keys with which a request chooses its dice."""

    seed: Seed | None = Field(default=None, description="The same seed gives the same dice.")
    dice: Faces | None = Field(default=None, description="The faces to use, such as 8,3,2,5.")

    def source(self) -> Dice:
        if self.dice is None:
            return Dice() if self.seed is None else Seeded(self.seed)
        if self.seed is not None:
            raise refusal("seed-and-dice", "give seed or dice, not both", "seed")
        return Typed(self.dice)
