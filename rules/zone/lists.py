"""The Zone's weapons, as referees write them in lists and pack files. The widget never loads this."""

import re

from rules.custom.pictures import FIRED, HELD, picture
from rules.custom.reader import Cells, Reader, Remark
from rules.custom.source import shown
from rules.custom.spelling import fold, nearest
from rules.custom.values import DIE
from rules.errors import refusal
from rules.model import Json

# The keys that a word turns on, wherever in a row it stands.
TAGS = {
    "blast": "blast",
    "bulky": "bulky",
    "thrown": "thrown",
    "hand": "hand",
    "handweapon": "hand",
    "melee": "hand",
}
# The class of a weapon that gives none, by the picture that its name calls for.
CLASSES = {
    **dict.fromkeys(("sawed-off-shotgun", "pump-shotgun"), "shotgun"),
    "uzi": "submachine gun",
    "machine-gun": "machine gun",
    "missile-launcher": "launcher",
    **dict.fromkeys(("revolver", "colt-m1911"), "handgun"),
    **dict.fromkeys(("lee-enfield", "winchester-rifle"), "rifle"),
    **dict.fromkeys(("grenade", "frag-grenade", "molotov", "dynamite"), "grenade"),
}
DIE_THEN_WORDS = re.compile(r"(\d*\s?[dдкk]\d+)\b[\s,;/]+([^\d+−-]+)", re.I)
FIRST_VERSION_DEFAULTS = {"hand": False, "kind": "gun", "icon": "ak47"}


class ZoneReader(Reader):
    synonyms = {
        **dict.fromkeys(("damage", "dmg", "dam", "damage dice"), "die"),
        **dict.fromkeys(("type", "category", "weapon type"), "kind"),
        **dict.fromkeys(("weapon", "weapon name", "gun"), "name"),
        **dict.fromkeys(("close range", "near", "short", "short range"), "close"),
        **dict.fromkeys(("far range", "long", "long range"), "far"),
        **dict.fromkeys(("tags", "traits", "properties", "qualities"), "tags"),
        "melee": "hand",
    }
    list_keys = ("tags",)
    own_columns = ("close", "far", "blast", "bulky", "thrown", "hand")
    dashes = {"close": "none", "far": "none"}
    topics = {"covers": "hp"}
    passing_keys = ("critical", "shot_at", "full_str", "wear", "fired", "shots")
    later_weapons = ("hand-weapon", "bare-hands")

    def fit(self, cells: Cells) -> int:
        damage = cells.get("die", "").lower()
        if re.search("blast|bulky", f"{damage} {cells.get('tags', '').lower()}"):
            return 9
        return 5 if DIE.fullmatch(damage.split("(")[0].strip()) else 0

    def row(self, cells: Cells, bracketed: list[str], remark: Remark) -> Json:
        tags = cells.pop("tags", "")
        flags = dict.fromkeys(TAGS.values(), False) if tags else {}
        texts = [tags, *bracketed]
        if die := DIE_THEN_WORDS.fullmatch(cells.get("die", "")):
            cells["die"] = die[1]
            texts.append(die[2])
        bracketed.clear()
        for text in texts:
            others = []
            for phrase in filter(str.strip, re.split("[,;/]", text)):
                keys, only_tags = _tags(phrase)
                flags |= dict.fromkeys(keys, True)
                others += [] if only_tags else [phrase.strip()]
            bracketed += [", ".join(others)] if others else []
        if kind := TAGS.get(fold(cells.get("kind", ""))):
            flags[kind] = True
        return flags | cells

    def listed_weapon(self, changes: Json, new: bool, remark: Remark) -> Json:
        if not new:
            return changes
        name, kind = changes.get("name", ""), changes.get("kind", "")
        held, fired = picture(HELD, name, kind), picture(FIRED, name, kind)
        shoots = fired or changes.get("thrown") or changes.keys() & {"close", "far"}
        if held and not shoots and "hand" not in changes:
            changes = changes | {"hand": True}
            remark("A hand weapon, by its name or class: {}. A Hand column can say no.", name)
        if changes.get("hand"):
            return {"icon": held or "crowbar", "kind": "hand weapon"} | changes
        icon = fired or ("frag-grenade" if changes.get("thrown") else "ak47")
        changes = {"icon": icon, "kind": CLASSES.get(icon, "gun")} | changes
        if changes["kind"].lower() == "grenade" and "thrown" not in changes:
            changes["thrown"] = True
            remark("Thrown and spent, as a grenade is: {}. A Thrown column can say no.", name)
        if "shotgun" in changes["kind"].lower() and not changes.keys() & {"close", "far"}:
            remark("With no Close or Far given, {} will do the same damage at any range.", name)
        return changes

    def upgrade(self, data: Json) -> Json:
        """A weapon of the referee's own keeps nothing of a later built-in one with its name."""
        later = {fold(id) for id in self.later_weapons}
        words = {fold(word): key for word, key in self.words.items()}

        def own(weapon: object) -> object:
            if not isinstance(weapon, dict):
                return weapon
            said = {words.get(fold(word)): value for word, value in weapon.items()}
            if "die" not in said or fold(str(said.get("id") or said.get("name"))) not in later:
                return weapon
            return {k: v for k, v in FIRST_VERSION_DEFAULTS.items() if k not in said} | weapon

        lists = {key: part for key, part in data.items() if fold(key) == "weapons"}
        return data | {
            k: list(map(own, part)) for k, part in lists.items() if isinstance(part, list)
        }


def _tags(phrase: str) -> tuple[list[str], bool]:
    """The keys that a phrase turns on, and whether that is all that it says."""
    words = [fold(phrase)] if fold(phrase) in TAGS else phrase.lower().replace(".", " ").split()
    if all(word in TAGS for word in words):
        return [TAGS[word] for word in words], True
    if words[0] in ("blast", "bulky"):  # as in "Blast 5 m"
        return [words[0]], False
    close = nearest(phrase, TAGS, 0.85)
    if close:
        raise refusal("wrong-value", f"There is no “{shown(phrase)}”; did you mean {close}?")
    return [], False


READER = ZoneReader
