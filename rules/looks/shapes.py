"""The outlines of dice and of a body."""

from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

# Each die's silhouette, in a box of 100 from the top left. Other sizes are round.
DICE: dict[int, list[Point]] = {
    4: [(50, 2), (100, 94), (0, 94)],
    6: [(12, 6), (88, 6), (94, 12), (94, 88), (88, 94), (12, 94), (6, 88), (6, 12)],
    8: [(50, 0), (100, 50), (50, 100), (0, 50)],
    10: [(50, 0), (98, 42), (98, 62), (50, 100), (2, 62), (2, 42)],
    12: [(50, 0), (100, 38), (81, 97), (19, 97), (0, 38)],
    20: [(50, 0), (95, 25), (95, 75), (50, 100), (5, 75), (5, 25)],
}

# A body that faces us, in a box of 60 by 100: each part's name, left, top, width and height.
BODY = [
    ("noggin", 20, 0, 20, 20),
    ("guts", 17, 22, 26, 36),
    ("right_arm", 2, 23, 13, 36),
    ("left_arm", 45, 23, 13, 36),
    ("right_leg", 16, 60, 13, 40),
    ("left_leg", 31, 60, 13, 40),
]
