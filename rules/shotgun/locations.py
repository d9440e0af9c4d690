"""The location die, and where raises may move it."""

from functools import lru_cache

from rules.shotgun.pack import CoverKind, Location, ShotgunPack


def by_face(pack: ShotgunPack) -> list[Location]:
    """The location for each face of the location die, from 1 up."""
    places = {face: place for place in pack.locations for face in place.faces}
    return [places[face + 1] for face in range(len(places))]


def appeal(places: list[Location], cover: CoverKind) -> tuple[int, ...]:
    """How much a shooter wants each face: out of cover first, then extra dice."""
    hides = cover.hides
    return tuple([place.extra_dice + (0 if place.id in hides else 100) for place in places])


@lru_cache(64)
def moves(appeals: tuple[int, ...]) -> list[list[tuple[int, int]]]:
    """For each face (from 0), the ever better faces that raises reach: (raises, face)."""
    best, faces = max(appeals), len(appeals)
    table = []
    for start, held in enumerate(appeals):
        steps, raises = [(0, start)], 0
        while held < best:
            raises += 1
            up, down = start + raises, start - raises
            above = appeals[up] if up < faces else -1
            below = appeals[down] if down >= 0 else -1
            if above > held or below > held:
                held = max(above, below)
                steps.append((raises, up if above == held else down))
        table.append(steps)
    return table
