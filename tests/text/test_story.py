"""A duel's story in sentences."""

from dataclasses import replace

import pytest

from battleship_tui.coach.story import Story, story_of
from battleship_tui.saves.record import REMOTE, Seat
from battleship_tui.text.story import graph_titles, tell_decider, tell_deed, tell_story
from tests.duels import played
from tests.games import cells, start

FLEETS = ("a1-a3 c1-c2", "d1-d3 b4-c4")
WON, LOST = "d1 a1 d2 b1 d3 a2 b4 a3 c4", "a1 a1 d1 a2 d2 a3 d3 c1 b4 c2"


def story(store, shots, edge=0, *, opponent="hard", hero=0, turning=2):
    """A duel of these shots, which the sides fire in turn, with made-up chances."""
    rules = {"duel": True, "size": 4, "lengths": (3, 2)}
    session = start(store, "custom", *FLEETS, opponent=opponent, **rules)
    for cell in cells(shots):
        (session.bot_fire if session.snapshot().bot_to_move else session.fire)([cell])
    if not session.game.outcome:
        session.resign()
    lead = 0.9 if session.record.winner == hero else 0.1
    chances = [0.5] * (turning + 1) + [lead] * (len(session.game.turns) - turning)
    return Story(session.record, hero, tuple(chances), edge)


@pytest.mark.parametrize(
    ("shots", "edge", "sentence"),
    [
        (WON, 6, "Skill decided it: you played better."),
        (WON, 4, "An even match, and you had the luck."),
        (WON, -6, "A lucky win: Hard played better."),
        (LOST, 6, "An unlucky loss: you played better."),
        (LOST, -4, "An even match, and Hard had the luck."),
        (LOST, -6, "Skill decided it: Hard played better."),
        ("d1 a1 d2 a2", 6, "You still had a chance of about 10%."),
    ],
)
def test_one_sentence_says_whether_skill_or_luck_decided_it(store, shots, edge, sentence):
    assert tell_decider(story(store, shots, edge)) == sentence


def test_each_turn_is_named_by_what_happened_in_it(store):
    told = story(store, WON, opponent="admiral", turning=4)
    assert [tell_deed(told, turn) for turn in range(8)] == [
        "You found the 3-cell ship.",
        "The Admiral found your 3-cell ship.",
        "You hit the 3-cell ship again.",
        "The Admiral missed at b1.",
        "Turning point: you sank the 3-cell ship.",
        "The Admiral hit your 3-cell ship again.",
        "You found the 2-cell ship.",
        "The Admiral sank your 3-cell ship.",
    ]


def test_two_players_are_spoken_of_by_name(store):
    assert tell_story(story(store, LOST, -6, opponent="friend", hero=1, turning=7)) == [
        "A lucky win: Player 1 played better.",
        "Turning point, on turn 4: Player 2 found the 2-cell ship.",
        "Player 2's estimated chance of winning rose from 50% to 90%.",
    ]


def test_a_ship_is_not_named_until_a_distant_friend_has_shown_their_fleet(store):
    told = story(store, WON, -6)
    seats, fleets = (told.record.seats[0], Seat(REMOTE)), (told.record.fleets[0], None)
    told = replace(told, record=replace(told.record, seats=seats, fleets=fleets))
    assert tell_decider(told) == "A lucky win: your friend played better."
    assert tell_deed(told, 0) == "You hit a ship at d1."


def test_a_duel_that_was_never_in_doubt_has_a_key_moment_and_no_turning_point(store):
    told = replace(story(store, WON), chances=(0.7, 0.7, 0.7, *[0.95] * 6, 1))
    assert tell_deed(told, 2) == "Key moment: you hit the 3-cell ship again."


def test_a_duel_that_slipped_away_by_degrees_is_given_no_turning_point(store):
    told = replace(story(store, LOST), chances=(*(0.09 - turn / 100 for turn in range(10)), 0))
    assert tell_story(told)[1:] == [tell_deed(told, told.turning_point)]
    assert tell_deed(told, told.turning_point) == "No single turn decided it."


def test_a_graph_between_two_players_has_a_title_without_a_name(store):
    story = story_of(played(store, "easy", "hard", 1, friend=True).record)
    assert graph_titles(story)[-1] == "Winner's chance (est.)"
