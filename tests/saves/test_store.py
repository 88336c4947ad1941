import multiprocessing
import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from battleship_tui.play import launch
from battleship_tui.saves.database import StoreError
from battleship_tui.saves.export import read_record, write_record
from battleship_tui.saves.games import Games
from battleship_tui.saves.history import continuable
from battleship_tui.saves.stats import is_personal_best, standings
from battleship_tui.saves.store import Store
from tests.games import cells, finish, start, water_cells
from tests.saves.disks import FIXTURES, forks, in_processes, posix, sql


def play_until_killed(path, screen):
    """Take up the last game, or start one, and show each turn as a front end would."""
    store = Store(path)
    for seed in count():
        session = (
            launch.resume(store)
            if next(continuable(store), None)
            else start(store, "hunt", seed=seed)
        )
        while not session.game.outcome:
            session.fire(session.game.chart.targets[:1])
            screen.send((session.snapshot().game_id, session.game.turns))


def play_ten_games(path):
    store = Store(path)
    return [finish(start(store, "hunt", seed=seed)).record for seed in range(10)]


def play_on_a_full_disk(path):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))
    return play_and_hear_notices(path)


def play_on_a_read_only_disk(path):
    path.parent.chmod(0o555)
    path.chmod(0o444)
    if os.geteuid() == 0:  # permissions do not bind root
        os.setuid(65534)
    return play_and_hear_notices(path)


def play_and_hear_notices(path):
    session, notices = start(Store(path), "hunt", "a1-a3"), []
    for cell in ("a1", "a2", "a3"):
        session.fire(cells(cell))
        notices.append(session.store.take_notice())
    assert session.game.outcome.winner == 0
    return notices


def test_a_database_of_version_1_opens_whole(store):
    store.path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "games-v1.db", store.path)
    assert [(e.id, e.mode, e.shots, e.finished, e.assisted) for e in Games(store).history()] == [
        (4, "hunt", 1, True, True),
        (3, "classic", 1, False, False),
        (2, "solitaire", 20, True, False),
        (1, "salvo", 25, True, True),
    ]
    assert Games(store).load(1)[0] == read_record((FIXTURES / "game-v1.json").read_text())
    assert str(Games(store).load(2)[0].daily) == "2026-12-25"
    assert Games(store).load(4)[0].game.outcome.reason == "resigned"
    assert Games(store).duels(Games(store).load(1)[0].game.rules, after=0) == [1]
    assert store.recall("theme", str) == "sonar"
    assert store.recall("settings hunt", dict) == {"size": 6, "ship_length": 4}
    assert finish(launch.resume(store)).snapshot().game_id == 3
    assert store.take_notice() is None


def test_looking_at_an_empty_store_creates_no_file(store):
    assert (Games(store).history(), next(continuable(store), None), store.recall("theme", str)) == (
        [],
        None,
        None,
    )
    assert not store.path.parent.exists()


@posix
def test_the_folder_that_holds_a_network_games_secrets_is_the_users_alone(store):
    finish(start(store, "hunt"))
    assert store.path.parent.stat().st_mode & 0o077 == 0


def test_the_id_of_a_deleted_game_is_not_used_again(store):
    Games(store).delete(finish(start(store, "hunt")).snapshot().game_id)
    assert finish(start(store, "hunt")).snapshot().game_id == 2
    with pytest.raises(StoreError, match="no game 1"):
        Games(store).load(1)


@posix
@forks
def test_sixty_kills_lose_no_turn_that_was_shown(store):
    rng, context, shown = Random(1), multiprocessing.get_context("fork"), {}
    for _ in range(60):
        watching, screen = context.Pipe(duplex=False)
        player = context.Process(target=play_until_killed, args=(store.path, screen))
        player.start()
        screen.close()
        latest = [watching.recv()]
        time.sleep(rng.random() * 0.008)
        player.kill()
        player.join()
        with watching, pytest.raises(EOFError):
            latest.extend(iter(watching.recv, None))
        shown.update(latest)
        game_id, turns = latest[-1]
        assert Games(store).load(game_id)[0].game.turns[: len(turns)] == turns
    assert all(
        Games(store).load(n)[0].game.turns[: len(turns)] == turns for n, turns in shown.items()
    )
    assert sql(store, "PRAGMA integrity_check") == [("ok",)]


@posix
@forks
def test_two_copies_at_once_both_keep_their_games(store):
    one, other = in_processes(play_ten_games, store.path, store.path)
    saved = [Games(store).load(entry.id)[0] for entry in Games(store).history()]
    assert sorted(map(write_record, saved)) == sorted(map(write_record, one + other))


def test_two_copies_that_revise_a_setting_at_once_lose_nothing(store):
    def one_more(count):
        time.sleep(0.001)  # which lets the other copy in, if it can come in
        return (count or 0) + 1

    with ThreadPoolExecutor(2) as pool:
        found = set(pool.map(lambda _: Store().revise("count", int, one_more), range(20)))
    assert (found, store.recall("count", int)) == ({None, *range(1, 20)}, 20)


def test_one_game_open_in_two_copies_becomes_two_games(store):
    start(store, "fleet").fire(cells("a1"))
    one, other = launch.resume(Store()), launch.resume(Store())
    for session, cell in ((one, "b1"), (other, "c1"), (one, "b2"), (other, "c2")):
        session.fire(cells(cell))
    assert (Games(store).load(1)[0], Games(store).load(2)[0]) == (one.record, other.record)
    assert "now game 2" in other.store.take_notice()


@posix
@forks
@pytest.mark.parametrize("play", [play_on_a_full_disk, play_on_a_read_only_disk])
def test_a_disk_that_takes_nothing_is_mentioned_once_and_play_goes_on(play):
    with TemporaryDirectory() as folder:  # unlike pytest's own, a user other than root can reach it
        store = Store(Path(folder, "games.db"))
        saved = finish(start(store, "fleet")).record
        ((first, *rest),) = in_processes(play, store.path)
        assert first.startswith("Not saving. Cannot use") and rest == [None, None]
        assert [Games(store).load(entry.id)[0] for entry in Games(store).history()] == [saved]


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda s: s.path.write_bytes(b"not a database" * 99), "move it away"),
        (lambda s: s.path.write_bytes(s.path.read_bytes()[:9000]), "move it away"),
        (lambda s: s.path.write_bytes(s.path.read_bytes()[:4096].ljust(24576)), "move it away"),
        (lambda s: sql(s, "PRAGMA user_version = 0"), "move it away"),
        (lambda s: sql(s, "PRAGMA user_version = 3"), "Upgrade"),
    ],
    ids=["rubbish", "cut short", "pages wiped", "another program's", "newer"],
)
def test_a_database_in_doubt_is_left_as_it_is_and_play_goes_on(store, spoil, advice):
    finish(start(store, "fleet"))
    spoil(store)
    before = store.path.read_bytes()
    first, *rest = play_and_hear_notices(store.path)
    assert str(store.path) in first and advice in first and rest == [None, None]
    with pytest.raises(StoreError, match=advice):
        Games(store).history()
    assert store.path.read_bytes() == before


def test_reading_does_not_clash_with_the_very_first_write(store):
    with store.database.transaction():
        assert Games(Store(store.path)).history() == []


def test_bests_and_streaks_go_by_the_order_of_finishing(store):
    finish(start(store, "hunt"), misses=3)
    left = start(store, "hunt")
    left.fire(water_cells(left)[:1])
    finish(start(store, "hunt"))
    finish(start(store, "hunt"), misses=9)
    finish(launch.resume(store))
    history = Games(store).history()
    assert [game.id for game in Games(store).finished()] == [2, 4, 3, 1]
    assert (is_personal_best(history, 2), standings(history)[0].streak) == (False, 1)


def test_a_game_that_is_written_again_keeps_the_time_at_which_it_ended(store):
    for _ in range(2):
        finish(start(store, "hunt"))
    record, slot = Games(store).load(1)
    slot.save(record)
    assert [game.id for game in Games(store).finished()] == [2, 1]
