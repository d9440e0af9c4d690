"""A history that is read back from its records is the one that was written."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rules import history as histories
from rules.history import History
from rules.model import Model, check
from rules.records import note
from web.widget.storage.histories import HistoryRecords
from web.widget.storage.store import Folder, Store


class Item(Model):
    number: int


class State(Model):
    turn: int = 0
    one: Item = Item(number=0)
    many: list[Item] = []


def records_in(store):
    return HistoryRecords(Folder(store, "fight/a/"), lambda data: check(State, data))


def contents(history):
    steps = [(step.state(), step.report()) for step in history.steps]
    return steps, history.at, history.latest(1000)


def moved(state, move, number):
    if move == "one":
        return state.but(one=Item(number=number))
    if move == "add":
        return state.but(many=state.many + [Item(number=number) for _ in range(number % 50)])
    if move == "change":
        return state.but(many=[Item(number=number)] + state.many[1:])
    return state.but(turn=number)


MOVES = ["one", "add", "change", "turn", "undo", "undo", "redo", "amend", "restart", "reload"]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(MOVES), st.booleans()), min_size=15, max_size=40))
def test_any_run_of_steps_reads_back_whole_and_leaves_nothing_behind(moves):
    store, most = Store(), histories.MOST_STEPS
    records = records_in(store)
    stored, plain = records.begin(State()), History(State())
    histories.MOST_STEPS = 4
    try:
        for number, (move, saves) in enumerate(moves):
            for history in (stored, plain):
                if move in ("undo", "redo"):
                    if getattr(history, f"can_{move}")():
                        getattr(history, move)()
                elif move in ("amend", "restart"):
                    getattr(history, move)(moved(history.state, "change", number))
                elif move != "reload":
                    history.advance(moved(history.state, move, number), note("step", str(number)))
            if saves or move == "reload":
                records.save(stored)
                assert contents(records_in(store).load()) == contents(plain)
            if move == "reload":
                records = records_in(store)
                stored = records.load()
    finally:
        histories.MOST_STEPS = most
    records.save(stored)
    steps = Folder(store, "fight/a/step/")
    assert len(steps.names()) == len(plain.steps)
    named = "".join(steps.text(name) for name in steps.names())
    assert all(name in named for name in Folder(store, "fight/a/part/").names())


def test_the_log_keeps_its_last_entries_and_a_damaged_one_costs_only_itself():
    store = Store()
    records = records_in(store)
    history = records.begin(State())
    for number in range(500):
        history.note(note("old", str(number)))
    records.save(history)
    history.advance(State(turn=1), note("new", "The last"))
    records.save(history)
    records.log.put(records.log.names()[1], "{")
    headlines = [report["headline"] for report in records_in(store).load().latest(1000)]
    assert (len(headlines), headlines[0], headlines[2], headlines[-1]) == (
        500,
        "1",
        "3",
        "The last",
    )
    assert headlines[1].startswith("This entry can't be shown.")
