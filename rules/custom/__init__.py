"""A referee's own files, laid over the built-in packs. None of this runs in the widget."""

from collections.abc import Iterable
from pathlib import Path, PurePath

from rules.builtin import builtin_pack
from rules.custom.homebrew import Homebrew
from rules.custom.merge import lay
from rules.custom.source import MOST_BYTES, PackError, Source
from rules.custom.toml_file import read_toml
from rules.custom.weapon_list import read_list
from rules.games import every_game
from rules.packs import Pack

__all__ = ["MOST_BYTES", "Homebrew", "PackError", "Source", "lay", "lay_file", "load", "read"]

SAVE_AS = 'Save it as "CSV UTF-8" from a spreadsheet, or with the encoding UTF-8 from an editor.'


def read(name: str, content: bytes) -> list[Source]:
    """What a TOML or CSV file has for each game, not yet checked."""
    file = Source(name)
    # Notepad saves guns.toml as guns.toml.txt.
    kinds = {suffix.lower() for suffix in PurePath(name).suffixes[-2:]}
    if not kinds & {".toml", ".csv", ".tsv", ".txt"}:
        text = f"a pack's name ends in .toml, and a weapon list's in .csv. {SAVE_AS}"
        raise file.stop("other-file", text)
    if len(content) > MOST_BYTES:
        raise file.stop("too-big", f"the file is over the limit of {MOST_BYTES:,} bytes")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise file.stop("not-utf-8", f"this is not UTF-8 text. {SAVE_AS}")
    if not text.strip():
        raise file.stop("empty", "the file is empty")
    if ".toml" in kinds and ".csv" not in kinds:
        return [read_toml(name, text)]
    return read_list(name, text)


def lay_file(
    homebrews: dict[str, Homebrew], name: str, content: bytes
) -> tuple[dict[str, Homebrew], list[Source]]:
    """Each game's pack with one file laid over it. A list with no playable row is refused."""
    sources = read(name, content)
    laid = {source.game: lay(homebrews[source.game], source) for source in sources}
    if all(one.left_out and len(one.left_out) == len(one.data["weapons"]) for one in sources):
        raise PackError([notice for source in sources for notice in source.left_out.values()])
    return homebrews | laid, sources


def load(paths: Iterable[Path]) -> tuple[dict[str, Pack], list[Source]]:
    """Each game's pack with these files laid over it in order, and the files as read."""
    homebrews = {game.id: Homebrew.of(builtin_pack(game.id)) for game in every_game()}
    sources, problems = [], []
    for path in paths:
        try:
            with path.open("rb") as file:
                homebrews, found = lay_file(homebrews, str(path), file.read(MOST_BYTES + 1))
            sources += found
        except OSError as error:
            problems.append(f"{path}: {error.strerror}")
        except PackError as error:
            problems += error.lines
    if problems:
        raise PackError(problems)
    return {game: homebrew.pack for game, homebrew in homebrews.items()}, sources
