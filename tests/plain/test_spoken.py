"""Plain mode for a player who hears the screen."""

from threading import Event

from battleship_tui.coach import grading
from battleship_tui.plain import prompts
from battleship_tui.saves.games import Games
from tests.plain.test_duels import OURS


def test_without_boards_a_game_draws_none_and_says_them_on_demand(battleship):
    out = battleship(
        "play --seed 1 --no-boards", OURS, "h9", "h10", "c4", "c3", "board", "Row C", "odds"
    ).out
    assert "- -" not in out and "1  2" not in out
    assert "board\nEnemy waters: Hit: c4. Sunk: h9 h10. Missed: c3.\nYour fleet: " in out
    assert "Row C\nEnemy waters: Hit: c4. Missed: c3.\nYour fleet: " in out
    assert "Ships: a1 a2 a3 a4 a5 c1 " in out
    assert "Best odds: " in out


def test_status_names_the_ships_afloat_and_costs_no_shot(battleship):
    out = battleship("play --seed 1", OURS, "h9", "h10", "status", "row z").out
    assert "2 shots so far, 2 hits. Afloat: carrier, battleship, cruiser, submarine.\n" in out
    assert "There is no row z: the board has 10.\nShot 3: " in out


def test_a_column_is_told_as_a_row_is(battleship):
    out = battleship("play solitaire --seed 1", "a5", "b6", "c5", "Column 5", "column 11").out
    assert "Column 5\nHit: c5. Missed: a5.\n" in out
    assert "There is no column 11: the board has 10.\nShot 4: " in out


def test_words_give_away_neither_unmarked_misses_nor_a_friends_ships(battleship):
    quick = battleship("play quick --size 3 --seed 1", "1", "1", "board").out
    assert "Miss.\n" in quick and "board\nNothing is marked.\nRow (1-3): " in quick
    assert "Ships:" not in battleship("play --names Ada,Bo", "", "", "a1", "board").out


def test_a_rematch_offers_the_last_fleet(battleship, store):
    out = battleship("play --seed 1", OURS, "resign", "board", "y", "same").out
    assert out.count("Type same for your last fleet.") == 1
    assert str(Games(store).load(2)[0].fleets[0]) == OURS


def test_the_last_prompt_does_not_wait_for_the_grade(battleship, monkeypatch):
    asked, read, graded_after_asking = Event(), prompts.read, []

    def read_and_tell(prompt):
        if prompt.startswith("Play again"):
            asked.set()
        return read(prompt)

    monkeypatch.setattr(prompts, "read", read_and_tell)
    monkeypatch.setattr(
        grading, "grade_latest", lambda *_, **__: graded_after_asking.append(asked.wait(10))
    )
    battleship("play solitaire", "a1", "resign", "n")
    assert graded_after_asking == [True]


def test_q_quits_as_it_does_in_the_app(battleship):
    run = battleship("play hunt --size 5 --ship-length 3 --no-boards", " Q ", "a1")
    assert run.status == 0 and run.out.count("Shot ") == 1
