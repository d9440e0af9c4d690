"""Shooting as somebody: a party member, or a character whose link was opened on this device.

A party member is copied, so the roller never changes the party. A linked character is kept here.
"""

from hashlib import sha256
from typing import Any, Generic, TypeVar, cast

from rules.builtin import icon_paths
from rules.characters import Character
from rules.errors import RuleError, refusal
from rules.linked import Shooting, read_link
from rules.model import Json, check
from rules.packs import Pack
from web.ui.markup import button, card, chips, row
from web.widget.rollers.roller import Roller
from web.widget.storage.store import Folder
from web.widget.widget import SCREENS, Widget

State = TypeVar("State", bound=Shooting)
GamePack = TypeVar("GamePack", bound=Pack)

LINKED = "linked-"
OF_LINKED = ("shooter", "house", "rulings")
MOST_IN_LINK = 100_000


class CharacterRoller(Roller[State], Generic[State, GamePack]):
    character_model: type[Character]

    def __init__(self, widget: Widget, game: str) -> None:
        self.linked = widget.settings.folder.within(f"linked/{game}")
        super().__init__(widget, game)
        self.kept = self.history.state

    def as_shooter(self, shooting: Json) -> State:
        """The present state with other keys of `Shooting`, and picks to suit."""
        raise NotImplementedError

    def settled(self, state: State) -> State:
        """The state with picks that suit its shooter, or a refusal."""
        raise NotImplementedError

    def shooter_html(self, shooter: Any) -> str:
        """How the shooter stands, and the means to change that."""
        raise NotImplementedError

    def page_pack(self) -> GamePack:
        """The widget's pack, with nothing that a link has brought."""
        return cast(GamePack, self.widget.pack(self.game))

    def pack(self) -> GamePack:
        state, pack = self.history.state, self.page_pack()
        if state.shooter is None:
            return pack
        sources = (pack, state.shooter, state.house, state.rulings)
        return self.memo("pack", lambda: state.pack_from(pack), *sources)

    def picks_source(self) -> object:
        return self.history.state.shooter

    def assumptions_html(self) -> str:
        return SCREENS[self.game].assumptions(self.pack(), self.history.state)

    def set_ruling(self, key: str, value: object) -> None:
        state = self.history.state
        if state.house is not None:
            self.history.amend(state.but(rulings=state.rulings | {key: value}))

    def name_of(self, id: str) -> str:
        shooter = self.history.state.shooter
        return shooter.name if shooter and id == "shooter" else ""

    def character(self, id: str) -> Character:
        return self.history.state.shooter or super().character(id)

    def printed(self) -> Json:
        state, pack = self.history.state, self.pack()
        others = [one.character(pack) for one in self._party() if one.id != state.who]
        party = ([state.shooter] if state.shooter else []) + others
        return {"party": [one.model_dump() for one in party]} if party else {}

    def take_preset(self, path: str, value: object) -> None:
        if self.history.state.who:
            self.on_shoot_as(None)
        self.on_pick(path, value)

    def on_shoot_as(self, who: str | None) -> None:
        self.save()
        shooting: Json = {"who": who}
        if who and who.startswith(LINKED):
            record = self.linked.record(who)
            shooting |= {key: record[key] for key in OF_LINKED if key in record}
        elif who:
            members = [one for one in self._party() if one.id == who]
            if not members:
                raise refusal("no-such-person", "They are no longer in the party.")
            shooting["shooter"] = members[0].character(self.page_pack()).model_dump()
        self.edit(self.as_shooter(shooting))

    def on_shooter(self, *change: Any) -> None:
        from web.ui.forms import edited

        data = self.character("").model_dump()
        data |= edited(self.character_model, data, self.pack(), *change)
        shooter = check(self.character_model, data)
        shooter.check_edit(self.pack(), self.character(""))
        self.edit(self.settled(self.history.state.but(shooter=shooter)))

    def on_forget_shooter(self) -> None:
        who = self.history.state.who or ""
        self.on_shoot_as(None)
        self.linked.remove(who)

    def arrive(self, character: Character, house: Json | None, link: str) -> None:
        """The same link a second time leaves the wounds and ammo that were counted since."""
        who = LINKED + _digest(character.name)
        if self.linked.record(who).get("link") == _digest(link):
            return self.on_shoot_as(who)
        self.save()
        self.edit(self.as_shooter({"who": who, "shooter": character, "house": house}))
        self.linked.write(who, {"link": _digest(link)})
        return self.save()

    def save(self) -> None:
        state = self.history.state
        if state is not self.kept and state.shooter and state.who and state.who.startswith(LINKED):
            now = {
                "shooter": state.shooter.model_dump(),
                "house": state.house,
                "rulings": state.rulings,
            }
            self.linked.write(state.who, self.linked.record(state.who) | now)
        self.kept = state

    def regions(self) -> dict[str, str]:
        return super().regions() | {"shooter": "" if self.widget.trim else self._shooters()}

    def _party(self) -> list[Any]:
        store = self.widget.settings.store
        if not Folder(store, f"campaign/party/{self.game}/").names():
            return []
        from web.widget.campaign.records import party

        return party(store, self.game)

    def _shooters(self) -> str:
        state = self.history.state
        names = [(who, _name_in(self.linked.record(who))) for who in self.linked.names()]
        names += [(one.id, one.name) for one in self._party()]
        if state.shooter and state.who not in [who for who, _ in names]:
            names.append((state.who or "", state.shooter.name))
        if not names:
            return ""
        html = chips("Shoot as", ["shoot_as"], [(None, "Anyone")] + _told_apart(names), state.who)
        if state.shooter:
            sources = (state.shooter, self.pack(), self.unfolded)
            html += self.memo("shooter", lambda: self.shooter_html(state.shooter), *sources)
            html += self._tools() + self.memo("icons", self._lacking_icons, self.pack())
        return card("The shooter", html)

    def _lacking_icons(self) -> str:
        """A page has only the icons of its own packs and the built-in ones."""
        page = {one.icon for one in self.page_pack().weapons}
        lacking = {one.icon for one in self.pack().weapons} - page
        if not lacking:
            return ""
        from web.ui.icons import sprite

        return sprite([name for name in sorted(lacking) if name in icon_paths()])

    def _tools(self) -> str:
        tools = button("Link and QR code", ["dialog", "dialogs.character_link", ""], "quiet")
        who = self.history.state.who or ""
        if who.startswith(LINKED):
            tools += button("Forget on this device", ["forget_shooter"], "quiet danger")
        else:
            tools += button("Copy from the party again", ["shoot_as", who], "quiet")
        return row(tools)


def open_link(widget: Widget, text: str) -> None:
    from web.widget.browser import parse

    try:
        if len(text) > MOST_IN_LINK:
            raise refusal("too-large", "It is far too large for one character.")
        game, shooting = read_link(parse(widget.browser, text))
        roller = widget.screen(game, "roller")
        assert isinstance(roller, CharacterRoller)
        assert shooting.shooter
        roller.arrive(shooting.shooter, shooting.house, text)
    except RuleError as error:
        raise refusal(error.id, f"That character's link was not opened. {error}") from None
    widget.settings.game, widget.settings.view = game, "roller"
    widget.close_dialog()


def _told_apart(names: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Namesakes say where they are from, and are numbered if that is the same too."""
    plain = [name for _, name in names]
    kinds = [(name, "link" if who.startswith(LINKED) else "party") for who, name in names]
    told = []
    for at, (who, name) in enumerate(names):
        number = f" {kinds[: at + 1].count(kinds[at])}" if kinds.count(kinds[at]) > 1 else ""
        told.append((who, f"{name} ({kinds[at][1]}{number})" if plain.count(name) > 1 else name))
    return told


def _name_in(record: Json) -> str:
    shooter = record.get("shooter")
    return str(shooter.get("name")) if isinstance(shooter, dict) else "?"


def _digest(text: str) -> str:
    return sha256(text.encode()).digest().hex()[:12]
