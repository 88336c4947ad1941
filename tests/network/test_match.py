"""The protocol without a link, so that a test can choose the order in which messages cross."""

import json
from dataclasses import replace

import pytest

from battleship_tui.engine import BattleshipError, Fleet, Outcome, Rules, Ship
from battleship_tui.engine.location import all_cells
from battleship_tui.network import greeting, protocol
from battleship_tui.network.address import Address, JoinCode
from battleship_tui.network.match import Match
from battleship_tui.network.messages import SIZE_LIMIT, Presence, decode
from battleship_tui.network.status import describe
from battleship_tui.saves.database import StoreError
from battleship_tui.saves.export import read_record, write_record
from tests.network.table import SMALL, cells

CODE = JoinCode(Address("127.0.0.1", 4729), "0123456789abcd")
ONE_CELL = replace(SMALL, lengths=(1,))
WON, LOST = Outcome(0, "resigned"), Outcome(1, "resigned")


def encode(kind: str, **fields) -> str:
    return json.dumps({"type": kind, **fields})


def receive(match: Match, text: str) -> Match:
    return protocol.receive(match, decode(text))


def strangers(rules=ONE_CELL) -> tuple[Match, Match]:
    host = greeting.as_host("custom", rules, "Ada", CODE, CODE.address)
    return host, greeting.as_guest("Bo", CODE, CODE.address)


def exchange(one: Match, other: Match) -> tuple[Match, Match]:
    """Deliver all that is on its way. Each side is saved and loaded after every message."""
    if one.received < len(other.outbox):
        one = receive(one, other.outbox[one.received])
        assert Match.from_json(one.to_json(), read_record(write_record(one.record))) == one
        return exchange(one, other)
    return exchange(other, one)[::-1] if other.received < len(one.outbox) else (one, other)


def under_way(rules=ONE_CELL, fleet="a1") -> tuple[Match, Match]:
    """The side to move, and the other."""
    sides = (
        protocol.place(side, Fleet.parse(fleet, rules)) for side in exchange(*strangers(rules))
    )
    return tuple(sorted(exchange(*sides), key=lambda side: side.game.to_move))


def outcomes(one: Match, other: Match) -> tuple[Outcome, Outcome]:
    one, other = exchange(one, other)
    assert "verified" in one.progress.verdict and "verified" in other.progress.verdict
    return one.game.outcome, other.game.outcome


def test_either_side_can_win_the_toss_and_both_agree_on_it():
    tosses = (exchange(*strangers()) for _ in range(40))
    assert {(host.game.first, guest.game.first) for host, guest in tosses} == {(0, 1), (1, 0)}


def test_a_host_can_foresee_neither_the_guests_call_nor_its_random_fleet():
    assert {strangers()[1].called_odd for _ in range(40)} == {True, False}
    assert len({protocol.secret_fleet(SMALL) for _ in range(40)}) > 1


def test_a_host_cannot_change_the_coin_after_the_call():
    host, guest = strangers()
    guest = receive(guest, host.outbox[0])
    with pytest.raises(BattleshipError, match="not the coin"):
        receive(guest, encode("toss", coin="01"))


@pytest.mark.parametrize("cell", ["a1", "c3"], ids=["winning", "missing"])
def test_a_resignation_stands_whichever_shot_it_crosses(cell):
    mover, waiter = under_way()
    mover = protocol.fire(mover, cells(cell))
    assert outcomes(protocol.resign(mover), waiter) == (LOST, WON)
    assert outcomes(mover, protocol.resign(waiter)) == (WON, LOST)


def test_a_resignation_can_cross_both_an_answer_and_the_next_shot():
    mover, waiter = under_way()
    mover = protocol.fire(mover, cells("c3"))
    waiter = protocol.fire(receive(waiter, mover.outbox[-1]), cells("a1"))
    assert outcomes(protocol.resign(mover), waiter) == (LOST, WON)


def test_when_both_resign_at_once_the_hosts_resignation_counts():
    host, guest = exchange(*strangers())
    assert outcomes(protocol.resign(host), protocol.resign(guest)) == (LOST, WON)


def test_a_guest_can_resign_before_the_toss_and_before_anyone_has_placed():
    host, guest = strangers()
    assert outcomes(host, protocol.resign(receive(guest, host.outbox[0]))) == (WON, LOST)


def test_a_player_who_has_lost_cannot_resign_instead():
    mover, waiter = under_way()
    mover = protocol.fire(mover, cells("a1"))
    mover = receive(mover, receive(waiter, mover.outbox[-1]).outbox[mover.received])
    with pytest.raises(BattleshipError, match="over"):
        receive(mover, encode("resign"))


def test_a_result_cannot_change_after_the_verdict():
    mover, waiter = under_way()
    _, loser = exchange(protocol.fire(mover, cells("a1")), waiter)
    with pytest.raises(BattleshipError, match="settled"):
        receive(loser, encode("resign"))


def test_a_rematch_is_no_way_round_opening_the_fleet():
    with pytest.raises(BattleshipError, match="opened first"):
        receive(protocol.resign(under_way()[0]), encode("rematch"))


def test_shots_at_a_player_who_has_resigned_are_let_pass_only_once():
    shot = encode("fire", cells=["a1"])
    resigned = receive(protocol.resign(under_way()[1]), shot)
    with pytest.raises(BattleshipError):
        receive(resigned, shot)


@pytest.mark.parametrize("shots", [[], ["b2 miss"], ["c3 again"], ["c3 sunk 1"], ["c3 miss"] * 2])
def test_an_answer_must_fit_the_shot_and_the_rules(shots):
    mover = protocol.fire(under_way()[0], cells("c3"))
    with pytest.raises(BattleshipError):
        receive(mover, encode("answer", shots=shots))


def test_no_shot_is_answered_before_both_fleets_are_sealed():
    sides = exchange(*strangers())
    waiter = protocol.place(
        max(sides, key=lambda side: side.game.to_move), Fleet.parse("a1", ONE_CELL)
    )
    with pytest.raises(BattleshipError, match="not sealed"):
        receive(waiter, encode("fire", cells=["a1"]))


@pytest.mark.parametrize(
    "change", [{"duel": False}, {"size": 99}, {"lengths": [3] * 4}, {"sunk": "maybe"}]
)
def test_a_guest_refuses_rules_that_cannot_be_played(change):
    host, guest = strangers()
    terms = json.loads(host.outbox[0])
    with pytest.raises(BattleshipError):
        receive(guest, json.dumps(terms | {"rules": terms["rules"] | change}))


OPTIONAL_KEYS = ("identities", "placed")


def test_every_message_of_a_game_is_refused_if_any_field_is_of_the_wrong_type():
    sides, kinds = list(strangers()), set()
    for move in (
        lambda side: side,
        lambda side: protocol.place(side, Fleet.parse("a1", ONE_CELL)),
        lambda side: side if side.game.to_move else protocol.fire(side, cells("a1")),
        protocol.ask_rematch,
    ):
        sides = [move(side) for side in sides]
        for us in (0, 1) * 3:
            for text in sides[1 - us].outbox[sides[us].received :]:
                message = json.loads(text)
                kinds.add(message["type"])
                for key in message:
                    for junk in [1.5, [[]]] if key in OPTIONAL_KEYS else [None, 1.5, [[]], {}]:
                        with pytest.raises(BattleshipError):
                            receive(sides[us], json.dumps(message | {key: junk}))
                sides[us] = receive(sides[us], text)
    assert kinds == {"terms", "call", "toss", "seal", "fire", "answer", "open", "rematch"}


def test_the_largest_salvo_and_its_answer_fit_in_a_message():
    rules = Rules(size=26, lengths=(1,) * 100, duel=True, salvo=True)
    targets = [cell for cell in all_cells(26) if cell.column > 9][-100:]
    mover, waiter = under_way(rules, str(Fleet(tuple(Ship(cell, 1) for cell in targets))))
    mover, waiter = exchange(protocol.fire(mover, targets), waiter)
    assert "verified" in mover.progress.verdict
    assert max(map(len, mover.outbox + waiter.outbox)) < SIZE_LIMIT


def test_the_news_always_fits_its_line():
    assert max(len(describe(under_way()[0], each, overdue=False)) for each in Presence) <= 58


def test_a_message_of_the_greeting_is_refused_out_of_its_turn():
    host, guest = strangers()
    for match, text in ((guest, encode("toss", coin="01")), (host, encode("resign"))):
        with pytest.raises(BattleshipError, match="greeting"):
            receive(match, text)
    with pytest.raises(BattleshipError, match="greeting"):
        receive(exchange(host, guest)[1], host.outbox[0])


def test_a_match_saved_by_the_first_release_still_opens():
    saved = """{"version": 1, "hosting": false, "code": "QY00-0049-7J09-38NK-RKAY-E1H6",
        "address": "localhost:4729", "awaiting": "", "token": "70ce", "coin": "c0",
        "called_odd": true, "outbox": ["{}"], "received": 3, "said": ["seal"], "heard": ["seal"],
        "salt": "5a17", "their_seal": "5ea1", "aimed": ["c3"], "verdict": ""}"""
    match = Match.from_json(saved, under_way()[0].record)
    assert match.ready and match.progress.aimed == ("c3",)
    assert json.loads(match.to_json()) == json.loads(saved) | {"receipt": False}


@pytest.mark.parametrize(
    ("saved", "reason"),
    [("{", "damaged"), ('{"version": 1}', "damaged"), ('{"version": 2}', "upgrade")],
)
def test_a_match_that_cannot_be_read_is_refused_with_the_reason(saved, reason):
    with pytest.raises(StoreError, match=reason):
        Match.from_json(saved, strangers()[0].record)
