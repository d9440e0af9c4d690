"""A user at the board, whose page saves after every message as a real one does."""

import json

from tests.web.user import User


class Referee(User):
    def __init__(self, packs=(), store=None, game="", **options):
        self.taps = 0
        super().__init__(packs, store, **options)
        if game:
            self.send(["game", game])
            self.send(["view", "board"])
            self.taps = 0

    @property
    def store(self):
        return self.browser.store

    @property
    def fight(self):
        return self.widget.screen().history.state

    def send(self, message):
        self.taps += 1
        answer = super().send(message)
        self.app.handle('["save"]')
        return answer

    def choose(self, label, option):
        self.taps += 1  # to open the menu
        return super().choose(label, option)

    def reload(self, packs=None):
        store = self.store.tab()
        store.of_tab = dict(self.store.of_tab)
        return Referee(self.packs if packs is None else packs, store, **self.options)

    def hear(self):
        """The browser says that another tab has written."""
        self.send(["stored"])
        return self

    def take_in(self, save, source="file"):
        """As the browser hands over a file or a link."""
        id = self.store.new_id()
        for at, entry in enumerate(save.pop("log", []) if isinstance(save, dict) else []):
            self.store.put(f"fight/{id}/log/-{at}", json.dumps(entry))
        self.store.put(f"fight/{id}/save", json.dumps(save))
        self.send(["open", id, source])
        return self

    def act(self, **action):
        assert self.send(["act", action]) == "", self.notice()
        return self

    def person(self, name):
        [found] = [one for one in self.fight.people if one.name == name]
        return found

    def names(self):
        return [one.name for one in self.fight.people]

    def edit(self, name, changes):
        return self.act(do="edit", id=self.person(name).id, set=changes)

    def gather(self, *names):
        """A first fight, with these as the party."""
        self.press("Fights", "New fight")
        for name in names:
            self.type("Name", name).press("Add this character")
        return self.press("Close")

    def next_fight(self):
        return self.press("Fights", "New fight", "Close")

    def open_fight(self, title):
        return self.press("Fights", f"Open {title}")

    def listed(self):
        """Each line of the list in the open dialog."""
        return [item.all("p")[0].text for item in self.region("dialog").all("li")]

    def exported(self):
        name, text = self.store.files.popitem()
        return name, json.loads(text)
