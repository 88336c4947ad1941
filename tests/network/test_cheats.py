import json
from hashlib import sha256

import pytest

from battleship_tui.engine import Fleet
from battleship_tui.play import remote
from battleship_tui.saves.export import write_record
from battleship_tui.saves.games import Games
from battleship_tui.saves.stats import standings
from battleship_tui.text.tables import history_row
from battleship_tui.text.wording import tell_result, tell_why_void
from tests.network.puppet import SALT, TOKEN, Puppet, beat_the_host
from tests.network.table import cells, place, play_out, status_of, until, verdict_of


def assert_not_verified(host, words: str) -> None:
    until(lambda: host.snapshot().settled)
    assert words in verdict_of(host) and words in status_of(host)
    assert "verified" not in status_of(host)
    assert host.match.record.fleets[1] is None
    assert Games(host.store).load(host.snapshot().game_id)[0] == host.match.record


def test_an_honest_player_is_verified(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet)
    assert not host.snapshot().settled and host.match.record.fleets[1] is None
    puppet.say("open", fleet="b1-b2", salt=SALT)
    until(lambda: host.snapshot().settled)
    assert "verified" in status_of(host)
    assert str(host.match.record.fleets[1]) == "b1-b2"


def test_the_first_lie_about_a_hit_is_named(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down(name="verified")
    beat_the_host(puppet, ("b1 miss", "b2 miss"))
    puppet.say("open", fleet="b1-b2", salt=SALT)
    assert_not_verified(host, '"b1 miss" should have been "b1 hit"')


def test_a_game_with_a_false_fleet_counts_for_neither_side(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet, ("b1 miss", "b2 miss"))
    puppet.say("open", fleet="b1-b2", salt=SALT)
    until(lambda: host.snapshot().settled)
    history = Games(host.store).history()
    assert host.snapshot().score == (0, 0)
    assert json.loads(write_record(Games(host.store).load(1)[0]))["verdict"] == "cheated"
    assert tell_why_void(host.match.record) == "The game is void: it counts for neither side."
    assert standings(history) == [] and "void" in history_row(history[0])


def test_a_loser_cannot_void_the_game_by_showing_a_false_fleet(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    puppet.say("resign")
    puppet.hear("open")
    puppet.say("open", fleet="a2-a3", salt=SALT)
    assert_not_verified(host, "not the one they sealed")
    (standing,) = standings(Games(host.store).history())
    assert (standing.wins, host.snapshot().score) == (1, (1, 0))
    assert tell_why_void(host.match.record) == ""


def test_a_ship_that_stays_afloat_after_its_last_cell_is_a_lie(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet, ("b1 hit", "b2 hit"))
    puppet.say("open", fleet="b1-b2", salt=SALT)
    assert_not_verified(host, '"b2 hit" should have been "b2 sunk b1-b2"')


@pytest.mark.parametrize("shown", ["a2-a3", "\ud800"])
def test_a_ship_that_was_moved_does_not_match_the_seal(table, shown):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet, ("b1 miss", "c3 miss"))
    puppet.say("open", fleet=shown, salt=SALT)
    assert_not_verified(host, "not the one they sealed")


@pytest.mark.parametrize("fleet", ["a3", "d1-d2", "a1-b2", "a1-a2 a2-a3", ""])
def test_a_fleet_against_the_rules_is_caught_though_it_matches_the_seal(table, fleet):
    host = table.host()
    puppet = Puppet(table, host).sit_down(fleet)
    beat_the_host(puppet, ("b1 miss", "c3 miss"))
    puppet.say("open", fleet=fleet, salt=SALT)
    assert_not_verified(host, "breaks the rules")


def test_the_hosts_own_seal_cannot_be_passed_back_to_it(table):
    host = table.host()
    puppet = Puppet(table, host).hello()
    puppet.say("call", name="", token=TOKEN, odd=True)
    host.place(Fleet.parse("a1-a2", host.snapshot().rules))
    puppet.say("seal", seal=puppet.hear("seal")["seal"])
    puppet.say("resign")
    opening = puppet.hear("open")
    puppet.say("open", fleet=opening["fleet"], salt=opening["salt"])
    assert_not_verified(host, "not the one they sealed")


def test_a_player_who_leaves_without_opening_has_not_shown_the_fleet(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet)
    puppet.say("bye", reason="left")
    assert_not_verified(host, "not shown")


def test_a_win_does_not_count_until_the_winner_shows_their_fleet(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet)
    host.close()
    (entry,), record = Games(host.store).history(), Games(host.store).load(1)[0]
    assert host.snapshot().score == (0, 0) and standings([entry]) == []
    assert entry.verdict == "unverified" and "unverified" in history_row(entry)
    assert tell_result(record) == "Mallory sank your fleet in 2 shots."
    assert "does not count" in tell_why_void(record)

    host = table.resume("host")
    Puppet(table, host).hello(sent=7).say("open", fleet="b1-b2", salt=SALT)
    until(lambda: "verified" in verdict_of(host))
    (standing,) = standings(Games(host.store).history())
    assert (standing.games, standing.wins, host.snapshot().score) == (1, 0, (0, 1))
    assert tell_result(host.match.record) == "Mallory won in 2 shots."


def test_a_loser_who_hides_their_fleet_has_still_lost(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    host.fire(cells("b1"))
    puppet.say("answer", shots=["b1 hit"])
    puppet.say("fire", cells=["c3"])
    puppet.hear("answer")
    host.fire(cells("b2"))
    puppet.say("answer", shots=["b2 sunk b1-b2"])
    puppet.say("bye", reason="left")
    assert_not_verified(host, "not shown")
    assert host.snapshot().score == (1, 0) and standings(Games(host.store).history())[0].wins == 1


def test_a_resignation_that_crosses_the_winning_shot_counts_with_no_fleet_shown(table):
    host = table.host()
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet)
    puppet.say("resign")
    until(lambda: host.snapshot().score == (1, 0))


def test_a_player_who_stays_but_does_not_open_is_given_up_on_and_can_still_open(table, monkeypatch):
    monkeypatch.setattr(remote, "OPENING_SECONDS", 0.01)
    host = table.host()
    told = []
    host.on_change = lambda: told.append(verdict_of(host))
    puppet = Puppet(table, host).sit_down()
    beat_the_host(puppet)
    assert_not_verified(host, "not shown")
    until(lambda: "not shown" in told[-1])
    puppet.say("open", fleet="b1-b2", salt=SALT)
    until(lambda: "verified" in verdict_of(host))


def test_the_host_seals_the_coin_before_the_call_and_the_call_decides_who_starts(table):
    host = table.host()
    puppet = Puppet(table, host).hello()
    sealed = puppet.hear("terms")["coin"]
    puppet.say("call", name="", token=TOKEN, odd=True)
    coin = puppet.hear("toss")["coin"]
    assert sha256(coin.encode()).hexdigest() == sealed
    assert host.match.game.first == int(coin, 16) % 2


def test_a_fleet_is_sent_only_when_the_game_is_over(table):
    host, guest = table.pair()
    place(host, guest, guests="c2-c3")
    play_out(host, guest)
    *earlier, last = guest.match.outbox
    assert '"open"' in last and "c2-c3" in last and "c2-c3" not in "".join(earlier)
