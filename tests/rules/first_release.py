"""Compares a fight as the first release saved it with the same fight as it opens today."""

import pytest

GUN = ("weapon", "skill", "shells", "load", "choke", "setting")


def assert_holds(new, old, at):
    if isinstance(old, dict):
        for key in old:
            assert_holds(new[key], old[key], f"{at}.{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), at
        for index, item in enumerate(old):
            assert_holds(new[index], item, f"{at}[{index}]")
    else:
        assert new == (pytest.approx(old) if isinstance(old, float) else old), at


def as_today(person):
    """Where each of a person's old values should now be found."""
    today = dict(person)
    if "full_str" in today and today["full_str"] == today["str"]:
        today["full_str"] = None
    if "attacks" not in today:
        return today
    gun = {key: today.pop(key) for key in GUN}
    others = [
        {"skill": attack["skill"], "own": {key: attack[key] for key in attack if key != "skill"}}
        for attack in today.pop("attacks")
    ]
    hit = today.pop("last_hit")
    if hit:
        today["before"] = {key: hit["before"][key] for key in ("wounds", "wind")}
    return today | {"weapons": others + ([gun] if gun["weapon"] else [])}


def assert_opened_whole(old_save, fight, log):
    old = old_save["fight"]
    pack = {key: value for key, value in old["pack"].items() if key not in ("version", "weapons")}
    assert_holds(
        fight, old | {"pack": pack, "people": [as_today(one) for one in old["people"]]}, ""
    )
    weapons = old["pack"]["weapons"]
    assert_holds(fight["pack"]["weapons"][: len(weapons)], weapons, "weapons")
    assert_holds(log, old_save.get("log", []), "log")
    assert_holds(fight["backdrop"], old_save.get("backdrop"), "backdrop")
