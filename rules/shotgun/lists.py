"""Deadlands weapons, as referees write them in lists and pack files. The widget never loads this."""

import re
from collections.abc import Callable

from rules.custom.homebrew import stock_data
from rules.custom.pictures import FIRED, HELD, picture
from rules.custom.reader import Cells, Reader, Remark
from rules.custom.source import shown
from rules.custom.spelling import fold, suggest
from rules.custom.values import DIE
from rules.errors import refusal
from rules.model import Json
from rules.shotgun.weapons import KIND_NAMES, USUAL_SHELLS

GAUGE = re.compile(r"(?<![\d.])(\d\d?)[ -]?(?:gauge|gage|ga|g|bore)\b|(?<!\d)\.(410)\b", re.I)
USUAL_GAUGES = ("10", "12", "16", "20", "28", "410")
# The count may be a span, as in 2-6d6.
DICE = re.compile(r"(?:\d+(?:d\d+)?[-–])?(\d+)d(\d+)")
NUMBER = re.compile(r"(\d+) ?(?:(?:yds?|yards?|shots?|rounds?|shells?)\.?|([/+] ?\d.*))", re.I)
PIERCING = re.compile(r"(?:^|[\s,;])(?:ap|armou?r[ -]piercing):? ?(\d+)\.?$", re.I)
SPECIAL = ("special", "spec", "spec.", "varies", "*")
AUTOMATIC = re.compile(r"(?<!semi.)(?<!semi)auto|smg|machine|assault|gatling")
RIFLE_YARDS, REVOLVER_SHOTS = 20, 6
KINDS = {
    "shotgun": r"shotgun|scatter",
    "ranged": r"ranged|throw|missile|gun|firearm",
    "melee": r"melee|mêlée|hand|fightin|brawl",
}


class ShotgunReader(Reader):
    synonyms = {
        **dict.fromkeys(("type", "class", "category", "weapon type"), "kind"),
        **dict.fromkeys(("weapon", "weapon name", "gun"), "name"),
        **dict.fromkeys(("dmg", "dam", "damage dice"), "damage"),
        **dict.fromkeys(("shells", "rounds", "mag", "magazine", "clip"), "capacity"),
        **dict.fromkeys(("range", "rng", "range inc", "range incr"), "increment"),
        **dict.fromkeys(("ap", "armor piercing", "armour piercing"), "piercing"),
        **dict.fromkeys(("defence", "def", "db", "defensive bonus"), "defense"),
        **dict.fromkeys(("gauge", "gage", "ga", "caliber", "calibre", "cal"), "gauge"),
        **dict.fromkeys(("ammo", "ammunition"), "ammo"),
        "rof": "rate",
        "auto": "automatic",
    }
    list_keys = ("ammo",)
    own_columns = ("pellets", "rate", "automatic", "piercing", "defense", "reach")
    topics = {"chokes": "range", "covers": "cover", "armor": "worn"}
    passing_keys = ("wind", "wounds", "shells")
    later_weapons = (
        "light-pistol", "heavy-pistol", "rifle", "bow", "smg", "assault-rifle",
        "knife", "club", "axe", "chainsaw", "bite",
    )  # fmt: skip

    def fit(self, cells: Cells) -> int:
        damage = _damage(cells.get("damage") or cells.get("die"))
        gauge = any(GAUGE.search(cells.get(key, "")) for key in ("name", "gauge", "ammo", "damage"))
        one_die = DIE.fullmatch(damage)
        if "pellets" in cells or damage.startswith("str") or (gauge and not one_die):
            return 10
        if gauge or damage.startswith("d"):
            return 2 if gauge else 0
        several = re.match(r"\d+d\d", damage) and not one_die
        counts = len(cells.keys() & {"capacity", "increment"})
        return counts + (5 if several or damage in SPECIAL else 0)

    def row(self, cells: Cells, bracketed: list[str], remark: Remark) -> Json:
        name = cells.get("name", "")
        if "die" in cells and "damage" not in cells:
            cells["damage"] = cells.pop("die")
        if not _kind_named(cells.get("kind", "")):
            cells.pop("kind", None)
        self._find_gauge(cells, bracketed, remark)
        _find_piercing(cells, bracketed)
        for key in ("increment", "capacity", "rate", "reach"):
            if number := NUMBER.fullmatch(cells.get(key, "")):
                if number[2]:
                    label = self.keys[key].label
                    bracketed.append(f"{label} {cells[key]}")
                    remark(f"{label} takes the first of the numbers given for {{}}.", name)
                cells[key] = number[1]
        return dict(cells)

    def _find_gauge(self, cells: Cells, bracketed: list[str], remark: Remark) -> None:
        """It may be in any of several cells. Ammo may instead be how many shots there are."""
        name, ammo, given = cells.get("name", ""), cells.pop("ammo", ""), cells.pop("gauge", "")
        texts = [given, ammo, cells.get("damage", ""), cells.get("kind", ""), *bracketed]
        gauge = next(filter(None, map(_gauge, texts)), "")
        if _kind_named(cells.get("kind", "")) in ("", "shotgun") and "pellets" not in cells:
            said = [given] if "kind" not in cells else [given, ammo]
            gauge = gauge or next((one for one in said if one in USUAL_GAUGES), "")
        if gauge:
            cells["gauge"] = gauge
        if _gauge(cells.get("damage", "")):
            del cells["damage"]
        if ammo.isdigit() and ammo != gauge and "capacity" not in cells:
            cells["capacity"] = ammo
            remark("Ammo is read as the number of shots for {}.", name)
        elif (ammo or given) and not gauge:
            remark("Only a shotgun's gauge is used, so no card says the ammo of {}.", name)

    def weapon(self, typed: Json, was: Json, find: Callable[[str], Json | None]) -> Json:
        given = {key: value for key, value in typed.items() if value not in ("", None)}
        said, name = str(given.get("kind", "")), str(given.get("name", ""))
        kind = _kind_named(said) if said else _kind_shown(given, was)
        if not kind:
            raise refusal(
                "wrong-value", f"there is no “{shown(said)}”; {suggest(said, KINDS)}", "kind"
            )
        new = was.get("kind") != kind
        typed = typed | {"kind": kind}
        if kind == "shotgun":
            named = _gauge(name) if new else ""
            special = _damage(given.get("damage")) in SPECIAL
            if new and special and not (named or given.keys() & {"gauge", "pellets", "die"}):
                raise refusal("missing", "Give its gauge, such as 12 gauge, or its pellets and die")
            return _shotgun(typed, given, named, find)
        if typed.pop("gauge", ""):
            raise refusal("senseless-key", f"makes no sense for {KIND_NAMES[kind]}", "gauge")
        if "damage" in given:
            typed["damage"] = _damage(given["damage"])
        elif new:
            raise refusal("missing", "missing; give dice such as 3d6, 4d8+2 or STR+1d6", "damage")
        rate = str(given.get("rate", ""))
        if AUTOMATIC.search(said.lower()) and not (rate.isdigit() and int(rate) < _burst()):
            typed.setdefault("automatic", True)
        if new and kind == "melee":
            typed.setdefault("icon", picture(HELD, name, said) or "machete")
        elif new:
            # A carbine that is automatic looks it.
            texts = (said, name) if AUTOMATIC.search(said.lower()) else (name, said)
            usual = _usual_picture(typed, said)
            typed.setdefault("icon", picture(FIRED, *texts) or picture(HELD, name) or usual)
        return typed

    def replaces(self, changes: Json, was: Json) -> bool:
        return bool(changes.get("kind", was["kind"]) != was["kind"])

    def listed_weapon(self, changes: Json, new: bool, remark: Remark) -> Json:
        kind, name, kept = changes["kind"], changes.get("name", ""), {}
        for key, value in changes.items():
            if self.keys[key].applies_to(kind):
                kept[key] = value
            elif value:
                remark(f"{self.keys[key].label} is not used for {KIND_NAMES[kind]}: {{}}.", name)
        if not new:
            return kept
        rate = kept.get("rate")
        if (
            kind == "ranged"
            and "automatic" not in kept
            and isinstance(rate, int)
            and rate >= _burst()
        ):
            kept["automatic"] = True
            remark("The rate of fire of {} makes an automatic, which fires bursts.", name)
        if kind == "shotgun":
            short = picture(FIRED, name) == "sawed-off-shotgun"
            kept.setdefault("icon", "sawed-off-shotgun" if short else "pump-shotgun")
        usual = stock_data("shotgun")["attack"]["increment"]
        assumed = {
            ("shotgun", "capacity"): f"the usual {USUAL_SHELLS} shells",
            ("ranged", "capacity"): "shots that aren't counted",
            ("ranged", "increment"): f"the usual range increment, {usual} yards",
        }
        for (of_kind, key), text in assumed.items():
            if of_kind == kind and key not in kept:
                remark(f"With no {self.keys[key].label} given, {{}} will have {text}.", name)
        return kept


def _find_piercing(cells: Cells, bracketed: list[str]) -> None:
    """It may follow the damage, as in "3d8 AP 2", or be a phrase in brackets or notes."""
    if after := PIERCING.search(cells.get("damage", "")[:200]):
        bracketed.append(after[0].strip(" ,;"))
        cells["damage"] = cells["damage"][: after.start()].strip(" ,;")
    for phrase in re.split("[,;.]", ",".join([*bracketed, cells.get("notes", "")])):
        if found := PIERCING.fullmatch(phrase.strip()):
            cells.setdefault("piercing", found[1])


def _usual_picture(typed: Json, said: str) -> str:
    """For a ranged weapon whose name doesn't say what it is, its numbers do."""

    def reaches(key: str, least: int) -> bool:
        return str(typed.get(key)).isdecimal() and float(typed[key]) >= least

    long = reaches("increment", RIFLE_YARDS)
    if "throw" in said.lower() or str(typed.get("damage")).startswith("str"):
        return "bowie-knife"
    if reaches("rate", _burst()):
        return "ak47" if long else "uzi"
    if long:
        return "winchester-rifle"
    return "colt-m1911" if reaches("capacity", REVOLVER_SHOTS + 1) else "revolver"


def _burst() -> int:
    return int(stock_data("shotgun")["burst"]["rounds"])


def _gauge(text: str) -> str:
    found = GAUGE.search(text[:200])
    return found[1] or found[2] if found else ""


def _damage(typed: object) -> str:
    """ "2D6 + Strength" is str+2d6."""
    text = re.sub(r"\s", "", str(typed or "")[:200].lower()).replace("strength", "str")
    terms = re.sub("[−–]", "-", text).split("+")
    return "+".join(sorted(terms, key=lambda term: term != "str"))


def _kind_named(text: str) -> str:
    words = text[:200].lower()
    for kind, pattern in KINDS.items():
        if re.search(pattern, words):
            return kind
    if _gauge(words):
        return "shotgun"
    return "ranged" if picture(FIRED, words) else "melee" if picture(HELD, words) else ""


def _kind_shown(given: Json, was: Json) -> str:
    """The kind that a weapon's other keys show."""
    damage = _damage(given.get("damage"))
    shoots = given.keys() & {"increment", "rate"}
    if given.keys() & {"pellets", "gauge"} or damage in SPECIAL:
        return "shotgun"
    if was:
        return str(was["kind"])
    if "die" in given or _gauge(str(given.get("name", ""))):
        return "shotgun"
    if not shoots and (given.keys() & {"defense", "reach"} or damage.startswith("str")):
        return "ranged" if "capacity" in given else "melee"
    # One die with no count is how a shotgun's is written.
    return "shotgun" if damage.startswith("d") and not shoots else "ranged"


def _shotgun(typed: Json, given: Json, named: str, find: Callable[[str], Json | None]) -> Json:
    """Its damage is its die. What it doesn't say, it takes from its gauge."""
    said = str(typed.pop("gauge", ""))
    typed["damage"] = ""
    if "damage" in given and _damage(given["damage"]) not in SPECIAL:
        if "die" in given:
            raise refusal("used-twice", "says the same as the die; keep one", "damage")
        typed["die"] = _shotgun_die(given["damage"])
    gauge = _gauge(said) or said.strip(". ") or named
    wanted = [key for key in ("pellets", "die") if typed.get(key) in ("", None)]
    if not (gauge and wanted):
        return typed
    for name in (f"{gauge}-gauge", f".{gauge}", gauge):
        like = find(name) or {}
        die = _shotgun_die(like["damage"]) if like.get("damage") else like.get("die")
        if like.get("pellets") and die:
            return typed | {key: {"pellets": like["pellets"], "die": die}[key] for key in wanted}
    if not said or fold(str(given.get("name"))).startswith((gauge, f".{gauge}")):
        return typed
    called = ".410" if gauge == "410" else f"{shown(gauge)}-gauge"
    text = f"There is no {called} to take its pellets and die from. Add one, or give its own"
    raise refusal("not-among", text)


def _shotgun_die(damage: object) -> object:
    """The source gives a gauge's damage when touching, as in 6d6."""
    dice, touching = DICE.fullmatch(_damage(damage)), stock_data("shotgun")["steps"][0]["dice"]
    if dice and int(dice[1]) not in (1, touching):
        text = f"a shotgun's dice go by range, so write d{dice[2]}, {touching}d{dice[2]} or special"
        raise refusal("wrong-value", text, "damage")
    return dice[2] if dice else damage


READER = ShotgunReader
