"""The flags that store what an action has changed."""

from rules.errors import refusal
from rules.fight.geometry import Piece
from rules.fight.people import Person
from rules.fight.state import Fight
from rules.fight.walls import Wall
from rules.model import Json
from web.hosts.tabletop.widget.flags import Flag, Numbers, read_flag
from web.hosts.tabletop.widget.records import SCENE, SETTINGS, Flags, Request
from web.hosts.tabletop.widget.scene import Scene
from web.hosts.tabletop.widget.tokens import ANYONE, PLACE, differing

ON_THE_SCENE = "Tokens are added, removed, moved, named and hidden on the scene itself."
FRAME = ("title", "square", "on_map", "backdrop")


class Changes:
    def __init__(self, scene: Scene, request: Request) -> None:
        self.scene, self.request = scene, request
        self.flags: Flags = {}

    def put(self, holder: str, flag: Flag | None) -> None:
        stamped = flag and flag.but(stamp=self.request["stamp"], holder=holder)
        self.flags[holder] = stamped and _without_blanks(stamped)

    def put_keys(
        self, holder: str, keys: Json, version: int = 1, present: list[str] | None = None
    ) -> None:
        game = self.scene.game
        numbers = Numbers(game=game, version=version, keys=keys, present=present or [])
        self.put(holder, read_flag(self.scene.flags.get(holder)).replacing(game, numbers))

    def put_person(self, person: Person, seen: Person, knower: str | None = None) -> None:
        at = self.scene.settled_at[person.id]
        for holder, flag in self.scene.tokens[person.id].flags(person, seen, knower, at).items():
            self.put(holder, flag)

    def put_settings(self, **changes: object) -> None:
        self.flags[SETTINGS] = self.scene.settings.but(**changes).model_dump()

    def follow(self, after: Fight, rolled: bool) -> None:
        """Store all that differs from the scene's fight."""
        scene, before = self.scene, self.scene.fight
        pairs = list(zip(before.pieces(), after.pieces()))
        if (
            len(before.pieces()) != len(after.pieces())
            or any(getattr(before, key) != getattr(after, key) for key in FRAME)
            or any(_is_displaced(old, new) for old, new in pairs)
        ):
            raise refusal("on-the-scene", ON_THE_SCENE)
        for old, new in pairs:
            if isinstance(old, Person) and isinstance(new, Person):
                self._follow_person(old, new, rolled)
            elif differing(new, old):
                keys = new.model_dump()
                self.put_keys(new.id, {key: keys[key] for key in keys if key not in PLACE})
        if before.walls is not after.walls:
            self._follow_walls(before.walls, after.walls)
        keys = scene.own_keys(after)
        if keys != scene.own_keys(before):
            if SCENE in scene.left_out:
                raise refusal(
                    "left-out", "The turn order can't be read. The GM can start it afresh."
                )
            self.put_keys(
                SCENE, keys, scene.fights.format.version, [one.id for one in after.people]
            )
        if after.pack.rulings != before.pack.rulings:
            self.put_settings(
                rulings=scene.settings.rulings | {scene.game: after.pack.rulings.model_dump()}
            )

    def _follow_walls(self, before: list[Wall], after: list[Wall]) -> None:
        keys = self.scene.cover_keys()
        changed = [(old, new) for old, new in zip(before, after) if old is not new]
        if len(before) != len(after) or any(set(differing(*pair)) - set(keys) for pair in changed):
            raise refusal("on-the-scene", "Walls are drawn, and doors opened, on the scene itself.")
        for _, new in changed:
            self.put_keys(new.id, {key: getattr(new, key) for key in keys})

    def _follow_person(self, old: Person, new: Person, rolled: bool) -> None:
        reading = self.scene.tokens[new.id]
        changed = list(differing(new, old))
        if not changed and reading.last_place() in ([], self.scene.settled_at[new.id]):
            return
        seen, knower = old, None
        veiled = differing(reading.person(ANYONE), reading.person(self.scene.reader))
        if veiled:
            seen = old.but(**{key: getattr(reading.person(ANYONE), key) for key in veiled})
            knower = reading.knower()
        mode, asker = self.request["mode"], self.request["asker"]["id"]
        if rolled and mode in ("gm", "self", "blind"):
            told = [key for key in changed if key in self.scene.fights.open_keys]
            if told != changed:
                knower = asker if mode != "blind" and (knower == asker or not veiled) else None
        elif rolled and any(key in veiled for key in changed):
            told = changed + list(veiled)  # An open roll tells the table how this one stands.
        else:
            told = changed
        self.put_person(new, seen.but(**{key: getattr(new, key) for key in told}), knower)


def _is_displaced(old: Piece, new: Piece) -> bool:
    return old is not new and any(
        getattr(old, key, None) != getattr(new, key, None) for key in PLACE
    )


def _without_blanks(flag: Flag) -> Json:
    """A whole room has only 16 kB."""
    data = flag.model_dump()
    data["games"] = [
        {key: one[key] for key in one if one[key] or (key == "at" and one[key] is not None)}
        for one in data["games"]
    ]
    return data
