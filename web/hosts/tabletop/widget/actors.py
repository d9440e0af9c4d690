"""A character's first numbers, from the values that a table of paths has read off an actor."""

from hashlib import sha256

from rules.characters import MOST_CARRIED
from rules.errors import RuleError
from rules.fields import key_at
from rules.fight.people import Person
from rules.model import Json, check
from rules.packs import Pack
from rules.paths import put
from web.hosts.tabletop.widget.records import Actor, Item, SheetValue, System


def from_actor(pack: Pack, stock: Person, actor: Actor, system: System) -> tuple[Person, list[str]]:
    """The person, and the labels of whatever was missing or odd and so is left as it was."""
    sheet = _Sheet(stock)
    for row in system["values"]:
        sheet.take(row["key"], row, actor["values"])
    weapons: list[Json] = []
    usual = [one.model_dump() for one in stock.weapons[:1]]  # It stands in for an unknown one.
    first = [item for item in actor["items"] if item["values"].get(system["first"])]
    for item in first + [item for item in actor["items"] if item not in first]:
        carried = _carried(pack, item, system)
        if not carried and not system["weapon"]:
            sheet.unread.append(item["name"][:80])
            carried = usual.pop(0) if usual else None
        if not carried:
            continue
        if len(weapons) < MOST_CARRIED and sheet.fits("weapons", weapons + [carried]):
            weapons.append(carried)
        else:
            sheet.unread.append(item["name"][:80])
    if not weapons:
        sheet.note("weapons")
    kinds = {one.id: getattr(one, "kind", "") for one in pack.weapons}
    for at, one in enumerate(sheet.person.weapons):
        for row in system["carried"]:
            if one.weapon in row["kinds"] or kinds.get(one.weapon) in row["kinds"]:
                sheet.take(f"weapons.{at}.{row['key']}", row, actor["values"])
    return sheet.person, sheet.unread


class _Sheet:
    def __init__(self, person: Person) -> None:
        self.person = person
        self.unread: list[str] = []

    def take(self, path: str, row: SheetValue, values: Json) -> None:
        value = _value(row, values)
        if value is None and row.get("optional"):
            return
        if value is not None and value == row.get("unset"):
            return
        if value is None or not self.fits(path, value):
            self.note(path)

    def fits(self, path: str, value: object) -> bool:
        """Set a value, if the game takes it."""
        data = self.person.model_dump()
        try:
            changes = self.person.knock_on({path: value})
            for key in sorted(changes):
                put(data, key, changes[key])
            self.person = check(type(self.person), data)
        except RuleError:
            return False
        return True

    def note(self, path: str) -> None:
        key = key_at(type(self.person), path)
        label = key.label if key and key.label else path
        if label not in self.unread:
            self.unread.append(label)


def _carried(pack: Pack, item: Item, system: System) -> Json | None:
    """The pack's weapon of the item's name, or else one made of the item's own values."""
    name = " ".join(item["name"].split())[:80]
    rows, words = system["weapon"], _words(name)
    known = [(_words(text), one.id) for one in pack.weapons for text in (one.name, one.id)]
    # Where items have no numbers, part of a name will do: a Bowie knife is a knife.
    found = [pair for pair in known if pair[0] == words or (not rows and pair[0] in words)]
    if found:
        return {"weapon": max(found, key=lambda pair: len(pair[0]))[1]}
    if not rows or not item["values"].get(rows[0].get("sides", "")):
        return None
    id = "item-" + sha256(name.encode()).digest().hex()[:8]
    own: Json = {"id": id, "name": name}
    for row in rows:
        value = _value(row, item["values"])
        if value is not None or not row.get("optional"):
            put(own, row["key"], "unread" if value is None else value)
    return {"weapon": id, "own": own}


def _words(name: str) -> str:
    """The same for "12-gage" and "12 Gauge". Each word has a space on both sides."""
    plain = "".join(" " if letter in "-–_,.()/" else letter for letter in name.lower())
    return f" {' '.join(plain.split())} ".replace(" gage ", " gauge ")


def _value(row: SheetValue, values: Json) -> object:
    """What a row of the table comes to, or None if the actor lacks it."""
    if "sum" in row:
        parts = [values[path] for path in row["sum"] if path in values]
        numbers = [_whole(part) for part in parts]
        if not numbers or None in numbers:
            return None
        return min(row["most"], sum([one or 0 for one in numbers]))
    if "is_zero" in row:
        number = _whole(values.get(row["is_zero"]))
        return None if number is None else number == 0
    if "sides" not in row:
        value = values.get(row["path"])
        return value if isinstance(value, bool) else _whole(value)
    count, _, sides = str(values.get(row["sides"], "")).strip().lower().partition("d")
    if count not in ("", "1") or not sides.isdigit():
        return None
    if "dice" not in row:
        return int(sides)
    number = _whole(values.get(row["dice"]))
    return None if number is None else f"{number or 1}d{sides}"


def _whole(value: object) -> int | None:
    """Some sheets keep their numbers as text."""
    text = str(value).strip()
    return int(text) if len(text) < 9 and text.lstrip("-").isdigit() and "--" not in text else None
