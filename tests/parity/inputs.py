"""Seeded requests and actions, made from the models' own keys, so that no new key is left out."""

import copy

from rules.fields import keys
from rules.packs import Entry
from rules.packs.rulings import rulings

JUNK = [None, True, False, -1, 0, 1, 3, 7, 2.5, 10**12, "", "x", "3d8", "0d6", "a\nb", "é" * 90]
JUNK += ["Стрелок 🎯", [], [1], [{}], [{}] * 60, {}, {"what": 1}]
NAMES = ["Стрелок 🎯", "Enfield No. 4", "élan", "Zed 2"]
DICE = ["1d4", "3d8", "2d6", "5d12"]


class Maker:
    """`ids` has, by key, the ids that are worth trying. Any other id is one of the pack's."""

    def __init__(self, rng, pack, ids):
        self.rng, self.pack, self.ids = rng, pack, ids
        lists = [getattr(pack, name) for name in type(pack).model_fields]
        entries = [one for many in lists if isinstance(many, list) for one in many]
        self.any_id = [one.id for one in entries if isinstance(one, Entry)]

    def of(self, model, share=0.3):
        return self.group(keys(model), share)

    def group(self, parts, share):
        wanted = [key for key in parts if key.required or self.rng.random() < share]
        return {key.name: self.value(key, share) for key in wanted if key.kind != "open"}

    def value(self, key, share):
        choice = self.rng.choice
        if key.optional and key.required and self.rng.random() < 0.5:
            return None
        match key.kind:
            case "group":
                return self.group(key.parts(), share)
            case "list":
                length = max(key.least or 0, min(key.most, self.rng.randint(0, 3)))
                return [self.value(key.item(), share) for _ in range(length)]
            case "choice" | "die":
                return choice(key.shape.get("enum") or [key.shape["const"]])
            case "flag":
                return choice([True, False])
            case "dice":
                return choice(DICE)
            case "whole" | "number":
                near = [0, 1, 1, 2, 3, 5, 8, 12, 17, 33, -2]
                near += [0.5, 10.5] if key.kind == "number" else []
                return choice([one for one in near if key.least <= one <= key.most] or [key.most])
        sourced = [one.id for one in getattr(self.pack, key.source, [])]
        return choice(
            self.ids.get(key.name) or sourced or (NAMES if key.most != 60 else self.any_id)
        )

    def rulings(self):
        chosen = [one for one in rulings(self.pack) if self.rng.random() < 0.4]
        return {one["key"]: self.rng.choice(one["choices"])["value"] for one in chosen}


def spoiled(rng, data):
    """The data with one value replaced, dropped or added, at any depth."""
    data = copy.deepcopy(data)
    holder = data
    while True:
        key = rng.choice(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85):
            break
        holder = holder[key]
    way = rng.random()
    if way < 0.15:
        del holder[key]
    else:
        holder["surprise" if way < 0.3 and isinstance(holder, dict) else key] = rng.choice(JUNK)
    return data
