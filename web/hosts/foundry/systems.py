"""The table of what each game system keeps on its actors."""

import tomllib
from typing import cast

from web.hosts.tabletop.widget.records import SheetValue, System


def read_systems(text: str) -> list[System]:
    """Each system, with the lists of paths that the adapter is to read."""
    systems = []
    for id, listed in tomllib.loads(text).items():
        system = cast(System, {"id": id, "first": "", "carried": [], "weapon": []} | listed)
        system["paths"] = _paths(system["values"] + system["carried"])
        system["item_paths"] = _paths(system["weapon"]) + list(filter(None, [system["first"]]))
        systems.append(system)
    return systems


def _paths(rows: list[SheetValue]) -> list[str]:
    single = [row.get(key) for row in rows for key in ("path", "dice", "sides", "is_zero")]
    summed = [path for row in rows for path in row.get("sum", [])]
    return sorted({path for path in single + summed if isinstance(path, str)})
