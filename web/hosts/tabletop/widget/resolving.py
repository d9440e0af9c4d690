"""The GM's side: take an action for whoever asks, and say what to store and whom to tell."""

from rules.dice import Dice
from rules.errors import refusal
from rules.fields import key_at
from rules.fight import act, read_action
from rules.fight.permission import permit
from rules.fight.secrecy import Secrets
from rules.fight.state import Fight, who
from rules.history import REPORT
from rules.model import Json, check
from rules.records import Report, note
from web.hosts.tabletop.widget.changes import Changes
from web.hosts.tabletop.widget.own_dice import Attempt, Replayed
from web.hosts.tabletop.widget.records import Outcome, Post, Posts, Request, Speaker, Verdict
from web.hosts.tabletop.widget.scene import Scene
from web.hosts.tabletop.widget.setup_actions import SETUP_ACTIONS


def resolve(scene: Scene, request: Request, dice: Dice) -> Verdict:
    action, by_gm = request["action"], request["asker"]["gm"]
    name = action.get("do") if isinstance(action, dict) else None
    if name in list(SETUP_ACTIONS) + ["undo"] and not by_gm:
        raise refusal("referee-only", "Only the GM can do that.")
    if name in list(SETUP_ACTIONS):
        return Verdict(outcome=_set_up(scene, request))

    order = read_action(scene.game, action)[1]
    # A player's own window shows only those whom their token sees, walls or no walls.
    secrets = scene.secrets() if by_gm else scene.secrets(*order.targets())
    # The rules count a mob, and name it, by those who are not hidden.
    unseen = secrets.hidden - {one.id for one in scene.fight.people if one.hidden}
    fight = _with_hidden(scene.fight, unseen, True)
    if by_gm:
        attempt = Attempt(fight, request, [one.id for one in fight.people], set(), dice)
    else:
        permit(fight, action, scene.owned())
        # A player's questions and refusals name people as that player knows them.
        allowed = [] if request["mode"] == "blind" else scene.owned()
        attempt = Attempt(secrets.renamed(fight), request, allowed, secrets.hidden, dice)
    if attempt.question:
        return Verdict(question=attempt.question, made=attempt.made())
    after, report = attempt.result if by_gm else act(fight, action, Replayed(attempt.dice))

    changes = Changes(scene, request)
    rolled = report["dice_from"] != "none"
    changes.follow(_with_hidden(after, unseen, False), rolled)
    if request["mode"] == "local" and rolled:
        told = report if by_gm else secrets.report(report) or note("hidden", "Nothing to be seen.")
        applied = _outcome(changes, note("applied", "A hidden roll is applied to the tokens."))
        return Verdict(outcome=applied, hidden=post(_as_hidden(told)))
    if name == "edit" and not by_gm and not rolled:
        return Verdict(outcome=_outcome(changes, _edit_told(after, action), routine=False))
    if report.get("routine"):
        return Verdict(outcome=_outcome(changes, report))
    speaker = _speaker(fight, order.actors(fight), secrets)
    return Verdict(outcome=_outcome(changes, report, False, secrets.report(report), speaker))


def post(report: Report) -> Post:
    return Post(version=REPORT.version, result=report)


def _with_hidden(fight: Fight, ids: set[str], hidden: bool) -> Fight:
    return fight.put(*[one.but(hidden=hidden) for one in fight.people if one.id in ids])


def _set_up(scene: Scene, request: Request) -> Outcome:
    keys = dict(request["action"])
    name = keys.pop("do")
    shape, perform = SETUP_ACTIONS[name]
    changes = Changes(scene, request)
    return _outcome(changes, note(name, perform(changes, check(shape, keys))))


def _outcome(
    changes: Changes,
    whole: Report,
    routine: bool = True,
    public: Report | None = None,
    speaker: Speaker | None = None,
) -> Outcome:
    done, undone = [
        Posts(
            whole=post(told),
            public=post(openly) if openly else None,
            speaker=speaker,
            routine=routine,
        )
        for told, openly in ((whole, public), (_undone(whole), _undone(public) if public else None))
    ]
    return Outcome(flags=changes.flags, done=done, undone=undone)


def _undone(report: Report) -> Report:
    return note("undone", f"Undone: {report['headline']}")


def _as_hidden(report: Report) -> Report:
    marked = report.copy()
    marked["headline"] = f"Hidden: {report['headline']}"
    return marked


def _edit_told(after: Fight, action: Json) -> Report:
    """A player's edit, spelt out for the GM."""
    person, said = who(after.people, action["id"]), []
    for path in sorted(action["set"]):
        key, value = key_at(type(person), path), action["set"][path]
        shown = "changed" if isinstance(value, (dict, list)) or value is None else f"set to {value}"
        if isinstance(value, bool):
            shown = "ticked" if value else "unticked"
        said.append(f"{key.label if key and key.label else path} {shown}")
    return note("edit", f"{person.name}: {'; '.join(said)}."[:2000], person.id)


def _speaker(fight: Fight, actors: list[str], secrets: Secrets) -> Speaker | None:
    if len(actors) != 1 or actors[0] in secrets.hidden:
        return None
    one = who(fight.pieces(), actors[0])
    return Speaker(
        id=None if one.id in secrets.aliases else one.id, name=secrets.name(one.id, one.name)
    )
