import json

import pytest

POSITION = "e5 miss\nf6 hit\nf7 sunk f6-f7\n"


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
