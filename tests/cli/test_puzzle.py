import json
import re

import pytest

from tests.puzzle.examples import AMBIGUOUS, SMALL, SMALL_FLEET, Monday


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


@pytest.mark.parametrize("name", ["bad", "absent"])
def test_a_file_that_cannot_be_read_is_named(battleship, name):
    run = battleship(f"solve small {name}")
    assert (run.status, run.out) == (2, "") and name in run.err


def test_the_steps_decide_each_open_cell_once(battleship):
    answer = json.loads(battleship("solve small --steps --json").out)
    decided = [cell for step in answer["steps"] for cell in step["ship"] + step["water"]]
    assert len(decided) == len(set(decided)) == 34
    assert answer["steps"][0] == {
        "reason": "a3 is a ship's end, and the ship goes on from its flat side. So a4 is ship.",
        "ship": ["a4"],
        "water": [],
    }


def test_deductions_that_stop_short_give_no_level(battleship):
    answer = json.loads(battleship("solve two --steps --json").out)
    assert answer["level"] is None and len(answer["steps"]) == 2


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
    lines = ["fill a", "FILL d", "ship z9", "ship b4", "s a4", "check", "y", "redo", "undo"]
    out = battleship("puzzle small --plain", *lines, f"ship {SMALL_FLEET}").out
    for said in (
        "That count is not met",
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
