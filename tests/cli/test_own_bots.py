import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ARENA = "arena --size 5 --lengths 3,2 --games 4"
EXAMPLE = Path(__file__).parents[2] / "examples" / "own_bot.py"


@pytest.fixture
def bot(file, monkeypatch):
    """Writes bot.py, whose `choose` has these lines for a body, from line 3 on."""
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def write(*body, top=""):
        lines = [top, "def choose(chart, rng):", *(f"    {line}" for line in body)]
        file.with_name("bot.py").write_text("\n".join(lines))

    return write


def shots(battleship, flags=""):
    return json.loads(battleship(f"{ARENA} --bot bot.py:choose --json {flags}").out)["shots"]


def test_the_example_plays_duels_alike_on_any_number_of_jobs(battleship, bot):
    Path("Bot.py").write_bytes(EXAMPLE.read_bytes())
    command = f"{ARENA} --bot Bot.py:choose --against EASY --json"
    alone, shared = (json.loads(battleship(f"{command} --jobs {n}").out) for n in (1, 2))
    assert alone == shared
    assert list(alone) == ["bot", "against", "games", "wins", "win_rate", "stderr"]
    assert (alone["bot"], alone["against"], alone["games"]) == ("Bot.py:choose", "easy", 4)


def test_the_sides_start_in_turn(battleship):
    full_board = "--size 2 --lengths 2,2"  # whoever starts wins
    out = battleship(f"arena --bot easy --against hard {full_board} --games 5").out
    assert out == "easy against hard, 5 duels: 3 wins, 60.0% ± 24.5%\n"


def test_a_bot_keeps_its_variables_only_with_remember(battleship, bot):
    body = "if not chart.shots: games.append(1)", "return chart.targets[len(games) % 2 - 1]"
    bot(*body, top="games = []")
    assert [game[0] for game in shots(battleship)] == ["a1"] * 4
    assert [game[0] for game in shots(battleship, "--remember --jobs 2")] == ["a1", "e5"] * 2


def test_nemesis_learns_a_fleet_only_with_remember_and_never_from_the_saves(
    battleship, file, data_home
):
    file.write_text("a1-a3 e4-e5\n" * 3)
    command = "arena --bot nemesis --size 5 --lengths 3,2 --layouts file --json"
    forgetful, learning = (
        [len(game) for game in json.loads(battleship(f"{command} {flag}").out)["shots"]]
        for flag in ("", "--remember")
    )
    assert learning == [forgetful[0], 5, 5]
    assert min(forgetful) > 5
    assert not data_home.exists()


def test_nemesis_learns_where_its_opponent_fires_from_either_seat(battleship, bot):
    bot("return chart.targets[0]")
    command = "arena --size 5 --lengths 2 --games 20 --remember --json"
    first = json.loads(battleship(f"{command} --bot nemesis --against bot.py:choose").out)
    second = json.loads(battleship(f"{command} --bot bot.py:choose --against nemesis").out)
    assert first["wins"] >= 18
    assert second["wins"] <= 2


def test_a_salvo_takes_the_best_cells_that_are_due(battleship, bot):
    bot("return reversed(chart.targets)")
    assert shots(battleship, "--salvo")[0][:4] == ["e5", "e4", "e3", "e2"]


def test_a_bot_that_gives_too_few_cells_is_asked_again_on_the_same_chart(battleship, bot):
    body = "assert len(chart.shots) % 2 == 0", "return chart.targets[next(asks) % 2 - 1]"
    bot(*body, top="import itertools; asks = itertools.count(1)")
    assert shots(battleship, "--salvo")[0][:4] == ["a1", "e5", "a2", "e4"]


def test_the_rest_of_a_salvo_is_random(battleship, bot):
    bot("return chart.targets[0]")
    games = shots(battleship, "--salvo")
    assert {game[0] for game in games} == {"a1"}
    assert len({game[1] for game in games}) > 1


def test_a_bot_may_print_and_import_a_file_beside_it(battleship, bot):
    Path("bots_helper.py").write_text("def pick(chart): return tuple(chart.targets[0])")
    bot("print('thinking')", "return pick(chart)", top="from bots_helper import pick")
    assert shots(battleship)[0][0] == "a1"


@pytest.mark.parametrize(
    ("body", "flags", "words"),
    [
        ("return 0, 0", "", "bot.py:choose fired at a1 a second time"),
        ("return 0, 0", "--against easy --jobs 2", "bot.py:choose fired at a1 a second time"),
        ("return [(0, 0), (0, 0)]", "--salvo", "bot.py:choose fired at a1 a second time"),
        ("return 30, -1", "", "Location(row=30, column=-1), which is off the board"),
        ("return min(chart.clear or chart.targets)", "--no-touch", "touches a wreck"),
        ("pass", "", "bot.py:choose returned None: it must return a Location"),
        ("return 'e5'", "", "bot.py:choose returned 'e5'"),
        ("return rng.choice([])", "", "bot.py:choose failed at line 3 of bot.py: IndexError"),
        ("yield 1 / 0", "--jobs 2", "at line 3 of bot.py: ZeroDivisionError: division by zero"),
        ("raise SystemExit", "", "at line 3 of bot.py: SystemExit"),
        ("return (", "", "at line 3 of bot.py: SyntaxError: '(' was never closed"),
        ("import os; os._exit(0)", "--jobs 2", "died in the middle of a game"),
        ("pass", "--bot bot.py:pick", 'bot.py has no function called "pick"'),
        ("pass", "--bot none.py:choose", "Cannot read none.py: No such file"),
        ("pass", "--bot none:choose", "Did you mean none.py?"),
        ("pass", "--bot bot.py", "as in mybot.py:choose"),
        ("pass", "--against easy --mode hunt", "Hunt is a solo game"),
    ],
)
def test_a_bot_that_goes_wrong_gets_one_line(battleship, bot, body, flags, words):
    bot(body)
    status, out, err = battleship(f"{ARENA} --bot bot.py:choose {flags}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("ending", "status"), [("Ctrl+C", 130), ("kill", -9)])
def test_the_arena_leaves_no_workers_behind(bot, ending, status):
    bot("print('playing', flush=True)", "time.sleep(60)", top="import time")
    command = [sys.executable, "-m", "battleship_tui", *ARENA.split(), "--jobs", "2"]
    with subprocess.Popen(
        [*command, "--bot", "bot.py:choose"], stderr=subprocess.PIPE, start_new_session=True
    ) as arena:
        arena.stderr.readline(), arena.stderr.readline()
        if ending == "kill":
            arena.kill()
        else:
            os.killpg(arena.pid, signal.SIGINT)
        _, rest = arena.communicate(timeout=20)  # the pipe stays open while any worker lives
    assert (arena.returncode, rest.strip()) == (status, b"")
