import socket
import threading
from dataclasses import replace

import pytest

from battleship_tui.engine import BattleshipError, Fleet, MoveError, Outcome, Rules
from battleship_tui.network.address import NetworkError
from battleship_tui.saves.games import Games
from battleship_tui.saves.history import continuable
from battleship_tui.saves.record import HUMAN, REMOTE, Seat
from tests.network.table import (
    SMALL,
    address_of,
    assert_verified_and_agreed,
    cells,
    code_of,
    fire_next,
    place,
    play_out,
    status_of,
    table,
    to_fire,
    until,
    verdict_of,
)

__all__ = ["table"]


def test_two_players_play_to_a_verified_end_that_is_in_both_histories(table):
    host, guest = table.pair()
    place(host, guest)
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    assert status_of(host) == status_of(guest) == "Their fleet and answers are verified."
    for name, won in (("host", False), ("guest", True)):
        (entry,) = Games(table.store(name)).history()
        assert (entry.opponent, entry.finished, entry.won) == ("network", True, won)


def test_the_guest_sees_the_rules_and_the_hosts_name_before_placing(table):
    rules = replace(SMALL, touch=False, sunk="name")
    host = table.host(rules, mode="russian")
    guest = table.join(code_of(host).lower(), name=" ")
    assert (guest.snapshot().mode.name, guest.snapshot().rules, guest.snapshot().to_place) == (
        "russian",
        rules,
        0,
    )
    assert guest.match.record.seats == (Seat(HUMAN, "Guest"), Seat(REMOTE, "Ada"))
    until(lambda: host.match.met)
    assert host.match.record.seats == (Seat(HUMAN, "Ada"), Seat(REMOTE, "Guest"))


def test_a_salvo_shrinks_with_the_fleet(table):
    host, guest = table.pair(Rules(size=3, lengths=(1, 1), duel=True, salvo=True, sunk="name"))
    place(host, guest, "a1 c3", "a1 c3")
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    assert [len(turn.shots) for turn in host.match.game.turns[:2]] == [2, 1]


def test_a_hit_shoots_again(table):
    host, guest = table.pair(replace(SMALL, shoot_again=True))
    place(host, guest)
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    assert [turn.seat for turn in guest.match.game.turns[-2:]] == [0, 0]


def test_a_game_that_nobody_joined_is_not_saved_and_stops_listening(table):
    host = table.host()
    host.place(host.suggest_fleet())
    assert not host.match.met and status_of(host) == "Waiting for the other player to join."
    with pytest.raises(MoveError, match="Nobody has joined"):
        host.resign()
    host.close()
    assert Games(table.store("host")).history() == []
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address_of(host))
    with pytest.raises(NetworkError, match=rf"Cannot reach {address_of(host)}: check .* firewall"):
        table.join(code_of(host))


def test_nobody_fires_until_both_have_placed(table):
    host, guest = table.pair()
    host.place(host.suggest_fleet())
    assert status_of(host) == "Waiting for the other player to place their fleet."
    for session in (host, guest):
        assert not session.match.may_fire
        with pytest.raises(MoveError, match="not placed"):
            session.fire(cells("a1"))


def test_a_move_against_the_rules_is_refused_here_and_never_sent(table):
    host, guest = table.pair()
    with pytest.raises(BattleshipError, match="length 2"):
        host.place(Fleet(()))
    place(host, guest)
    until(lambda: status_of(host) == status_of(guest) == "")
    mover, waiter = (host, guest) if host.match.may_fire else (guest, host)
    for reason, move in {
        "not your turn": lambda: waiter.fire(cells("a1")),
        "a1 to c3": lambda: mover.fire(cells("z9")),
        "already placed": lambda: mover.place(mover.suggest_fleet()),
        "not over": mover.rematch,
    }.items():
        with pytest.raises(BattleshipError, match=reason):
            move()
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)


def test_a_second_shot_must_wait_for_the_answer_to_the_first(table):
    host, guest, proxy = table.pair_by_proxy()
    place(host, guest)
    mover = to_fire(host, guest)
    proxy.go_down()
    fire_next(mover)
    assert not mover.match.may_fire and mover.match.game.turns == ()
    with pytest.raises(MoveError, match="not been answered"):
        mover.fire(cells("c3"))


def test_a_resignation_reaches_the_other_player_even_if_we_leave_at_once(table):
    host, guest = table.pair()
    place(host, guest)
    guest.resign()
    guest.close()
    until(lambda: host.snapshot().link.gone)
    assert host.match.game.outcome == Outcome(0, "resigned")
    assert status_of(host) == "Their fleet and answers are verified. The other player has left."


def test_a_rematch_needs_no_new_code_and_the_other_side_starts(table):
    host, guest = table.pair()
    place(host, guest)
    play_out(host, guest)
    first = host.match.game.first
    host.rematch()
    host.rematch()
    until(lambda: "They want a rematch." in status_of(guest))
    assert "You asked for a rematch." in status_of(host) and host.snapshot().settled
    guest.rematch()
    until(lambda: host.snapshot().to_place == 0)
    assert (host.match.game.first, guest.match.game.first) == (1 - first, first)
    assert not ("rematch" in status_of(host) or verdict_of(host) or host.snapshot().settled)

    guest.close()
    with pytest.raises(NetworkError, match="cannot be rejoined"):
        table.rejoin("guest", 1)
    guest = table.rejoin("guest", next(continuable(table.store("guest")), None).id)
    place(host, guest, "c2-c3", "a1-a2")
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    assert [entry.won for entry in Games(table.store("host")).history()] == [True, False]
    assert host.snapshot().score == (1, 1)


def test_a_change_is_saved_before_the_front_end_hears_of_it_and_no_lock_is_held(table):
    host = table.host()
    saved = []

    def look():
        reader = threading.Thread(target=lambda: status_of(host))
        reader.start()
        reader.join()
        if host.match.met:
            saved.append(Games(table.store("host")).load(1)[0].seats[1].name)

    host.on_change = look
    table.join(code_of(host))
    until(lambda: saved)
    assert saved[0] == "Bo"


def test_a_store_that_cannot_be_written_does_not_stop_the_game(table):
    table.store("host").path.mkdir()
    host, guest = table.pair()
    place(host, guest)
    play_out(host, guest)
    assert "verified" in verdict_of(host)
    assert "Not saving" in host.store.take_notice()


def test_closing_stops_the_thread_and_can_be_done_twice(table):
    before = set(threading.enumerate())
    sessions = table.pair()
    links = {thread for thread in set(threading.enumerate()) - before if thread.daemon}
    for session in sessions * 2:
        session.close()
    assert links and not any(thread.is_alive() for thread in links)


def test_a_long_name_a_solo_game_and_a_bad_via_are_refused(table):
    code = code_of(table.host())
    for reason, attempt in (
        ("24 characters", lambda: table.host(name="x" * 25)),
        ("24 characters", lambda: table.join(code, name="x" * 25)),
        ("Only a duel", lambda: table.host(Rules(), mode="solitaire")),
        ("HOST:PORT", lambda: table.join(code, via="ws://localhost")),
    ):
        with pytest.raises(BattleshipError, match=reason):
            attempt()


def test_leaving_saves_a_game_whose_last_write_failed(table):
    table.store("host").path.mkdir()
    host, _ = table.pair()
    assert not host.snapshot().saved
    table.store("host").path.rmdir()
    host.close()
    assert next(continuable(table.store("host")), None)


def test_a_network_game_offers_no_hints(table):
    assert not table.host().snapshot().allows_hints
