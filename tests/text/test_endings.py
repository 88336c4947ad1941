"""The sentences that end a game give each side its own figures."""

from battleship_tui.text import narration, wording
from tests.games import cells, start


def duel(store, own_shots, enemy_shots):
    options = {"duel": True, "size": 4, "lengths": (3,)}
    session = start(store, "custom", "a1-a3", "d1-d3", opponent="easy", **options)
    for own, enemy in zip(cells(own_shots), cells(enemy_shots), strict=True):
        session.fire([own])
        session.bot_fire([enemy])
    return session


def test_the_margin_is_the_hits_that_the_loser_lacked(store):
    lost = duel(store, "d1 b1 b2", "a1 a2 a3")
    assert narration.tell_margin(lost.record) == "You needed 2 more hits."
    won = duel(store, "d1 d2", "a1 a2")
    won.fire(cells("d3"))
    assert narration.tell_margin(won.record) == "Easy needed 1 more hit."


def test_the_result_names_the_winner(store):
    lost = duel(store, "d1 b1 b2", "a1 a2 a3")
    assert wording.tell_result(lost.record) == "Easy won in 3 shots."
    given_up = duel(store, "d1", "b1")
    given_up.resign()
    assert wording.tell_result(given_up.record) == "You resigned. Easy won."


def test_the_ships_that_survived_are_told_only_if_there_are_any(store):
    assert (
        wording.tell_survivors(duel(store, "d1 b1 b2", "a1 a2 a3").record)
        == "The ship was at d1-d3."
    )
    won = duel(store, "d1 d2", "a1 a2")
    won.fire(cells("d3"))
    assert wording.tell_survivors(won.record) == ""
