import json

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
