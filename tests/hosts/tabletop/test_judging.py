"""The GM's side, on tables as the adapters describe them."""

from copy import deepcopy

import pytest

from rules.builtin import builtin_pack
from rules.dice import Dice, Seeded, Typed
from rules.errors import RuleError
from web.hosts.tabletop.widget.judging import judge
from web.hosts.tabletop.widget.reading import Reading

FIRE = {"do": "fire", "shooter": "ours", "target": "foe"}
ATTACK = {"shooter": "ours", "target": "foe"}
BLIND = {"knower": None}


def entry(name, x, y, kept=None, **more):
    place = {"id": name.lower(), "name": name, "x": x, "y": y, "width": 1, "height": 1}
    ours = name == "Ours"
    start = {"side": "friend" if ours else "foe"}
    known = {"holder": place["id"], "kept": kept, "hidden": False, "owned": ours}
    return {"place": place, "start": start} | known | more


class Table:
    def __init__(self, game="shotgun", *others, **more):
        people = [entry("Ours", 0, 0, {"shotgun": {"skill": "9d20"}}), entry("Foe", 4, 0), *others]
        self.data = {"id": "a", "title": "A", "game": game, "rulings": {}, "kept": None}
        self.data |= {"square": 5, "unit": "ft", "people": people, "things": []} | more

    def read(self, reader="gm"):
        table = deepcopy(self.data) | {"reader": {"id": reader, "gm": reader == "gm"}}
        return Reading(table, builtin_pack(table["game"]))

    def person(self, wanted, reader="gm"):
        return next(one for one in self.read(reader).fight.people if one.id == wanted)

    def do(self, action, by_gm=True, secret=None, dice=None):
        outcome = judge(self.read(), action, by_gm, secret, dice or Seeded(1))
        self.write(outcome, "kept")
        return outcome

    def write(self, outcome, which):
        holders = {one["holder"]: one for one in self.data["people"] + self.data["things"]}
        for one in outcome["writes"]:
            holders.get(one["holder"], self.data)["kept"] = one[which]


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (FIRE | {"shooter": "foe", "target": "ours"}, "a token that you own"),
        (FIRE | {"shooter": "foe", "id": "ours"}, "a token that you own"),
        ({"do": "reload", "id": "foe", "shooter": "ours"}, "a token that you own"),
        ({"do": "edit", "id": "foe", "set": {"armor": 0}}, "a token that you own"),
        ({"do": "chip", "id": ["ours"]}, "a token that you own"),
        (FIRE | {"target": "lurker"}, "That target is not on the scene"),
        (FIRE | {"target": "nobody"}, "That target is not on the scene"),
        (FIRE | {"yards": 0}, "overrule the map"),
        (FIRE | {"cover": "none"}, "overrule the map"),
        (FIRE | {"bystanders": []}, "overrule the map"),
        (FIRE | {"shooter": "foe", "attack": ATTACK}, "a token that you own"),
        ({"do": "edit", "id": "ours", "set": {"x": 9}}, "on the scene itself"),
        ({"do": "rule", "set": {"range_penalty": False}}, "Only the GM"),
        ({"do": "end"}, "Only the GM"),
        ({"do": "reveal"}, "Only the GM"),
    ],
)
def test_what_a_player_may_not_do(action, said):
    with pytest.raises(RuleError, match=said):
        Table("shotgun", entry("Lurker", 9, 9, hidden=True)).do(action, by_gm=False)


def test_a_player_fires_a_volley_only_with_a_part_in_it():
    table = Table("zone", entry("Ally", 0, 1, {"zone": {"side": "friend"}}))
    table.do({"do": "declare", "shooter": "ally", "target": "foe"})
    with pytest.raises(RuleError, match="that you own"):
        table.do({"do": "fire"}, by_gm=False)
    with pytest.raises(RuleError, match="that you own"):
        table.do({"do": "declare", "shooter": "ally", "attack": ATTACK}, by_gm=False)
    table.do({"do": "declare"} | ATTACK, by_gm=False)
    lines = table.do({"do": "fire"}, by_gm=False)["public"]["lines"]
    assert [line["text"].split()[0] for line in lines[:2]] == ["Ally", "Ours"]


def test_a_players_edit_is_told_to_the_gm_alone():
    outcome = Table().do({"do": "edit", "id": "ours", "set": {"armor": 3}}, by_gm=False)
    assert (outcome["public"], outcome["routine"]) == (None, False)
    assert outcome["whole"]["headline"] == "Ours: Armor levels set to 3."


@pytest.mark.parametrize(
    ("square", "unit", "feet"), [(10, "Ft.", 10), (2, "yards", 6), (1.524, "m", 5), (1, "hex", 5)]
)
def test_units(square, unit, feet):
    reading = Table(square=square, unit=unit).read()
    assert reading.fight.scale() == pytest.approx(feet)
    assert bool(reading.notes) == (unit == "hex")


@pytest.mark.parametrize("game", ["shotgun", "zone"])
@pytest.mark.parametrize("seed", range(8))
def test_undoing_gives_the_fight_back(game, seed):
    table = Table(game, entry("Near", 4, 1))
    before = table.read().fight
    fire = FIRE if game == "shotgun" else {"do": "fire", "attack": ATTACK}
    outcome = table.do(fire, secret=BLIND, dice=Seeded(seed))
    assert table.read().fight != before
    table.write(outcome, "back")
    assert table.read().fight == table.read("player").fight == before


def test_a_stray_strikes_a_hidden_token_and_only_the_gm_reads_of_it():
    # It shares a name with the target, so no search of the text could tell them apart.
    twin = entry("Twin", 4, 1, hidden=True)
    twin["place"]["name"] = "Foe"
    table = Table("shotgun", twin, rulings={"stray_hits_on": 6})
    table.data["people"][0]["kept"] = None
    miss, strays, place, damage = [1, 1, 1], [1] * 10, [15], [2] * 5
    outcome = table.do(FIRE, by_gm=False, dice=Typed(miss + strays + place + damage + [1, 5, 5]))
    assert table.person("twin").wounds.guts == 1
    assert "Foe caught 10" in outcome["whole"]["headline"]
    assert outcome["public"]["headline"] == "Ours at Foe: Miss."
    assert outcome["public"]["lines"] == outcome["whole"]["lines"][:1]


def test_the_hidden_shoot_unnamed_and_are_shot_at_unannounced():
    table = Table("shotgun", entry("Lurker", 0, 5, hidden=True))
    outcome = table.do(FIRE | {"shooter": "lurker", "target": "ours"})
    assert outcome["public"]["headline"].startswith("Someone unseen at Ours")
    assert outcome["speaker"] is None
    assert table.do({"do": "reload", "id": "lurker"})["public"] is None
    assert table.do(FIRE | {"shooter": "foe", "target": "lurker"})["public"] is None


def test_a_blasts_headline_does_not_count_the_hidden():
    crowd = [entry(f"Dog{at}", 4, 1, hidden=at > 2) for at in range(5)]
    table = Table("zone", *crowd)
    table.do({"do": "edit", "id": "ours", "set": {"weapons": [{"weapon": "rpg"}]}})
    outcome = table.do({"do": "fire", "attack": ATTACK})
    assert "2 others" in outcome["whole"]["headline"]
    assert "other" not in outcome["public"]["headline"]


def test_declared_attacks_outlive_a_deleted_token_and_conceal_a_hidden_one():
    table = Table("zone", entry("Lurker", 5, 5, hidden=True))
    table.do({"do": "declare", "shooter": "lurker", "target": "ours"})
    assert (len(table.read().fight.declared), table.read("player").fight.declared) == (1, [])
    del table.data["people"][2]
    assert (table.read().fight.declared, table.read().notes) == ([], [])


def test_hidden_damage_shows_once_an_open_roll_harms_that_token():
    table = Table()
    table.do({"do": "edit", "id": "foe", "set": {"size": 30, "wind_pool": 100}})
    table.do(FIRE, secret={"knower": "one"})
    assert table.person("foe", "one") == table.person("foe") != table.person("foe", "two")
    table.do(FIRE, secret=BLIND)
    table.do({"do": "edit", "id": "foe", "set": {"armor": 1}})
    assert (table.person("foe", "one").wind, table.person("foe", "one").armor) == (None, 1)
    table.do(FIRE)
    assert table.person("foe", "two") == table.person("foe")


def test_zone_cover_follows_the_map_until_a_firefight_makes_it_a_move():
    table = Table("zone", things=[entry("Tank", 0, 3, start={"cover": "good"})])
    place = table.data["people"][0]["place"]
    table.do({"do": "move", "id": "ours", "cover": "basic"}, by_gm=False)
    assert table.person("ours").cover == "basic"
    place["y"] = 2
    assert table.person("ours").cover == "good"
    place["y"] = -3
    table.do({"do": "edit", "id": "ours", "set": {"cover": "open"}})
    table.do({"do": "start"})
    place["y"] = 2
    assert table.person("ours").cover == "open"
    table.do({"do": "move", "id": "ours", "cover": "good"}, by_gm=False)
    assert (table.person("ours").cover, table.person("ours").may_reroll) == ("good", True)


@pytest.mark.parametrize(
    ("kept", "said"),
    [
        ({"version": 2, "more": 1}, "A newer Pointman"),
        ({"shotgun": {"weapon": "bow"}}, "weapon: there is no “bow”"),
        ({"shotgun": {"shells": "many"}}, "shells: must be a whole number"),
        ("text", "a set of keys and values"),
    ],
)
def test_a_token_that_cannot_be_read_is_named_and_kept_until_the_gm_starts_it_afresh(kept, said):
    table = Table("shotgun", entry("Odd", 4, 1, kept))
    [note] = table.read().notes
    assert note.startswith("Odd is left out.")
    assert said in note
    table.do(FIRE, dice=Dice())
    assert table.data["people"][2]["kept"] == kept
    outcome = table.do({"do": "reset", "id": "odd"})
    assert table.person("odd").shells == 5
    table.write(outcome, "back")
    assert table.data["people"][2]["kept"] == kept


def test_a_newer_turn_order_is_not_written_over():
    with pytest.raises(RuleError, match="turn order can't be read"):
        Table("zone", kept={"version": 2}).do({"do": "start"})


def test_names_are_cut_to_fit_and_too_many_tokens_are_refused():
    table = Table()
    table.data["people"][0]["place"]["name"] = "A\nlong " * 40
    table.data["people"][1]["place"]["name"] = " "
    assert [len(one.name) for one in table.read().fight.people] == [80, len("Unnamed")]
    with pytest.raises(RuleError, match="302 tokens"):
        Table("shotgun", *[entry(f"t{at}", at, 9) for at in range(300)]).read()
