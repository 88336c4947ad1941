import json
import sqlite3
from contextlib import closing

import pytest

from battleship_tui.engine import BattleshipError, Fleet
from battleship_tui.play import launch
from battleship_tui.play.local import LocalSession
from battleship_tui.play.memory import forget, recall
from battleship_tui.saves.database import StoreError
from battleship_tui.saves.export import read_record, write_record
from battleship_tui.saves.games import Games
from battleship_tui.saves.memory import MEMORY_LIMIT, Memory
from battleship_tui.saves.store import Store
from battleship_tui.saves.table import Slot
from tests.games import cells, finish, rules_of, start, water_cells

SMALL = {"size": 6, "lengths": (3, 2)}
RULES = rules_of("classic", **SMALL)
ONE, OTHER = "a1-a3 f5-f6", "c2-e2 b5-c5"


def placed(store, fleet=ONE, opponent="nemesis", **options):
    session = start(store, "classic", opponent=opponent, **SMALL | options)
    while session.snapshot().to_place is not None:
        session.place(Fleet.parse(fleet, session.rules))
    return session


def remembered(memory):
    return [str(duel.fleet) for duel in memory.duels]


def replies(session, turns=4):
    for _ in range(turns):
        if not session.snapshot().bot_to_move:
            session.fire(water_cells(session)[:1])
        session.bot_fire(session.bot_choice())
    return session.game.charts[1].shots


def test_it_remembers_where_you_hid_and_fired_against_any_level(store):
    session = placed(store, opponent="easy")
    session.fire(cells("d4"))
    session.resign()
    finish(placed(store, OTHER))
    memory = placed(store).record.memory
    assert remembered(memory) == [ONE, OTHER]
    assert memory.duels[0].shots == cells("d4")


def test_it_does_not_remember_other_rules_other_people_or_a_game_in_progress(store):
    placed(store, touch=False).resign()
    placed(store, opponent="friend").resign()
    placed(store)
    start(store, "classic", **SMALL).resign()  # before placing a fleet
    assert recall(store, RULES) == Memory()


def test_only_the_duels_that_it_remembers_are_replayed(store, monkeypatch):
    for _ in range(MEMORY_LIMIT + 1):
        placed(store, opponent="easy").resign()
    placed(store, opponent="friend").resign()
    placed(store, opponent="easy", touch=False).resign()
    loaded, load = [], Games(store).load
    monkeypatch.setattr(Games, "load", lambda _, game_id: loaded.append(game_id) or load(game_id))
    recall(store, RULES)
    assert loaded == list(range(MEMORY_LIMIT + 1, 1, -1))


def test_only_the_latest_duels_are_remembered(store):
    for fleet in [ONE, *[OTHER] * MEMORY_LIMIT]:
        placed(store, fleet, "easy").resign()
    assert remembered(recall(store, RULES)) == [OTHER] * MEMORY_LIMIT


def test_a_rematch_remembers_the_game_before_it(store):
    session = finish(placed(store))
    session.rematch()
    assert remembered(session.record.memory) == [ONE]
    session.place(Fleet.parse(ONE, RULES))
    assert all(shot.struck for shot in replies(session))


def test_what_it_remembers_changes_where_it_hides(store):
    before = placed(store).record.fleets[1]
    finish(placed(store), misses=20)
    assert placed(store).record.fleets[1] != before


def test_it_fires_alike_wherever_you_hide_this_time(store):
    placed(store, "c3-c5 e3-e4").resign()
    one, other = (replies(placed(store, fleet)) for fleet in (ONE, "a4-a6 f1-f2"))
    agreed = next((n for n in range(4) if one[n] != other[n]), 3)
    assert [shot.cell for shot in one[: agreed + 1]] == [shot.cell for shot in other[: agreed + 1]]
    assert agreed >= 1


def test_a_game_resumes_alike_whatever_happens_to_the_history(store, tmp_path):
    placed(store).resign()
    session = placed(store)
    exported = read_record(write_record(session.record))
    Games(store).delete(1)
    placed(store, OTHER).resign()
    resumed, imported = (
        launch.resume(store, "2"),
        LocalSession(exported, Slot(Games(Store(tmp_path / "db")))),
    )
    assert replies(resumed) == replies(imported) == replies(session)


def test_forgetting_keeps_the_history_and_lets_it_learn_anew(store):
    placed(store).resign()
    forget(store)
    assert recall(store, RULES) == Memory()
    placed(store, OTHER).resign()
    assert remembered(recall(store, RULES)) == [OTHER]
    assert len(Games(store).history()) == 2


def test_forgetting_leaves_no_copy_in_any_game_or_anywhere_in_the_files(store):
    placed(store).resign()
    with closing(sqlite3.connect(store.path)) as other_program:  # which keeps the log from going
        other_program.execute("SELECT * FROM games").fetchall()
        placed(store, OTHER).resign()
        placed(store, OTHER)
        assert [len(Games(store).load(n)[0].memory.duels) for n in (2, 3)] == [0, 2]
        forget(store)
        assert launch.resume(store, "3").record.memory == Memory()
        files = [store.path, store.path.with_name("games.db-wal")]
        assert not any(b'"fleet":' in file.read_bytes() for file in files)


def test_it_does_not_claim_to_forget_when_it_cannot(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError):
        forget(Store(tmp_path / "file" / "games.db"))


def test_a_game_that_cannot_be_read_is_left_out(store):
    for fleet in (ONE, OTHER):
        placed(store, fleet).resign()
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE games SET record = '{' WHERE id = 2")
    assert remembered(recall(store, RULES)) == [ONE]


def test_the_other_levels_have_no_memory_and_a_random_fleet(store):
    placed(store).resign()
    record = placed(store, opponent="hard").record
    assert not record.enemy_learns
    assert "memory" not in json.loads(write_record(record))


@pytest.mark.parametrize(
    ("memory", "words"),
    [
        (None, 'must have a "memory"'),
        ({}, '"memory" is not as it should be: Expected `array'),
        ([{"fleet": ONE, "shots": ""}] * 11, "at most 10"),
        ([{"fleet": "a1-a3", "shots": ""}], "In the memory: "),
        ([{"fleet": ONE, "shots": "z9"}], "In the memory: "),
        ([{"fleet": ONE, "shots": "a1 a1"}], "twice"),
    ],
)
def test_a_saved_memory_is_checked(store, memory, words):
    data = json.loads(write_record(placed(store).record)) | {"memory": memory}
    with pytest.raises(BattleshipError, match=words):
        LocalSession(read_record(json.dumps(data)), Slot(Games(store)))
