"""The rules in words, filled in from a pack. The widget's help, the cards and the docs render it."""

from rules.games import GAMES
from rules.packs import Pack
from rules.packs.rulings import rulings
from rules.statements import Statement, Topic, says


def reference(pack: Pack) -> list[Topic]:
    """Every topic that has something to say, each ending with the rulings in force on it."""
    topics = GAMES[pack.game].topics(pack)
    by_id = {topic["id"]: topic for topic in topics}
    for ruling in rulings(pack):
        if ruling["stated"] and ruling["topic"] in by_id:
            key = ruling["key"]
            stated = says(f"{ruling['topic']}.{key}", "ours", ruling["text"], ruling["title"])
            stated["ruling"] = key
            by_id[ruling["topic"]]["statements"].append(stated)
    return [topic for topic in topics if topic["statements"]]


def statements(topics: list[Topic]) -> dict[str, Statement]:
    return {one["id"]: one for topic in topics for one in topic["statements"]}
