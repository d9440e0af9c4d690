"""All the work in progress, as the browser stores it and as a backup holds it."""

import json
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from rules.builtin import builtin_pack
from rules.custom import MOST_BYTES, Homebrew, Source, lay
from rules.custom.changes import changes
from rules.custom.homebrew import stock_data
from rules.custom.reader import reader_of
from rules.custom.sections import sections
from rules.custom.toml_file import identified
from rules.errors import RuleError, refusal
from rules.games import game_of
from rules.model import Id, Json, Model, check
from rules.versions import Format, each
from web.workshop.draft import Draft

FORMAT: Literal["pointman-workshop"] = "pointman-workshop"
MOST_REFUSED = 100
MOST_CHARACTERS = 5 * MOST_BYTES

Drafts: TypeAlias = dict[str, Draft]
Word: TypeAlias = Annotated[str, Field(max_length=60)]


class Work(NamedTuple):
    game: str
    drafts: Drafts
    settings: Json


class Typed(Model):
    """Values that are on a form but not yet in the pack."""

    section: Word
    id: Word
    values: Json


class StoredDraft(Model):
    pack: Json
    typed: list[Typed] = Field(max_length=MOST_REFUSED)


class Stored(Model):
    format: Literal["pointman-workshop"]
    version: int = Field(ge=1, le=1000)
    game: Id
    drafts: list[StoredDraft] = Field(max_length=20)
    printing: Json


def _typed_by_id(draft: Json) -> Json:
    """Version 1 knew an entry by its place: the built-in ones of the time, then the referee's."""
    game, pack = game_of(draft.get("pack")).id, draft["pack"]

    def by_id(typed: Json) -> Json:
        name, at, key = str(typed.get("section")), typed.get("at"), str(typed.get("key"))
        ids = [""]
        if name in sections(game) and sections(game)[name].named:
            later = reader_of(game).later_weapons if name == "weapons" else ()
            stock = [one["id"] for one in stock_data(game)[name] if one["id"] not in later]
            own = [str(one.get("id")) for one in pack.get(name, []) if isinstance(one, dict)]
            ids = list(dict.fromkeys(stock + own))
        if name == "weapons":
            key = reader_of(game).words.get(key, key)
        known = isinstance(at, int) and 0 <= at < len(ids)
        return {
            "section": name,
            "id": ids[typed["at"]] if known else None,
            "values": {key: typed.get("value")},
        }

    return each(draft, "typed", by_id)


STORED = Format("work", lambda data: each(data, "drafts", _typed_by_id))


def write_work(work: Work) -> str:
    drafts = [
        {
            "pack": changes(draft.homebrew),
            "typed": [
                {"section": spot.section, "id": draft.id_at(spot), "values": refused.values}
                for spot, refused in list(draft.refused.items())[-MOST_REFUSED:]
            ],
        }
        for draft in work.drafts.values()
    ]
    head = {"format": FORMAT, "version": STORED.version, "game": work.game}
    return json.dumps(head | {"drafts": drafts, "printing": work.settings}, ensure_ascii=False)


def parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise refusal("not-json", "It is damaged: the text is cut short, or is not JSON.") from None


def read_work(data: object) -> Work:
    """Or a RuleError with the cause."""
    try:
        stored = check(Stored, STORED.upgrade(data))
        drafts = [_draft(one) for one in stored.drafts]
    except RuleError as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise refusal(
            error.id, f"{cause}." if error.id == "newer" else f"It is damaged: {cause}."
        ) from None
    except (TypeError, AttributeError):
        raise refusal("damaged", "It is damaged: a form holds something that it can't.") from None
    return Work(stored.game, {draft.pack.game: draft for draft in drafts}, stored.printing)


def _draft(stored: StoredDraft) -> Draft:
    source = identified(Source("its pack", data=dict(stored.pack)))
    draft = Draft(lay(Homebrew.of(builtin_pack(source.game)), source))
    for typed in stored.typed:
        has_form = typed.section in ("", *sections(source.game))
        spot = draft.spot_of(typed.section, typed.id) if has_form else None
        if spot is None or typed.values.keys() - (
            draft.model(typed.section).model_fields.keys() - {"id"}
        ):
            raise refusal("wrong-value", "a form holds something that it can't")
        draft = draft.enter(spot, typed.values)
    return draft
