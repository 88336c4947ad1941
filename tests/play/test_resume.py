"""`resume` with no id, for network games."""

import json
import time

import pytest

from battleship_tui.network.channel import Channel
from battleship_tui.play import launch, remote
from battleship_tui.saves.database import StoreError
from battleship_tui.saves.games import Games
from battleship_tui.saves.history import continuable
from tests.network.puppet import SALT, Puppet
from tests.network.table import (
    assert_verified_and_agreed,
    code_of,
    fire_next,
    place,
    play_out,
    table,
    until,
)

__all__ = ["table"]


def resume_both_to_the_verdict(table):
    host, guest = table.resume("host"), table.resume("guest")
    play_out(host, guest)
    assert_verified_and_agreed(host, guest)
    for side in ("host", "guest"):
        with pytest.raises(StoreError, match="no unfinished game"):
            launch.resume(table.store(side))


def resign_to_an_empty_chair(table):
    host, guest = table.pair()
    place(host, guest)
    guest.close()
    until(lambda: host.snapshot().link.gone)
    host.resign()
    host.close()


def test_a_resignation_that_nobody_heard_is_delivered(table):
    resign_to_an_empty_chair(table)
    resume_both_to_the_verdict(table)


@pytest.mark.parametrize("lost", ['"answer","shots":["a2 sunk', '"fleet":"a1-a2', '"fleet":"b1-b2'])
def test_both_sides_reach_the_verdict_whichever_last_message_was_lost(table, monkeypatch, lost):
    host, guest, proxy = table.pair_by_proxy()
    send = Channel.send

    async def go_down_instead(self, message):
        if lost in str(message):
            proxy.go_down()
        await send(self, message)

    def cut_off():
        for session in (host, guest):
            if session.match.may_fire:
                fire_next(session)
        return proxy.is_down

    with monkeypatch.context() as patch:
        patch.setattr(Channel, "send", go_down_instead)
        place(host, guest)
        until(cut_off)
        host.close()
        guest.close()
    proxy.come_up()
    resume_both_to_the_verdict(table)


def test_a_verdict_that_never_came_stops_being_offered_after_a_week(table, monkeypatch):
    resign_to_an_empty_chair(table)
    next_week = time.time() + 8 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert next(continuable(table.store("host")), None) is None


def test_a_verified_game_of_the_first_release_is_not_offered(table):
    host, guest = table.pair()
    place(host, guest)
    play_out(host, guest)
    record, slot = Games(host.store).load(1)
    link = json.loads(slot.link)
    del link["receipt"]
    slot.link = json.dumps(link)
    slot.save(record)
    assert next(continuable(host.store), None) is None


def test_two_players_with_one_database_each_get_a_side(table):
    host = table.host()
    guest = table.join(code_of(host), store="host")
    place(host, guest)
    until(lambda: host.match.ready and guest.match.ready)
    host.close()
    guest.close()
    first, second = table.resume("host"), table.resume("host")
    assert (first.match.hosting, second.match.hosting) == (True, False)
    play_out(first, second)
    assert_verified_and_agreed(first, second)


def test_a_side_that_cannot_deliver_its_fleet_does_not_wait_for_ever(table, monkeypatch):
    host, guest = table.pair()
    place(host, guest)
    play_out(host, guest)
    host.close()
    guest.close()
    record, slot = Games(host.store).load(1)
    slot.link = json.dumps(json.loads(slot.link) | {"receipt": False})
    slot.save(record)
    monkeypatch.setattr(remote, "OPENING_SECONDS", 0.01)
    alone = table.resume("host")
    until(lambda: alone.snapshot().settled)


def test_a_receipt_for_earlier_messages_is_none_for_the_fleet(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    host.resign()
    count = len(host.match.outbox)
    puppet.say("beat", sent=2, received=count - 1)
    puppet.say("open", fleet="b1-b2", salt=SALT)
    until(lambda: host.match.progress.verdict)
    assert not host.snapshot().settled
    puppet.say("beat", sent=3, received=count)
    until(lambda: host.snapshot().settled)
