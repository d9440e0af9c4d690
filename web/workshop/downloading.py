"""What each button under Downloads does, once nothing on a form is left unfinished."""

import printables
from printables import Options
from rules.address import site_address
from rules.errors import refusal
from rules.model import Model
from rules.packs import Pack
from web.workshop import downloads, printing
from web.workshop.downloads import PEOPLE_PARTS, Download
from web.workshop.handed import Handed
from web.workshop.state import Notice, Workshop
from web.workshop.stored import Work, write_work

REFUSED = "[aria-invalid=true]"


class Downloading:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop

    def on_back_up(self) -> None:
        """It has every game whole, whatever the site was built with."""
        workshop = self.workshop
        text = write_work(Work(workshop.game, workshop.drafts, workshop.settings))
        workshop.download = Download("pointman-workshop.json", text.encode())

    def on_pack_file(self) -> None:
        self._packs(self.workshop.game)
        self.workshop.download = downloads.pack_file(self.workshop.draft.homebrew)

    def on_single_file(self) -> None:
        workshop = self.workshop
        workshop.download = downloads.single_file(workshop.site, self._packs(*workshop.drafts))

    def on_publish(self) -> None:
        workshop = self.workshop
        packs, typed = self._packs(*workshop.drafts), self._options("site").site
        address = site_address(typed) if typed else ""
        workshop.download = downloads.whole_site(workshop.site, packs, address, workshop.progress)
        lines = _unprintable(*packs)
        if not address:
            lines.append(
                "QR codes and the tabletop modules need to know the site's address. "
                "Once you know it, type it in and publish again."
            )
        workshop.notice = Notice("Unzip it, and put all that is inside on your host.", lines)

    def on_pdf(self, part: str) -> None:
        workshop = self.workshop
        handed = workshop.handed or Handed(self._packs(workshop.game)[0])
        options = self._options(*Options.model_fields)
        if part in PEOPLE_PARTS:
            # A character's link carries their weapons, so any site can open it.
            options = options.but(site=options.site or workshop.site.address)
            lines = _unprintable(*handed.party, *handed.foes)
        else:
            lines = _unprintable(handed.pack)
        workshop.download = downloads.pdf(handed, part, options, workshop.progress)
        workshop.notice = Notice("Some letters won't print:", lines) if lines else None

    def _packs(self, *games: str) -> list[Pack]:
        workshop = self.workshop
        for game in games:
            for spot in workshop.drafts[game].refused:
                workshop.show(game, spot if spot.section else workshop.spot)
                workshop.focus = REFUSED
                text = "This value isn't in your pack yet. Fix it, then download."
                raise refusal("unfinished", text)
        return [workshop.drafts[game].pack for game in games]

    def _options(self, *needed: str) -> Options:
        options, refused = printing.read_settings(self.workshop.shown_settings)
        for key in printing.setting_keys():
            if key.name in refused and key.name in needed:
                self.workshop.focus = REFUSED
                raise refusal("unfinished", f"{key.label} {refused[key.name]}.")
        return options


def _unprintable(*sources: Model) -> list[str]:
    return [notice for source in sources for notice in printables.unprintable(source)]
