import json

import pytest

from battleship_tui.bots.arena import duel
from battleship_tui.bots.levels import LEVELS
from tests.games import rules_of

SMALL = "--size 5 --lengths 3,2"


def test_the_arena_plays_the_layouts_of_a_file_in_order(battleship, file):
    file.write_text("a1-a3 e4-e5\n\nc3-e3 a1-b1\n")
    result = json.loads(battleship(f"arena --bot admiral {SMALL} --layouts file --json").out)
    assert list(result) == ["bot", "games", "mean", "stderr", "median", "move_ms", "shots"]
    first, second = result["shots"]
    assert {"a1", "a2", "a3", "e4", "e5"} <= set(first)
    assert {"c3", "d3", "e3", "a1", "b1"} <= set(second)
    assert result["mean"] == (len(first) + len(second)) / 2


def test_the_arena_depends_on_the_seed_and_not_on_the_jobs(battleship):
    def shots(flags):
        return json.loads(battleship(f"arena --bot hard {SMALL} --games 9 --json {flags}").out)[
            "shots"
        ]

    assert shots("--seed 1") == shots("--seed 1 --jobs 2") != shots("--seed 2")


def test_the_arenas_histogram_holds_every_game(battleship):
    _, histogram = battleship(f"arena --bot easy {SMALL} --games 30").out.split("shots  games\n")
    assert sum(int(line.split()[1]) for line in histogram.splitlines()) == 30


def test_the_arenas_figures_are_those_of_its_games(battleship, file):
    file.write_text("a1-a3 b1-b2\na1-a3 b3-b4\na1-a3 e4-e5\n")
    file.with_name("bot.py").write_text("def choose(chart, rng): return chart.targets")
    command = f"arena --bot bot.py:choose {SMALL} --layouts file --json"
    for flags in ("", "--salvo"):  # a salvo counts only the shots that were needed
        result = json.loads(battleship(f"{command} {flags}").out)
        assert [len(game) for game in result["shots"]] == [7, 9, 25]
        assert (result["median"], result["stderr"]) == (9, pytest.approx(5.696, abs=0.001))


def test_games_that_all_end_alike_claim_no_certainty(battleship):
    full_board = "--size 2 --lengths 2,2 --games 1"
    assert battleship(f"arena --bot easy --against hard {full_board}").out.endswith(": 1 win\n")
    assert "mean 4.00 shots" in battleship(f"arena --bot easy {full_board}").out


def test_a_second_bot_flag_is_told_how_to_ask_for_a_duel(battleship):
    status, out, err = battleship(f"arena --bot easy --bot hard {SMALL} --games 1")
    assert (status, out[:5], err.count("\n")) == (0, "hard,", 1)
    assert "not easy" in err and "--against" in err


def test_two_bots_of_one_level_hide_different_fleets():
    one, other = duel([LEVELS["easy"]] * 2, rules_of("classic"), first=0, seed=1).sides
    assert one.fleet != other.fleet


@pytest.mark.parametrize(
    ("flags", "words"),
    [("--games 3", "not both"), ("--against easy", "its own fleet"), ("", "no fleet in it")],
)
def test_a_layouts_file_that_cannot_be_used_is_refused(battleship, file, flags, words):
    file.write_text("")
    status, _, err = battleship(f"arena --bot easy --layouts file {flags}")
    assert status == 2
    assert words in err
