import json
import re

import pytest

from battleship_tui.play.launch import resume
from battleship_tui.puzzle.solving import solve
from tests.puzzle.examples import AMBIGUOUS, SMALL, SMALL_FLEET, SMALL_LINK, Monday, cells


@pytest.fixture(autouse=True)
def files(file):
    texts = {
        "small": SMALL,
        "two": AMBIGUOUS,
        "miscounted": SMALL.replace(". 0", ". 1"),
        "bad": "?",
    }
    for name, text in texts.items():
        file.with_name(name).write_text(text, encoding="utf-8-sig")


def test_solve_gives_a_line_of_json_for_each_file(battleship):
    run = battleship("solve small two miscounted --json")
    one, two, none = map(json.loads, run.out.splitlines())
    assert run.status == 0
    assert one == {"solutions": 1, "fleet": SMALL_FLEET}
    assert two["solutions"] == 2 and two["fleet"] in ("a1 c3", "a3 c1")
    assert (none["solutions"], none["fleet"]) == (0, None) and "do not add up" in none["reason"]


@pytest.mark.parametrize("name", ["bad", "absent", "https://example.org/puzzle"])
def test_a_file_that_cannot_be_read_is_named_and_the_others_are_answered(battleship, name):
    run = battleship(f"solve small {name} two --json")
    assert [json.loads(line)["solutions"] for line in run.out.splitlines()] == [1, 2]
    assert run.status == 2 and run.err.startswith(f"Error: {name}: ")
    assert len(run.err.splitlines()) == 1


def test_a_link_will_do_for_a_file_and_a_file_may_hold_one(battleship, file):
    assert battleship("puzzle small --link").out == f"{SMALL_LINK}\n"
    assert battleship(f"puzzle {SMALL_LINK} --print").out == f"{SMALL}\n"
    file.write_text(battleship("puzzle --seed 4 --link").out)
    assert battleship("puzzle file --print").out == battleship("puzzle --seed 4 --print").out
    assert battleship(f"solve {SMALL_LINK}").out == f"One solution: {SMALL_FLEET}\n"


def test_a_puzzle_with_no_solution_is_refused_with_the_clue_to_check(battleship, file):
    file.write_text(SMALL.replace(". . . . . . 1", ". . . . . < 1", 1))
    assert "No solution. Check the < at b6" in battleship("solve file").out
    assert "cannot be played. Check the < at b6" in battleship("puzzle file --plain").err


def test_the_steps_decide_each_open_cell_once(battleship):
    answer = json.loads(battleship("solve small --steps --json").out)
    decided = [cell for step in answer["steps"] for cell in step["ship"] + step["water"]]
    assert len(decided) == len(set(decided)) == 34
    assert answer["steps"][2] == {
        "technique": "ship's end",
        "reason": "a3 is the left end of a ship. So a4 is ship.",
        "ship": ["a4"],
        "water": [],
    }


def test_deductions_that_stop_short_give_no_level(battleship):
    answer = json.loads(battleship("solve two --steps --json").out)
    assert answer["level"] is None and len(answer["steps"]) == 1


def test_a_printed_puzzle_solves_at_its_level_and_saves_nothing(battleship, store, file):
    file.write_text(battleship("puzzle --level hard --size 7 --seed 2 --print").out)
    answer = json.loads(battleship("solve file --steps --json").out)
    assert (answer["solutions"], answer["level"]) == (1, "hard")
    assert not store.path.exists()


@pytest.mark.parametrize(
    "arguments",
    ["small --size 6", "--daily --level easy", "--size 4", "--lengths 2 --ships 1", "two"],
)
def test_flags_that_cannot_be_met_get_one_line(battleship, arguments):
    run = battleship(f"puzzle {arguments}")
    assert run.status == 2 and len(run.err.splitlines()) == 1


def test_plain_mode_marks_fills_checks_and_ends(battleship):
    lines = ["fill a", "fill g", "fill it", "FILL d", "ship z9", "ship b4", "s a4"]
    lines += ["check", "y", "redo", "undo"]
    out = battleship("puzzle small --plain", *lines, f"ship {SMALL_FLEET}").out
    for said in (
        "\nMarks: . open, ~ water, S ship.",
        "That count is not met: 1 marked, and 3 needed.",
        "There is no row g: the board has 6.",
        "Name a row, a to f, or a column, 1 to 6.",
        "d ~ ~ ~ ~ ~ ~ | 0",
        "Choose a cell from a1 to f6.",
        "Ships touch at a3 and b4.",
        "1 mark is wrong. All was right 2 moves ago.",
        "with no hints and 1 check.",
    ):
        assert said in out


@pytest.mark.parametrize("flags", ["--daily", "--size 7 --ships 4 --ship-length 2 --seed 3"])
def test_the_shared_command_makes_the_same_puzzle(battleship, flags, monkeypatch):
    monkeypatch.setattr("battleship_tui.cli.puzzle.date", Monday)
    out = battleship(f"puzzle {flags} --plain", *["hint"] * 200).out
    command = re.search("battleship (puzzle .*)", out)[1]
    assert battleship(f"{command} --print").out == battleship(f"puzzle {flags} --print").out


def test_the_json_lists_gain_no_puzzle(battleship):
    battleship("puzzle small --plain", f"ship {SMALL_FLEET}")
    assert json.loads(battleship("history --json").out) == []
    assert json.loads(battleship("stats --json").out)["standings"] == []


def test_plain_mode_prints_each_count_beside_its_own_line(battleship, file):
    file.write_text(SMALL.replace(". . . . . . 1", "* . . . . . ?", 1))
    assert (
        "\n".join(
            [
                "  1 2 3 4 5 6",
                "a . . < . . . | 3",
                "b * . . . . . | ?",
                "c . . . . . o | 3",
                "d . . . . . . | 0",
                "e . . . . . . | 1",
                "f . . . . . . | 2",
                "  2 1 3 1 1 2",
            ]
        )
        in battleship("puzzle file --plain").out
    )


def test_on_a_wide_board_each_count_stays_under_its_column(battleship, file):
    file.write_text("ships 1\n" + f"{'. ' * 10}0\n" * 9 + f"{'. ' * 10}1\n{'0 ' * 9}1")
    last_row, counts = "j  .  .  .  .  .  .  .  .  .  . | 1", "   0  0  0  0  0  0  0  0  0  1"
    assert f"{last_row}\n{counts}\n" in battleship("puzzle file --plain").out


@pytest.mark.parametrize(
    ("line", "filled"),
    [("row 4", "d1-d6"), ("d", "d1-d6"), ("column d", "b4-f4"), ("4", "b4-f4")],
)
def test_fill_goes_by_the_word_row_or_column(battleship, store, line, filled):
    battleship("puzzle small --plain", "ship a4", f"fill {line}")
    assert resume(store).attempt.marks.water == cells(filled)


def test_plain_mode_tries_keeps_drops_restarts_and_gives_up(battleship):
    lines = ["keep", "try", "s a4", "w a1", "drop", "try", "s a5", "keep", "restart", "Give up"]
    answers = battleship("puzzle small --plain", *lines).out.split("Mark: ")[1:]
    assert "No trial is under way" in answers[0]
    assert "a w . < s . . | 3" in answers[3] and "Type keep or drop" in answers[3]
    assert "a . . < . . . | 3" in answers[4] and "Type keep or drop" not in answers[4]
    assert "a . . < . S . | 3" in answers[7]
    assert "a . . < . . . | 3" in answers[8]
    assert "a ~ ~ < S S ~ | 3" in answers[9] and "Given up after 0:00." in answers[9]
    (entry,) = json.loads(battleship("history --puzzles --json").out)
    assert (entry["solved"], entry["assisted"]) == (False, True)


def test_a_plain_hint_names_its_technique_and_the_finish_gives_the_link(battleship):
    out = battleship("puzzle small --plain", "hint", f"ship {SMALL_FLEET}").out
    assert "Empty line: The count is 0 in row d. So d1-d6 are water. Type hint again" in out
    assert out.endswith(f"{SMALL_LINK}\n")


def test_a_plain_hint_is_a_nudge_and_then_a_reason_and_then_a_mark(battleship):
    lines = ["fill", "hint", "hint", "hint", f"ship {SMALL_FLEET}"]
    out = battleship("puzzle small --plain", *lines).out
    nudge, reason, marked, end = out.split("Mark: ")[2:]
    assert nudge.startswith("hint\nShip's end: Look at a3. A given end") and "a4" not in nudge
    assert reason.endswith("So a4 is ship. Type hint again to fill it in.\n")
    assert "a . ~ < S . . | 3" in marked
    assert "with 1 hint.\nIts hardest technique: Only places (medium)." in end


def test_with_no_boards_a_puzzle_is_told_in_words(battleship):
    lines = ["ship a4", "Row A", "column 6", "undo", "column 7"]
    start, *answers = battleship("puzzle small --no-boards", *lines).out.split("Mark: ")
    assert "|" not in start and start.endswith(
        "Counts of rows a to f: 3, 1, 3, 0, 1, 2.\nCounts of columns 1 to 6: 2, 1, 3, 1, 1, 2.\n"
        "Given: a3 left end, c6 whole ship.\nShips to find: 3 2 2 1 1\n"
    )
    assert [answer.splitlines()[1] for answer in answers[:5]] == [
        "Ship: a4.",
        "Count 3, with 2 marked. Given: a3 left end. Ship: a3 and a4. Open: a1-a2 and a5-a6.",
        "Count 2, with 1 marked. Given: c6 whole ship. Ship: c6. Open: a6-b6 and d6-f6.",
        "Cleared: a4.",
        "There is no column 7: the board has 6.",
    ]


def test_the_app_opens_before_a_puzzle_is_made(battleship, monkeypatch):
    opened = []
    monkeypatch.setattr("battleship_tui.cli.options.has_terminal", lambda: True)
    monkeypatch.setattr("battleship_tui.cli.puzzle.open_app", lambda *both: opened.append(both))
    monkeypatch.setattr("battleship_tui.play.puzzle.make", lambda _: pytest.fail("It was made."))
    assert battleship("puzzle --size 15 --level hard --ships 30 --seed 1").status == 0
    assert len(opened) == 1


def test_plain_mode_says_that_a_large_puzzle_is_being_made(battleship):
    assert battleship("puzzle --size 11 --seed 1 --plain").out.startswith("Making the puzzle...")
    assert "Making" not in battleship("puzzle --size 11 --seed 1 --print").out


def test_a_terminal_is_told_of_the_check_before_it_starts(battleship, monkeypatch, capsys):
    assert "Checking" not in battleship("puzzle two").err
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    shown = []
    monkeypatch.setattr(
        "battleship_tui.play.puzzle.solve",
        lambda puzzle: shown.append(capsys.readouterr().err) or solve(puzzle),
    )
    refusal = battleship("puzzle two")
    assert shown == ["Checking the puzzle...\n"]
    assert refusal.status == 2 and "more than one solution" in refusal.err
