"""The stored form of a fight, in a file or a link."""

from typing import Any, Literal

from pydantic import Field

from rules.errors import RuleError, refusal
from rules.fight import read_fight
from rules.fight.state import Fight
from rules.history import MOST_ENTRIES, read_report
from rules.model import Json, Model, check
from rules.versions import Format

FORMAT = "pointman-fight"


def _backdrop_in_fight(save: Json) -> Json:
    backdrop = save.pop("backdrop", None)
    if backdrop and isinstance(save.get("fight"), dict):
        save["fight"] = save["fight"] | {"backdrop": backdrop}
    return save


SAVE = Format("fight", _backdrop_in_fight)


class Save(Model):
    """Each entry of the `log` has a version of its own. `left_out` is what the fight had and a link doesn't carry."""

    format: Literal["pointman-fight"]
    version: int = Field(ge=1, le=1000)
    fight: Json
    log: list[Json] = Field(default=[], max_length=MOST_ENTRIES)
    left_out: list[Literal["picture", "log"]] | None = Field(default=None, max_length=2)


def save_data(fight: Fight) -> Json:
    """A fight as a save, to which a log may be added."""
    return {"format": FORMAT, "version": SAVE.version, "fight": fight.model_dump()}


def read_save(data: object) -> tuple[Any, Save]:
    """The fight in a save of any version, and the save around it."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise refusal("not-a-fight", "This is not a saved Pointman fight.")
    try:
        save = check(Save, SAVE.upgrade(data))
        log = [read_report(entry, "log", at) for at, entry in enumerate(save.log)]
        return read_fight(save.fight), save.but(log=log)
    except RuleError as error:
        if error.id == "newer":
            raise
        raise refusal("damaged", f"This fight is damaged. {error}") from None
