import json

import pytest

POSITION = "e5 miss\nf6 hit\nf7 sunk f6-f7\n"
SMALL = "--size 5 --lengths 3,2"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "file"


def test_the_empty_classic_board_is_counted_exactly(battleship):
    odds = json.loads(battleship("odds --json").out)
    assert list(odds) == ["size", "exact", "layouts", "odds", "best"]
    assert (odds["size"], odds["exact"], odds["layouts"]) == (10, True, 15_046_987_768)
    assert odds["best"] == ["e5", "e6", "f5", "f6"]
    assert sum(map(sum, odds["odds"])) == pytest.approx(17)


def test_a_heat_map_stars_the_best_cells(battleship):
    out = battleship("odds --mode hunt").out
    assert "c  13  17 *20  17  13\n" in out
    assert "Exact, over 30 layouts.\nBest: c3 20.0%\n" in out


def test_a_position_reads_the_same_however_it_was_saved(battleship, file):
    file.write_text(POSITION)
    clean = battleship("odds file --json")
    file.write_bytes(b"\xef\xbb\xbf# mine\r\n\r\n E5  MISS \r\nf 6\thit\r\nf7 sunk F6-F7 # at last")
    assert battleship("odds file --json") == clean
    assert json.loads(clean.out)["odds"][5][5] == 1


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"e5 miss\n\ne6 splash", "Line 3"),
        (b"a1 hit\na2 miss\nb1 miss", "a1"),
        ("e5 miss".encode("utf-16"), "UTF-8"),
        (b"#" * 1_000_001, "1 MB"),
    ],
    ids=["malformed", "impossible", "utf-16", "too large"],
)
def test_a_bad_position_is_refused_with_the_reason(battleship, file, content, reason):
    file.write_bytes(content)
    run = battleship("odds file")
    assert run.status == 2
    assert reason in run.err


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


def test_a_review_grades_every_shot_of_a_saved_game_or_a_file(battleship, file):
    battleship("play hunt --size 5 --ship-length 3 --seed 1", "a1", "d2", "d3", "d4")
    review = json.loads(battleship("review 1 --json").out)
    assert [shot["cell"] for shot in review["shots"]] == ["a1", "d2", "d3", "d4"]
    assert review["shots"][0]["grade"] == "blunder"
    file.write_text(battleship("export 1").out)
    assert battleship("review file").out == battleship("review 1").out


def test_a_game_in_progress_is_not_reviewed_since_that_would_be_a_free_hint(battleship):
    battleship("play solitaire", "a1")
    assert "not over" in battleship("review 1").err
