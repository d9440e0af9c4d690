"""Fights and map files to test the map with."""

import base64
import io
from random import Random

from PIL import Image, ImageDraw

from rules.builtin import builtin_pack
from rules.dice import Dice
from rules.fight import act
from rules.fight.scenes import scene

FRIENDS = ["Mae Calloway", "Doc", "Brother Amos", "Kid"]


def after(fight, *actions):
    for action in actions:
        fight, _ = act(fight, action, Dice())
    return fight


def person(name, x, y, kind="foe", **changes):
    return {"do": "add", "kind": kind, "x": x, "y": y, "set": {"name": name} | changes}


def wall(x1, y1, x2, y2, **changes):
    return {"do": "add_wall", "x1": x1, "y1": y1, "x2": x2, "y2": y2, "set": changes}


def fight_of(game, *actions):
    return after(scene(builtin_pack(game), "empty"), *actions)


def duel(game, *actions):
    """Mae is p1, and the foe is p2."""
    return fight_of(game, person("Mae", 0, 0, "friend"), person("Raider", 6, 0), *actions)


def melee(game, *actions):
    """Four friends, p1 to p4, with ten foes pressed around them."""
    friends = [person(name, 20 + at % 2, 12 + at // 2, "friend") for at, name in enumerate(FRIENDS)]
    stock = builtin_pack(game).foes[0].id
    mob = {"do": "add", "kind": "foe", "stock": stock, "count": 8, "x": 22, "y": 12}
    return fight_of(
        game, *friends, mob, person("Ganger", 19, 12), person("Old Scratch", 21, 14), *actions
    )


def picture(across=12, down=8, square=50, margin=0, format="PNG"):
    """A floor with a grid, whose first corner is `margin` pixels in."""
    image = Image.new("RGB", (across * square + 2 * margin, down * square + 2 * margin), "tan")
    pen = ImageDraw.Draw(image)
    for at in range(margin, max(image.size), square):
        pen.line([at, 0, at, image.height], "black")
        pen.line([0, at, image.width, at], "black")
    file = io.BytesIO()
    image.save(file, format)
    return file.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def universal_vtt(**changes):
    """Two rooms with a door between them, cropped out of a larger map."""
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 2, "y": 1},
            "map_size": {"x": 12, "y": 8},
            "pixels_per_grid": 50,
        },
        "line_of_sight": [points((6, 2), (6, 9)), points((40, 1), (40, 9))],
        "objects_line_of_sight": [points((10, 5), (11, 5), (11, 6), (10, 5))],
        "portals": [{"bounds": points((6, 1), (6, 2)), "closed": True}],
        "image": base64.b64encode(picture()).decode(),
    } | changes


def maze(count, cover, size=48):
    """Short walls at every angle, in no order."""
    random, walls = Random(count), []
    for at in range(count):
        x, y = round(random.uniform(0, size), 2), round(random.uniform(0, size * 0.6), 2)
        ends = {"x1": x, "y1": y, "x2": x + random.uniform(-1, 1), "y2": y + random.uniform(-1, 1)}
        walls.append({"id": f"wall-{at}", "cover": cover} | ends)
    return walls
