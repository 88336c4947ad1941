import json
import re
from datetime import date

import pytest

from battleship_tui.play import launch
from battleship_tui.saves.games import Games
from tests.games import finish, ship_cells, start


def test_the_history_lists_games_newest_first(battleship, store):
    assert battleship("history --json").out == "[]\n"
    finish(start(store, "hunt"), misses=1)
    battleship("play solitaire", "a1")
    games = json.loads(battleship("history --json").out)
    assert [(g["id"], g["mode"], g["shots"], g["finished"]) for g in games] == [
        (2, "solitaire", 1, False),
        (1, "hunt", 4, True),
    ]
    assert re.search(r"2 .* Solitaire .* unfinished.*\n1 .* Hunt .* won", battleship("history").out)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_imports_as_the_same_game(battleship, store, tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    finish(start(store, "salvo"), misses=2)
    exported = battleship("export 1").out
    (tmp_path / "game.json").write_text(exported, encoding, newline="\r\n")
    Games(store).delete(1)
    assert battleship("import game.json").out == "Imported as game 2.\n"
    assert battleship("export 2").out == exported
    assert next(entry for entry in Games(store).history() if entry.id == 2).graded


def test_an_import_that_is_too_large_stores_nothing(battleship, store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    finish(start(store, "hunt"))
    (tmp_path / "game.json").write_text(battleship("export 1").out + " " * 1_000_000)
    assert "too large" in battleship("import game.json").err
    assert len(Games(store).history()) == 1


def test_a_shared_code_gives_a_friend_the_same_board(battleship, store):
    out = battleship("play hunt --size 6 --ship-length 2", "a1", "resign").out
    code = re.search("battleship challenge (.*)", out)[1]
    battleship(f"challenge {code.lower().replace('-', ' ')}", "a1")
    battleship(f"challenge Same board: battleship challenge {code}", "a1")
    assert (
        Games(store).load(1)[0].fleets
        == Games(store).load(2)[0].fleets
        == Games(store).load(3)[0].fleets
    )


def test_a_peek_at_the_daily_board_stays_on_record(battleship, store):
    battleship("daily", "hint", "quit")
    battleship("daily", "a1")
    assert [entry.assisted for entry in Games(store).history()] == [True]


def test_the_daily_board_has_a_par_and_one_attempt(battleship, store):
    battleship("daily", "a1")
    resigned = battleship("daily", "resign").out
    assert "(par)" in resigned and "Efficiency" not in resigned
    assert [entry.shots for entry in Games(store).history()] == [1]


def test_the_daily_boards_result_leads_with_efficiency(battleship, store):
    ships = ship_cells(launch.daily(store, date.today()))
    out = battleship("daily", *map(str, ships)).out
    assert re.search(r"(?s)Efficiency \d+%.*You won.*The Admiral took \d+ \(par\)", out)


def test_an_aided_game_is_marked_where_it_is_shared_and_in_the_history(battleship):
    out = battleship("play hunt --size 5 --ship-length 3 --seed 1 --reveal", "d2", "d3", "d4").out
    assert "cleared in 3 shots, with help [" in out
    assert re.search(r" won\* .*\n\* Played with a hint", battleship("history").out)


@pytest.mark.parametrize(
    ("mode", "label", "reason"),
    [
        ("classic", {"mode": "quick"}, "Quick is a solo game"),
        ("solitaire", {"mode": "salvo"}, "Salvo is a duel"),
        ("classic", {"daily": "2026-01-01"}, "not the board of 2026-01-01"),
        ("solitaire", {"daily": "2026-01-01"}, "not the board of 2026-01-01"),
    ],
)
def test_a_game_that_is_marked_as_what_it_is_not_is_not_imported(
    battleship, store, tmp_path, mode, label, reason
):
    finish(start(store, mode))
    file = tmp_path / "game.json"
    file.write_text(json.dumps(json.loads(battleship("export 1").out) | label))
    run = battleship(f"import {file}")
    assert run.status == 2 and reason in run.err and len(Games(store).history()) == 1


def test_a_true_daily_game_is_imported(battleship, store, tmp_path):
    battleship("daily", "a1")
    file = tmp_path / "game.json"
    file.write_text(battleship("export 1").out)
    store.path.unlink()
    assert battleship(f"import {file}").out == "Imported as game 1.\n"
