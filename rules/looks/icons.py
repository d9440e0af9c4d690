"""The icons that a weapon may have: game-icons.net, CC BY 3.0, by author."""

from typing import Literal, TypeAlias

Olsen: TypeAlias = Literal["crossbow"]
Delapouite: TypeAlias = Literal[
    "claws", "dynamite", "flamethrower", "missile-launcher", "panzerfaust", "sawed-off-shotgun",
    "uzi",
]  # fmt: skip
Lorc: TypeAlias = Literal["blunderbuss", "molotov"]
Sbed: TypeAlias = Literal["grenade"]
Skoll: TypeAlias = Literal[
    "ak47", "ak47u", "bowie-knife", "desert-eagle", "famas", "glock", "lee-enfield", "machine-gun",
    "mp5", "musket", "revolver", "steyr-aug", "thompson-m1", "walther-ppk", "winchester-rifle",
]  # fmt: skip
Icon: TypeAlias = Literal[Olsen, Delapouite, Lorc, Sbed, Skoll]

CREDIT = "Icons by Carl Olsen, Delapouite, Lorc, Sbed and Skoll (game-icons.net, CC BY 3.0)."
