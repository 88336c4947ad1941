"""Changing the board and the fleet of a puzzle that is being typed in."""

from battleship_tui.notation.puzzle import read_puzzle, write_puzzle
from battleship_tui.puzzle.drafts import resized, with_ships
from tests.puzzle.examples import SMALL

OWN_FLEET = "ships 3 1\n< . . 3\n. . . 0\n. . o 1\n1 1 2"


def test_a_smaller_board_keeps_the_clues_that_lie_on_it_and_cuts_long_ships():
    assert write_puzzle(resized(read_puzzle(OWN_FLEET), 2)) == "ships 2 1\n< . 3\n. . 0\n1 1"


def test_a_larger_board_has_no_counts_for_its_new_lines():
    assert write_puzzle(resized(read_puzzle(OWN_FLEET), 4)) == (
        "ships 3 1\n< . . . 3\n. . . . 0\n. . o . 1\n. . . . ?\n1 1 2 ?"
    )


def test_the_usual_fleet_follows_the_board():
    assert resized(read_puzzle(SMALL), 10).rules.lengths == (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)


def test_ships_are_added_and_taken_away_by_length():
    puzzle = with_ships(with_ships(read_puzzle(OWN_FLEET), 2, 2), 1, -1)
    assert puzzle.rules.lengths == (3, 2, 2)
