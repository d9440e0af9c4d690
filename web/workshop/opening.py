"""Files that a referee opens or drops. Each says what it changed."""

import re
from pathlib import PurePath

from rules.builtin import builtin_pack
from rules.custom import Homebrew, PackError, Source, lay, lay_file
from rules.custom.changes import changes
from rules.custom.source import shown, some
from rules.errors import RuleError, refusal
from rules.games import GAMES, read_pack
from rules.packs import Pack
from rules.packs.rulings import rulings
from web.workshop.draft import Draft
from web.workshop.stored import FORMAT, Drafts, Work, parse, read_work

MOST_FILES = 20
MOST_FILE_BYTES = 400_000_000  # a campaign's backup holds its map pictures
CAMPAIGN = "pointman-campaign"
PAYLOAD = re.compile(rb"""<script [^<>]{0,200}id="?pointman-payload[^<>]{0,200}>([^<]*)""")


class Opening:
    """The work, as files are laid over it. `start` is what the site itself was built with."""

    def __init__(self, work: Work, start: Drafts) -> None:
        self.work, self.start = work, start
        self.omissions: list[str] = []
        self.changes: list[str] = []
        self.assumptions: list[str] = []

    @property
    def lines(self) -> list[str]:
        """What matters most comes first, as a long list has to be scrolled."""
        return self.omissions + self.changes + self.assumptions

    def open(self, files: list[tuple[str, bytes]]) -> None:
        """Raises a PackError with the problems of all that can't be opened."""
        if len(files) > MOST_FILES:
            raise refusal("too-many", f"Open {MOST_FILES} files at most at one time.")
        problems, good = [], []
        for name, content in files:
            try:
                self._open(name, content)
                good.append(shown(name))
            except PackError as error:
                problems += error.lines
            except RuleError as error:
                problems.append(f"{shown(name)}: {error}")
        if problems:
            again = [f"{some(good)} can be opened without the rest."] if good else []
            raise PackError(problems + again)

    def take(self, draft: Draft) -> None:
        """Another whole draft. It adds to work that is under way, and replaces an untouched one."""
        game = draft.pack.game
        if draft == Draft(Homebrew.of(builtin_pack(game))):
            return
        old, source = self.work.drafts[game], Source("", game, changes(draft.homebrew, True))
        laid = old.moved_to(lay(old.homebrew, source))
        self._set(draft if old == self.start[game] else laid, source)

    def _open(self, name: str, content: bytes) -> None:
        kind = PurePath(name).suffix.lower()
        if len(content) > MOST_FILE_BYTES:
            raise refusal("too-big", f"It is over the limit of {MOST_FILE_BYTES // 10**6} MB.")
        if kind in (".html", ".htm"):
            payload = PAYLOAD.search(content)
            if not payload:
                raise refusal("other-file", "This page is not a Pointman.")
            self._take_packs(parse(payload[1]))
        elif kind == ".zip":
            raise refusal("other-file", "Unzip it, and open the pointman.html or the list inside.")
        elif kind == ".json":
            self._open_backup(parse(content))
        else:
            before = {game: draft.homebrew for game, draft in self.work.drafts.items()}
            after, sources = lay_file(before, name, content)
            for source in sources:
                self._set(self.work.drafts[source.game].moved_to(after[source.game]), source)

    def _open_backup(self, data: object) -> None:
        kind = data.get("format") if isinstance(data, dict) else None
        if kind == CAMPAIGN:
            self._take_packs(data)
        elif kind == FORMAT:
            work = read_work(data)
            for draft in work.drafts.values():
                self.take(draft)
            self.work = self.work._replace(settings=self.work.settings | work.settings)
        else:
            raise refusal("other-file", "This is not a backup of a workshop or of a campaign.")

    def _take_packs(self, data: object) -> None:
        packs = data.get("packs") if isinstance(data, dict) else None
        if not isinstance(packs, dict):
            raise refusal("damaged", "It is damaged: it holds no packs.")
        for pack in packs.values():
            self.take(Draft(Homebrew.of(read_pack(pack))))

    def _set(self, draft: Draft, source: Source) -> None:
        old = self.work.drafts[source.game]
        changed = [
            f"It {happened} {some([entry.name for entry in entries])}."
            for happened, entries in source.tally.items()
        ] + _new_choices(old.pack, draft.pack)
        self.changes += [f"{GAMES[source.game].name}: {line}" for line in changed]
        self.omissions += source.omissions
        self.assumptions += source.assumptions
        game = source.game if draft != old else self.work.game
        self.work = Work(game, self.work.drafts | {source.game: draft}, self.work.settings)


def _new_choices(old: Pack, new: Pack) -> list[str]:
    lines = [f"Title: {new.title} (was {old.title})."] if old.title != new.title else []
    return lines + [
        f"{now['title']}: {now['label']} (was {was['label']})."
        for was, now in zip(rulings(old), rulings(new))
        if was["value"] != now["value"]
    ]
