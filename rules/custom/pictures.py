"""The picture that fits a weapon, from the words for its kind and its name."""

import re

from rules.looks.icons import Icon

# The first match counts.
HELD: list[tuple[str, Icon]] = [
    (r"chain ?saw", "chainsaw"),
    (r"axe|\bax\b|hatchet|tomahawk", "fire-axe"),
    (r"machete|sword|sab(er|re)|katana|rapier", "machete"),
    (r"knife|knive|dagger|bayonet|blade|shiv|spear", "bowie-knife"),
    (r"crowbar|wrench|\bpipe\b|tire iron", "crowbar"),
    (r"club|\bbat\b|baton|mace|hammer|staff|blunt", "spiked-bat"),
    (r"bite|fang|teeth", "fangs"),
    (r"claw|talon", "claws"),
    (r"fist|knuckle|punch|unarmed|bare", "fist"),
]
FIRED: list[tuple[str, Icon]] = [
    (r"launcher|rocket|bazooka|\brpg", "missile-launcher"),
    (r"molotov|bottle", "molotov"),
    (r"dynamite|bomb|explosive", "dynamite"),
    (r"grenade", "grenade"),
    (r"flame", "flamethrower"),
    (r"crossbow", "crossbow"),
    (r"bow\b", "high-shot"),
    (r"sawed|sawn|coach|double", "sawed-off-shotgun"),
    (r"pump|scatter|shotgun", "pump-shotgun"),
    (r"\bsmg|sub-? ?machine|machine pistol", "uzi"),
    (r"machine ?gun|\b[lh]?mg\b|gatling", "machine-gun"),
    (r"revolver|six-?(gun|shooter)|derringer", "revolver"),
    (r"pistol|handgun|sidearm", "colt-m1911"),
    (r"assault|\bauto", "ak47"),
    (r"sniper|bolt", "lee-enfield"),
    (r"musket", "musket"),
    (r"rifle|carbine", "winchester-rifle"),
]


def picture(among: list[tuple[str, Icon]], *texts: str) -> Icon | None:
    """For the first of these texts that says what the weapon is."""
    found = (icon for text in texts for words, icon in among if re.search(words, text.lower()))
    return next(found, None)
