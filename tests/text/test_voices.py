"""What the computer says is true of the game."""

import pytest

from battleship_tui.bots.levels import LEVELS
from battleship_tui.text.voices import meeting, parting, remark
from tests.games import cells, start


def duel(store, level, own, enemy):
    options = {"duel": True, "size": 4, "lengths": (1, 1, 1), "opponent": level}
    session = start(store, "custom", "a1 a3 c1", "b2 b4 d2", **options)
    for mine, theirs in zip(cells(own), cells(enemy), strict=True):
        session.fire([mine])
        if not session.game.outcome:
            session.bot_fire([theirs])
    return session.record


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_counts_the_ships_of_that_game(store, level):
    won, lost = (
        duel(store, level, "b2 b4 d2", "a1 d4 a3"),
        duel(store, level, "b2 a1 a2", "a1 a3 c1"),
    )
    assert meeting(won) and "one of yours" in parting(won)
    assert "two ships" in parting(lost)


def test_a_friend_is_given_no_words(store):
    session = start(store, "classic", opponent="friend")
    assert meeting(session.record) == remark(session.record) == parting(session.record) == ""


def remarks(store, level, turns, **options):
    """What the opponent is saying after each of these turns, which the two sides take in turn."""
    fleets = ("a1-a2 c1-c2 e1-e2", "a4-a5 c4-c5 e4-e5")
    options |= {"duel": True, "size": 5, "lengths": (2, 2, 2), "opponent": level}
    session, said = start(store, "custom", *fleets, **options), []
    for turn in turns.split(","):
        (session.bot_fire if session.game.to_move else session.fire)(cells(turn))
        said.append(remark(session.record))
    return said


def test_the_opponent_speaks_at_each_moment_that_matters(store):
    assert remarks(store, "hard", "a4,a1,a5,a2,c4,c1,c5,c2,e4,e1,e5") == [
        "",
        "There you are.",
        "My first loss. I can count those too.",
        *["Sunk. That makes the counting easier."] * 3,
        "I have one ship left. One is enough.",
        *["One ship left. I am counting its ways."] * 3,
        "",
    ]


def test_a_remark_is_heard_for_three_turns_and_never_comes_back(store):
    said = remarks(store, "hard", "b1,a1,b2,b1,b3,b2,b4,c1,b5,e1")
    assert said[1:] == ["There you are."] * 5 + [""] * 4


def test_a_salvo_that_brings_several_moments_gets_one_line_for_the_gravest(store):
    said = remarks(store, "easy", "b1 b2 b3,a1 a2 c1,b4 b5,e1 b1 b2", salvo=True)
    assert said[1:] == ["It sank! Did I do that?"] * 3


@pytest.mark.parametrize("level", LEVELS)
def test_every_line_of_a_battle_is_new_and_fits_one_line_of_the_screen(store, level):
    lines = set(remarks(store, level, "a4,a1,a5,a2,c4,c1,c5,c2")) - {""}
    assert len(lines) == 5 and all(len(line) <= 44 for line in lines)
