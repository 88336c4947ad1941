"""With `--seed 1` the ship of `quick` at size 2 is on b2, and that of `hunt` on d2-d4."""

from textwrap import dedent

import pytest

from battleship_tui.engine.drawing import draw_grid
from battleship_tui.play.local import next_seed
from battleship_tui.saves.games import Games
from tests.games import start

FLEET = ["b5", "b7", "d7", "f1", "f5", "f7", "g6"]
HUNT = "play hunt --plain --seed 1 --size 5 --ship-length 3"


def test_quick_asks_for_a_size_then_a_row_and_a_column(battleship):
    run = battleship("play quick --plain --seed 1", "5", "2", "1", "1", "2", "2", "n")
    empty = "    1   2\n  ---------\n1 |   |   |\n  ---------\n2 |   |   |\n  ---------\n"
    assert run.status == 0
    assert run.out.startswith(
        "Board size (2-4): 5\nEnter a number from 2 to 4.\nBoard size (2-4): 2\n"
        f"{empty}Row (1-2): 1\nColumn (1-2): 1\nMiss.\n"
        f"{empty}Row (1-2): 2\nColumn (1-2): 2\nHit and sunk.\n"
        f"{empty.replace('2 |   |   |', '2 |   | X |')}You won in 2 shots.\n"
    )
    assert run.out.endswith("Play again? (y/n): n\n")


def test_hunt_shows_hits_and_misses_after_every_shot(battleship):
    run = battleship("play hunt --plain --seed 1", "5", "3", "z9", "b2", "d3")
    assert run.out.startswith("Board size (2-26): 5\nShip length (1-5): 3\n  1 2 3 4 5\n")
    assert "Shot 1 of 6: z9\nChoose a cell from a1 to e5.\nShot 1 of 6: b2\nMiss.\n" in run.out
    assert run.out.endswith(
        dedent("""\
            Shot 2 of 6: d3
            Hit.
              1 2 3 4 5
            a - - - - -
            b - X - - -
            c - - - - -
            d - - S - -
            e - - - - -
            Shot 3 of 6:""")
        + " \n"
    )


def test_a_lost_hunt_tells_where_the_ship_was(battleship):
    run = battleship(HUNT, "a1", "a2", "a3", "a4", "a5", "b1")
    assert (
        "You ran out of shots.\nYou needed 3 more hits.\nThe ship was at d2-d4.\n"
        "Even perfect play loses this game 8 times in 15.\n"
    ) in run.out


def test_a_hunt_says_when_the_ship_can_no_longer_be_sunk_in_time(battleship):
    too_late = "The ship can no longer be sunk in time."
    assert too_late not in battleship(HUNT, "a1", "a2", "a3").out
    assert too_late in battleship(HUNT, "a1", "a2", "a3", "a4").out
    assert too_late not in battleship(HUNT, "a1", "a2", "a3", "d2").out


def test_the_last_allowed_shot_can_win(battleship):
    assert "You won in 6 shots." in battleship(HUNT, "a1", "a2", "a3", "d2", "d3", "d4").out


def test_fleet_can_show_its_ships_after_every_shot(battleship):
    out = battleship("play fleet --plain --seed 1", "y", *FLEET).out
    assert out.startswith("Show the ships? (y/n): y\nb5 up, b7 up, d7 up, ")
    assert "Shot 1: b5\nHit and sunk.\nb5 sunk, b7 up, d7 up, " in out
    assert "You won in 7 shots." in out


def test_a_first_shot_win_is_one_shot(battleship):
    assert "You won in 1 shot." in battleship("play quick --size 2 --seed 1", "2", "2").out


@pytest.mark.parametrize(
    "typed", ["", "a", "a0", "0 0", "-1 2", "a1.5", "a²", "a99", "9" * 10_000], ids=range(9)
)
def test_a_bad_cell_gets_the_range_and_costs_no_try(battleship, typed):
    out = battleship(HUNT, typed).out
    assert out.endswith(f"Shot 1 of 6: {typed}\nChoose a cell from a1 to e5.\nShot 1 of 6: \n")


@pytest.mark.parametrize("typed", ["D3", " d 3 ", "d,3", "d-3", "3d", "4 3", "4,3", "d3\r"])
def test_a_cell_reads_the_same_however_it_is_typed(battleship, typed):
    assert "\nHit.\n" in battleship(HUNT, typed).out


def test_with_marks_a_tried_cell_is_free_and_without_them_it_costs_a_try(battleship):
    assert battleship(HUNT, "d2", "d2").out.endswith("Shot 2 of 6: \n")
    unmarked = battleship(f"{HUNT} --no-marks", "d2", "d2").out
    assert "Already hit." in unmarked
    assert unmarked.endswith("Shot 3 of 6: \n")


@pytest.mark.parametrize(("answer", "games"), [("y", 2), ("Y", 2), ("n", 1), ("maybe", 1)])
def test_playing_again_asks_the_questions_anew(battleship, answer, games):
    out = battleship("play quick --plain --seed 1", "2", "2", "2", answer).out
    assert out.count("Board size (2-4): ") == games


@pytest.mark.parametrize("lines", [(), ("quit",), ("5", "QUIT"), ("5", "3", "a1", "quit")])
def test_quit_or_the_end_of_input_ends_cleanly(battleship, lines):
    run = battleship("play hunt --plain", *lines)
    assert (run.status, run.err) == (0, "")


def test_a_hint_names_the_best_cell_and_goes_on_record(battleship, store):
    assert "Best odds: c3 20.0%." in battleship(HUNT, "hint", "a1").out
    assert Games(store).history()[0].assisted


@pytest.mark.parametrize("size", [2, 9, 10, 26])
def test_a_board_lines_up_at_every_size(size):
    heading, *rows = draw_grid(size, lambda cell: "-").splitlines()
    ends = [n for n, char in enumerate(heading) if char != " " and heading[n + 1 : n + 2] in " "]
    assert len(ends) == len(rows) == size
    assert all([n for n, char in enumerate(row) if char == "-"] == ends for row in rows)


def test_playing_again_gives_the_same_boards_as_in_the_app(battleship, store):
    battleship("play solitaire --seed 1", "resign", "y", "resign", "y", "resign")
    session = start(store, "solitaire", seed=next_seed(1))
    for game_id in (1, 2, 3):
        assert Games(store).load(game_id)[0].fleets == session.record.fleets
        session.rematch()


def test_ships_that_were_shown_stay_hidden_in_the_next_game_if_you_say_so(battleship, store):
    battleship("play fleet", "y", "resign", "y", "n", "resign")
    assert [entry.assisted for entry in Games(store).history()] == [False, True]


def test_a_small_game_ends_with_how_lucky_it_was(battleship):
    run = battleship("play quick --plain --seed 1 --size 2", "2", "2")
    assert "You won in 1 shot.\nA lucky win: most games take longer.\n" in run.out


def test_a_resumed_game_can_be_played_again(battleship):
    battleship("play solitaire", "a1")
    assert battleship("resume", "resign", "y").out.endswith("Shot 1: \n")


def test_only_the_daily_board_has_a_par(battleship):
    out = battleship(HUNT, "d2", "d3", "d4").out
    assert "cleared in 3 shots [xx#]" in out and "Par " not in out


def test_a_script_is_not_kept_waiting_for_a_large_games_grade(battleship, store):
    for size in (5, 11):
        battleship(f"play hunt --size {size} --ship-length 3", "a1", "resign", "n")
    assert {game.rules.size: game.graded for game in Games(store).history()} == {5: True, 11: False}


def test_the_board_size_that_is_asked_for_has_room_for_the_ship(battleship):
    out = battleship("play hunt --ship-length 12", "5", "12").out
    assert out.startswith("Board size (12-26): 5\nEnter a number from 12 to 26.\n")
    assert "Board size (12-26): 12\n   1  2 " in out


def test_a_size_that_does_not_suit_the_flags_is_explained_and_asked_again(battleship):
    out = battleship("play hunt --lengths 7,2", "5", "7").out
    assert out.startswith("Board size (2-26): 5\nThe ship is longer than the board: ")
    assert "Shot 1 of 18" in out


def test_a_flag_spares_its_question(battleship):
    assert battleship("play fleet --seed 1 --reveal").out.startswith("b5 up, b7 up, ")


@pytest.mark.parametrize("typed", ["help", "?"])
def test_help_says_what_to_type(battleship, typed):
    assert f"Shot 1 of 6: {typed}\nType a cell such as b3, " in battleship(HUNT, typed).out


@pytest.mark.parametrize(
    ("game", "typed"), [("solitaire", ["a1", "resign"]), ("classic", ["", "a1", "resign"])]
)
def test_a_seed_that_was_played_before_sets_no_record(battleship, store, game, typed):
    for _ in range(2):
        battleship(f"play {game} --seed 1", *typed, "y", *typed)
    assert [entry.assisted for entry in Games(store).history()] == [True, True, False, False]
    assert Games(store).load(4)[0].game.tries[0] == 1
