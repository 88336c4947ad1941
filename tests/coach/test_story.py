"""The chance of winning, turn by turn."""

from dataclasses import replace

import pytest

from battleship_tui.coach.story import WEIGHTS, Story, has_story, story_of
from battleship_tui.engine import Answer, Game, Resignation, Shot, Turn
from battleship_tui.odds.race import Race, Task, Waste
from battleship_tui.saves.record import CHEATED, REMOTE, UNVERIFIED, Seat
from tests.duels import played
from tests.games import cells, start


@pytest.mark.parametrize(
    ("player", "enemy", "least", "most"),
    [("hard", "hard", 0.45, 0.6), ("hard", "easy", 0.65, 1), ("easy", "hard", 0, 0.35)],
)
def test_the_chance_starts_by_how_well_each_side_played_and_ends_on_the_result(
    store, player, enemy, least, most
):
    for seed in (1, 3):
        record = played(store, player, enemy, seed).record
        first, *between, last = story_of(record).chances
        assert least < first < most
        assert len(between) == len(record.game.turns) - 1 and all(0 < c < 1 for c in between)
        assert last == (record.winner == 0)


def test_the_first_shot_is_worth_something_but_is_not_skill(store):
    story = story_of(played(store, "hard", "hard", 1).record)
    assert story.chances[0] > 0.5 and story.better_player is None


@pytest.mark.parametrize(("player", "enemy", "better"), [("hard", "easy", 0), ("easy", "hard", 1)])
@pytest.mark.parametrize("friend", [False, True])
def test_the_better_player_is_the_more_efficient_whoever_won(store, player, enemy, better, friend):
    assert story_of(played(store, player, enemy, 3, friend=friend).record).better_player == better


def test_finding_the_smallest_ship_helps_whoever_finds_it(store):
    story = story_of(played(store, "hard", "hard", 6).record)
    turn = story.record.game.turns[story.turning_point]
    before, after = story.chances[story.turning_point :][:2]
    assert (turn.seat, story.record.fleets[0].ship_at(turn.cells[0]).length) == (1, 2)
    assert after < before - 0.1


@pytest.mark.parametrize(
    ("chances", "turn"),
    [
        ((0.5, 0.9, 0.4, 0.7, 0.8, 1), 2),
        ((0.5, 0.45, 0.52, 0.9, 0.95, 1), 2),
        ((0.5, 0.68, 0.78, 0.97, 0.98, 1), 0),
        ((0.5, 0.6, 0.1, 0.6, 0.3, 0), 3),
        ((0.5, 0.55, 0.8, 0.9, 0.95, 1), 0),
    ],
)
def test_a_duel_turns_on_a_hit_while_it_is_in_doubt_whose_lead_is_kept(store, chances, turn):
    fleet = "a1-a4"
    session = start(store, "custom", fleet, fleet, opponent="friend", duel=True, lengths=(4,))
    for cell in cells("a1 a1 a2 a2 a3"):
        session.fire([cell])
    assert Story(session.record, 0, chances, 0).turning_point == turn


@pytest.mark.parametrize("weights", WEIGHTS.values())
def test_with_no_doubt_left_the_side_with_fewer_hits_to_make_is_all_but_sure(weights):
    race = Race([[Task(0, 2, 1), Task(0, 3, 3)]], [0], [Waste(0, 0)] * 2)
    assert race.chances(weights)[0] > 0.95


def test_a_resigned_duel_ends_on_the_chance_that_was_left(store):
    session = played(store, "hard", "hard", 1, turns=6)
    session.resign()
    story = story_of(session.record)
    assert len(story.chances) == 7 and 0.5 < story.chances[-1] < 1


def test_between_two_players_the_story_is_the_winners(store):
    stories = [story_of(played(store, "hard", "hard", n, friend=True).record) for n in (1, 2, 3, 4)]
    assert {story.hero for story in stories} == {0, 1}
    for story in stories:
        assert story.hero == story.record.winner and story.chances[-1] == 1
        assert story.chances_of(1 - story.hero)[-1] == 0


def test_there_is_no_story_where_the_chance_cannot_be_trusted(store):
    fair = played(store, "hard", "hard", 1).record
    unplayed = played(store, "hard", "hard", 1, turns=0)
    unplayed.resign()
    doubtful = [
        played(store, "hard", "hard", 1, turns=6).record,
        played(store, "hard", "hard", 1, lengths=(3, 3)).record,
        played(store, "hard", "nemesis", 1).record,
        unplayed.record,
        *(replace(fair, verdict=verdict) for verdict in (CHEATED, UNVERIFIED)),
    ]
    assert has_story(fair)
    assert [story_of(record) for record in doubtful] == [None] * len(doubtful)


def test_answers_that_no_fleet_could_give_have_no_story(store):
    record = played(store, "hard", "hard", 1).record
    game = Game.start(record.game.rules, first=1)
    lies = zip(cells("a2 b1 a1 f1 f2 f3 f4 f5"), [Answer.MISS] * 2 + [Answer.HIT] * 6, strict=True)
    misses = (Shot(cell, Answer.MISS) for cell in cells("a1 a2 a3 a4 a5 a6 b1 b2"))
    for miss, lie in zip(misses, lies, strict=True):
        game = game.after(Turn(1, (miss,))).after(Turn(0, (Shot(*lie),)))
    game = game.after(Resignation(1))
    assert story_of(replace(record, game=game, seats=(record.seats[0], Seat(REMOTE)))) is None
