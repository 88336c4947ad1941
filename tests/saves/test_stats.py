import pytest

from battleship_tui.coach.grading import grade_latest
from battleship_tui.saves.games import Games, Grade
from battleship_tui.saves.stats import is_personal_best, standings
from tests.games import cells, finish, start


def test_a_standing_counts_games_wins_the_streak_and_the_shots(store):
    for misses in (0, 6, 3, 1):  # the second is lost
        finish(start(store, "hunt"), misses)
    (hunt,) = standings(Games(store).history())
    assert (hunt.games, hunt.wins, hunt.streak, hunt.best) == (4, 3, 2, 3)
    assert hunt.mean == pytest.approx(13 / 3)


@pytest.mark.parametrize("aid", ["hint", "reveal"])
def test_an_aided_game_stands_apart_and_sets_no_record(store, aid):
    finish(start(store, "hunt"), misses=2)
    getattr(session := start(store, "hunt"), aid)()
    finish(session)
    (hunt,) = standings(Games(store).history())
    assert (hunt.games, hunt.best, hunt.assisted) == (1, 5, 1)


def test_each_opponent_and_each_board_size_has_its_own_standing(store):
    for mode, choice in [("hunt", {}), ("hunt", {"size": 6}), ("classic", {"opponent": "easy"})]:
        finish(start(store, mode, **choice))
    start(store, "classic", opponent="hard").hint()
    latest = [row.entries[0] for row in standings(Games(store).history())]
    kinds = [(game.rules.size, game.opponent) for game in latest]
    assert kinds == [(10, "easy"), (6, None), (5, None)]


def test_the_graded_games_run_from_the_oldest_game_to_the_newest(store):
    for misses in (3, 0):
        finish(start(store, "hunt"), misses)
    grade_latest(store)
    newer, older = Games(store).history()
    assert standings(Games(store).history())[0].graded == [older, newer]
    assert older.efficiency != newer.efficiency


def test_a_personal_best_is_an_unaided_clear_that_beats_every_earlier_one_of_its_kind(store):
    finish(start(store, "hunt", size=6))
    for misses, aided in [(3, False), (3, False), (0, True), (2, False), (6, False), (0, False)]:
        session = start(store, "hunt")
        if aided:
            session.hint()
        finish(session, misses)
    history = Games(store).history()
    assert [game for game in range(1, 9) if is_personal_best(history, game)] == [5, 7]


def test_a_void_game_is_no_personal_best(store):
    for misses in (1, 0):
        finish(start(store, "hunt"), misses)
    best, earlier = Games(store).history()
    assert is_personal_best([best, earlier], 2)
    assert not is_personal_best([best._replace(verdict="cheated"), earlier], 2)


def test_a_win_by_resignation_sets_no_record(store):
    session = start(store, "classic", opponent="friend")
    for _ in range(2):
        session.place(session.suggest_fleet())
    session.fire(cells("a1"))
    session.resign()
    (standing,) = standings(Games(store).history())
    assert (standing.wins, standing.best) == (1, None)


def test_an_unfinished_game_takes_no_grade(store):
    start(store, "solitaire").fire(cells("a1"))
    Games(store).keep_grade(1, Grade(1.0), "{}")
    assert (Games(store).history()[0].graded, Games(store).stored_review(1)) == (False, None)


def test_a_game_that_was_all_luck_has_no_place_among_the_shots_lost(store):
    for game_id, grade in [(1, Grade(2.0)), (2, Grade(0.0, all_luck=True))]:
        finish(start(store, "hunt"))
        Games(store).keep_grade(game_id, grade)
    (hunt,) = standings(Games(store).history())
    assert [game.shots_lost for game in hunt.graded] == [2.0]
