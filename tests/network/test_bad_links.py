import asyncio
import threading
from dataclasses import replace

import pytest

from battleship_tui.engine import Outcome
from battleship_tui.network import channel, link
from battleship_tui.network.address import NetworkError
from battleship_tui.play import remote
from battleship_tui.saves.games import Games
from tests.network.table import (
    SMALL,
    address_of,
    assert_verified_and_agreed,
    fire_next,
    is_adrift,
    place,
    play_out,
    status_of,
    to_fire,
    until,
    verdict_of,
)


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_link_cut_at_every_message_loses_and_doubles_no_shot(table, monkeypatch, when):
    cuts, send = set(), channel.Channel.send

    async def send_and_cut(self, message):
        news = (threading.current_thread(), message) if isinstance(message, str) else None
        if when == "after" or not message or news in {None, *cuts}:
            await send(self, message)
        if message and news not in {None, *cuts}:
            cuts.add(news)
            self._connection.transport.abort()
            await self._connection.wait_closed()

    host, guest = table.pair()
    monkeypatch.setattr(channel.Channel, "send", send_and_cut)
    place(host, guest)
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    assert list(map(str, guest.match.game.charts[0].shots)) == ["a1 hit", "a2 sunk a1-a2"]
    assert len(cuts) >= 2 * len(host.match.game.turns) + 4  # each shot, answer, seal and opening

    host.rematch()
    guest.rematch()
    until(lambda: host.snapshot().to_place == guest.snapshot().to_place == 0)


@pytest.mark.parametrize("victim", ["host", "guest"])
def test_a_player_killed_at_every_step_rejoins_at_the_same_turn(table, victim):
    host, guest, proxy = table.pair_by_proxy()
    players = {"host": host, "guest": guest}

    def kill_after(move, *arguments):
        proxy.go_down()  # so that the move is saved but not sent, and no goodbye gets through
        move(*arguments)
        players[victim].close()
        players[victim] = table.rejoin(victim)
        proxy.come_up()

    kill_after(place, host, guest)
    while True:
        until(lambda: any(p.match.may_fire or p.match.game.outcome for p in players.values()))
        if any(player.match.game.outcome for player in players.values()):
            break
        kill_after(fire_next, to_fire(*players.values()))
    kill_after(lambda: None)
    until(lambda: all("verified" in verdict_of(player) for player in players.values()))
    assert_verified_and_agreed(*players.values())
    assert players["guest"].match.game.tries[0] == 2
    assert len(Games(table.store(victim)).history()) == 1


def test_a_host_whose_process_is_killed_resumes_to_a_verified_end(table):
    process, code = table.host_process()
    guest = table.join(str(code))
    guest.place(guest.suggest_fleet())
    fire_next(to_fire(guest))
    until(lambda: guest.match.game.tries[0])
    process.kill()
    process.wait()
    until(lambda: is_adrift(guest))
    host = table.rejoin("host")
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)


def test_a_lost_connection_is_shown_on_both_sides_until_it_is_back(table):
    host, guest, proxy = table.pair_by_proxy()
    proxy.go_down()
    until(lambda: "connection is lost" in status_of(host) and "does not answer" in status_of(guest))
    assert not host.snapshot().link.gone and not guest.snapshot().link.gone
    proxy.come_up()
    until(lambda: status_of(host) == status_of(guest) == "")


def test_a_link_that_falls_silent_is_noticed(table, monkeypatch):
    host, guest, proxy = table.pair_by_proxy()
    place(host, guest)
    mover = to_fire(host, guest)
    monkeypatch.setattr(channel, "SILENCE_SECONDS", 0.05)
    monkeypatch.setattr(link, "GOODBYE_SECONDS", 0.05)
    fire_next(mover)  # so that both sides start a new wait, under the new limit
    until(lambda: mover.match.game.turns or is_adrift(mover))
    proxy.frozen = True
    until(lambda: is_adrift(host) and is_adrift(guest))


def test_a_link_on_which_nobody_moves_keeps_beating(table, monkeypatch):
    monkeypatch.setattr(link, "BEAT_SECONDS", 0.001)
    *_, proxy = table.pair_by_proxy()
    for way in (True, False):
        until(lambda way=way: [to_host for to_host, _ in proxy.connections[0]].count(way) > 30)


@pytest.mark.parametrize("how", ["in the game", "on resuming"])
def test_a_guest_can_give_the_hosts_new_address_and_it_is_kept(table, how):
    host, guest, old_way = table.pair_by_proxy()
    place(host, guest)
    old_way.go_down()
    until(lambda: guest.snapshot().link.dialling == str(old_way.address))
    if how == "in the game":
        guest.redirect(str(address_of(host)))
        until(lambda: guest.snapshot().link.connected)
        guest.close()
    else:
        guest.close()
        remote.resume_via(table.store("guest"), None, str(address_of(host))).close()
    guest = table.rejoin("guest")
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)


def test_a_new_address_is_only_for_a_network_game(battleship):
    battleship("play quick --size 3 --plain", "a1")
    for label in ("", "1", "p1"):
        assert "--via is for a network game" in battleship(f"resume {label} --via 127.0.0.1:9").err


def test_a_second_window_takes_over_from_the_guests_first(table):
    host, first = table.pair()
    until(lambda: not first.match.awaiting)
    second = table.rejoin("guest")
    until(lambda: first.snapshot().link.gone)
    assert "Another window" in status_of(first)
    place(host, second)
    play_out(host, second)
    assert_verified_and_agreed(host, second)


def test_a_game_cannot_be_hosted_from_two_windows(table):
    table.pair()
    with pytest.raises(NetworkError, match="using that port"):
        table.rejoin("host")


@pytest.mark.parametrize("leaver", ["host", "guest"])
def test_a_player_who_leaves_says_so_and_can_come_back(table, leaver):
    players = dict(zip(("host", "guest"), table.pair(), strict=True))
    place(*players.values())
    players.pop(leaver).close()
    (stayer,) = players.values()
    until(lambda: stayer.snapshot().link.gone)
    assert status_of(stayer) == "The other player has left."
    back = table.rejoin(leaver)
    until(lambda: not stayer.snapshot().link.gone)
    play_out(stayer, back)
    assert_verified_and_agreed(stayer, back)


def test_a_player_can_resign_to_one_who_has_vanished(table):
    host, guest, proxy = table.pair_by_proxy(replace(SMALL, shoot_again=True))
    place(host, guest)
    resigner = to_fire(host, guest)
    proxy.go_down()
    until(lambda: is_adrift(resigner))
    fire_next(resigner)
    resigner.resign()
    assert resigner.snapshot().settled and resigner.match.game.outcome == Outcome(1, "resigned")
    assert verdict_of(resigner) == "They have not shown their fleet."
    assert resigner.snapshot().score == (0, 1)
    proxy.come_up()
    until(lambda: "verified" in verdict_of(host) and "verified" in verdict_of(guest))
    assert {host.match.game.outcome.winner, guest.match.game.outcome.winner} == {0, 1}


def test_a_link_never_runs_on_the_default_loop_which_on_windows_can_stop_listening(
    table, monkeypatch
):
    monkeypatch.delattr(asyncio, "new_event_loop")
    monkeypatch.delattr(asyncio.events, "new_event_loop")
    host, guest = table.pair()
    assert host.match.met and guest.match.met


def test_a_hosts_goodbye_stands_while_the_guest_dials_in_vain(table):
    host, guest = table.pair()
    endings, tell = [], guest.on_presence
    guest.on_presence = lambda presence: (tell(presence), endings.append(presence))
    host.close()
    until(lambda: "unreachable" in endings)
    assert status_of(guest) == "The other player has left."
