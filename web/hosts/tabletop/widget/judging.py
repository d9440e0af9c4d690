"""The GM's side: whether someone may take an action, and all that follows from it."""

from rules.dice import Dice
from rules.errors import RuleError, refusal
from rules.fight import act
from rules.fight.ground import Piece
from rules.games import game_of
from rules.model import Json
from web.hosts.tabletop.widget.keeping import write, writes
from web.hosts.tabletop.widget.naming import Names
from web.hosts.tabletop.widget.reading import Reading

ATTACKS = ("fire", "declare", "suppress")
OWN = ("chip", "edit", "extra_ammo", "move", "recover", "reload", "reroll", "withdraw")
OVERRULES = ("by", "bystanders", "caught", "cover_armor", "location", "range", "yards")
ON_THE_SCENE = "Tokens are added, removed, moved and named on the scene itself."


def judge(reading: Reading, action: Json, by_gm: bool, secret: Json | None, dice: Dice) -> Json:
    """An Outcome, as js/types.d.ts describes it."""
    name, fight = action.get("do"), reading.fight
    volley = name == "fire" and reading.game == "zone" and isinstance(action.get("attack"), dict)
    attack = action["attack"] if volley else action
    if not by_gm:
        _permit(reading, action, attack)
    if name in ("reveal", "reset", "game"):
        return _housekeeping(reading, action)
    edited = action["set"] if name == "edit" and isinstance(action.get("set"), dict) else action
    moves = name in ("edit", "move") and any(k in Piece.model_fields for k in edited if k != "id")
    if moves or name in ("add", "duplicate", "remove", "configure"):
        raise refusal(ON_THE_SCENE)

    entries = reading.entries
    involved = [attack.get("shooter"), attack.get("target"), action.get("id")]
    out_of_sight = [one for one in entries if entries[one].get("unseen") and one not in involved]
    hidden = [one for one in entries if entries[one]["hidden"]]
    names = Names(fight, hidden + out_of_sight)
    try:
        after, result = act(names.marked, action, dice)
    except RuleError as error:
        # A refusal travels to whoever asked over a channel that everyone hears.
        raise refusal(names.spell(str(error), not by_gm)) from None
    rolled = result["dice_from"] != "none"
    upkeep = name == "edit" and not rolled
    quiet = upkeep or attack.get("target") in hidden or action.get("id") in hidden
    rulings = [one.pack.rulings.model_dump() for one in (after, fight)]
    actor = attack.get("shooter") or action.get("id")
    return {
        "writes": writes(reading, names.marked, after, rolled, secret),
        "settings": [{"rulings": one} for one in rulings] if name == "rule" else None,
        "whole": names.whole(result),
        "public": None if quiet else names.public(result),
        "speaker": None if actor in hidden else actor,
        "routine": by_gm and upkeep,
    }


def _permit(reading: Reading, action: Json, attack: Json) -> None:
    name, entries = action.get("do"), reading.entries
    if name not in ATTACKS + OWN:
        raise refusal("Only the GM can do that.")
    actors = [attack.get("shooter") if name in ATTACKS else action.get("id")]
    if name == "fire" and action.get("attack") is None and reading.game == "zone":
        actors = [one.shooter for one in reading.fight.declared]
    owned = [one for one in entries if entries[one].get("owned")]
    if not any(one in owned for one in actors):
        raise refusal("You can only act for a token that you own.")
    seen = [one for one in entries if not entries[one]["hidden"]]
    if "target" in attack and attack["target"] not in seen:
        raise refusal("That target is not on the scene.")
    overrules = OVERRULES + (("cover",) if name in ATTACKS else ())
    if any(attack.get(key) is not None for key in overrules):
        raise refusal("Only the GM can overrule the map. Clear the overrules first.")


def _housekeeping(reading: Reading, action: Json) -> Json:
    changed, settings = [], None
    if action["do"] == "reveal":
        headline = "The tokens show what the hidden rolls did."
        veiled = [(holder, kept) for holder, kept in reading.kept.items() if kept.veils]
        changed = [write(holder, kept.but(veils=[]), kept) for holder, kept in veiled]
    elif action["do"] == "game":
        headline = "The game is changed."
        settings = [{"game": game_of(action)}, {"game": reading.game}]
    elif action.get("id") in list(reading.unreadable):
        holder = action["id"]
        headline, old = f"{reading.unreadable[holder]} starts afresh.", reading.kept.get(holder)
        fresh = old and old.but(**{reading.game: None, "veils": []}).model_dump()
        changed = [{"holder": holder, "kept": fresh, "back": reading.stored[holder]}]
    else:
        raise refusal("only what was left out can start afresh", "id")
    whole = {"headline": headline, "lines": [], "dice_from": "none"}
    return {"writes": changed, "settings": settings, "whole": whole, "routine": True}
