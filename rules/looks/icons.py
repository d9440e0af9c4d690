"""The icons that a weapon may have: Pointman's own, then game-icons.net's (CC BY 3.0) by author."""

from typing import Literal, TypeAlias

Drawn: TypeAlias = Literal["grenade", "pump-shotgun", "spas-12"]  # in drawn_icons.toml
Olsen: TypeAlias = Literal["crossbow"]
Delapouite: TypeAlias = Literal[
    "chainsaw", "claws", "crowbar", "dynamite", "flamethrower", "missile-launcher", "panzerfaust",
    "sawed-off-shotgun", "uzi",
]  # fmt: skip
Lorc: TypeAlias = Literal[
    "blunderbuss", "claw-slashes", "fire-axe", "fist", "flash-grenade", "high-shot", "machete",
    "molotov",
]  # fmt: skip
Skoll: TypeAlias = Literal[
    "ak47", "ak47u", "bowie-knife", "colt-m1911", "desert-eagle", "famas", "fangs", "fn-fal",
    "glock", "lee-enfield", "machine-gun", "mp5", "musket", "revolver", "spiked-bat", "steyr-aug",
    "thompson-m1", "walther-ppk", "winchester-rifle",
]  # fmt: skip
Icon: TypeAlias = Literal[Drawn, Olsen, Delapouite, Lorc, Skoll]

CREDIT = "Icons by Carl Olsen, Delapouite, Lorc and Skoll (game-icons.net, CC BY 3.0)."
