import json
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from battleship_tui.engine import Rules
from battleship_tui.notation.position import read_chart

ARENA = "arena --size 5 --lengths 3,2 --games 4"
EXAMPLE = Path(__file__).parents[2] / "examples" / "own_bot.py"
LAUNCH = """
import multiprocessing, sys
from battleship_tui.cli import main
multiprocessing.set_start_method(sys.argv.pop(1))
main()
"""


@pytest.fixture
def bot(file):
    """Writes bot.py, whose `choose` has these lines for a body, from line 3 on."""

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


@pytest.mark.parametrize("flags", ["", "--remember", "--jobs 2"])
def test_two_bots_each_get_their_own_helper_and_working_folder(battleship, bot, flags):
    for folder, index in (("first", 0), ("last", -1)):
        Path(folder).mkdir()
        Path(folder, "helper.py").write_text(f"INDEX = {index}")
        Path(folder, "index").write_text(str(index))
        Path(folder, "bot.py").write_text(
            f"import os, helper; os.chdir({folder!r})\n"
            "def choose(chart, rng):\n"
            "    import helper as late\n"
            f"    assert late is helper and helper.INDEX == int(open('index').read()) == {index}\n"
            "    return chart.targets[helper.INDEX]"
        )
    run = battleship(f"{ARENA} --bot first/bot.py:choose --against last/bot.py:choose {flags}")
    assert (run.status, run.err) == (0, "")


@pytest.mark.parametrize(
    "top",
    [
        "from lib.notes import games",
        "import sys; sys.path.append('lib'); from notes import games",
    ],
)
def test_a_helper_keeps_its_variables_only_with_remember(battleship, bot, top):
    Path("lib").mkdir()
    Path("lib", "notes.py").write_text("games = []")
    bot("if not chart.shots: games.append(1)", "return chart.targets[len(games) % 2 - 1]", top=top)
    assert [game[0] for game in shots(battleship)] == ["a1"] * 4
    assert [game[0] for game in shots(battleship, "--remember")] == ["a1", "e5"] * 2


def test_an_installed_module_is_not_loaded_again_for_each_game(battleship, bot, monkeypatch):
    Path("site").mkdir()
    Path("site", "installed.py").write_text("print('loading')")
    Path("installed.py").write_text("raise ImportError")  # a namesake beside the bot
    monkeypatch.syspath_prepend(Path("site").absolute())
    bot("return chart.targets", top="import installed")
    assert battleship(f"{ARENA} --bot bot.py:choose").err == "loading\n"


@pytest.mark.parametrize("flags", ["", "--jobs 2", "--against easy"])
def test_a_bot_that_gives_no_cell_gets_one_warning(battleship, bot, flags):
    bot("return []")
    status, _, err = battleship(f"{ARENA} --bot bot.py:choose {flags}")
    assert (status, err.count("\n")) == (0, 1)
    assert "bot.py:choose gave too few cells" in err


@pytest.mark.parametrize("flags", ["", "--jobs 2", "--remember"])
def test_a_fault_shows_its_game_the_bots_frames_and_the_position(battleship, bot, file, flags):
    file.write_text("a1-a3 b1-b2\nb1-b3 a1-a2\n")
    Path("helper.py").write_text("def pick(rng):\n    return rng.choice([])  # \x1b[2J")
    body = "if chart.afloat == (3,): helper.pick(rng)", "return chart.targets"
    bot(*body, top="import helper")
    run = battleship(f"arena --size 5 --lengths 3,2 --layouts file --bot bot.py:choose {flags}")
    game, *frames, _, position, error = run.err.splitlines()
    assert game == "In game 2:"
    files = [Path(line.split('"')[1]).name for line in frames if line.startswith("  File")]
    assert files == ["bot.py", "helper.py"]
    assert read_chart(position, Rules(size=5, lengths=(3, 2))).afloat == (3,)
    assert "at line 2 of helper.py: IndexError" in error and "\x1b" not in run.err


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
        ("raise BaseException", "", "at line 3 of bot.py: BaseException"),
        ("import os; os._exit(0)", "", "at line 3 of bot.py: SystemExit: 0"),
        ("import os; os.kill(os.getpid(), 9)", "--jobs 2", "died in the middle of a game"),
        ("pass", "--bot bot.py:pick", 'bot.py has no function called "pick"'),
        ("pass", "--bot none.py:choose", "Cannot read none.py: No such file"),
        ("pass", "--bot none:choose", "Did you mean none.py?"),
        ("pass", "--bot bot.py", "as in mybot.py:choose"),
        ("pass", "--against easy --mode hunt", "Hunt is a solo game"),
    ],
)
def test_a_bot_that_goes_wrong_is_told_why_on_the_last_line(battleship, bot, body, flags, words):
    bot(body)
    status, out, err = battleship(f"{ARENA} --bot bot.py:choose {flags}")
    assert (status, out) == (2, "")
    assert words in err.splitlines()[-1] and "battleship_tui" not in err


POOL_BOT = """
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import Pool

@dataclass
class Rank:
    value: int

def worse(rank):
    return Rank(-rank.value)
{top}
def choose(chart, rng):
    if not chart.shots:
        with Pool(1) as pool:
            assert pool.map(worse, [Rank(1)]) == [Rank(-1)]
    return chart.targets[0]
"""
FRESH_STARTS = [method for method in multiprocessing.get_all_start_methods() if method != "fork"]


def arena_with_pools(method, top="", flags=""):
    """Play one game, with processes started by this method. No import could find the bot's file."""
    Path("my-bot.v2.py").write_text(POOL_BOT.format(top=top))
    arena = f"arena --size 2 --lengths 2 --games 1 --bot my-bot.v2.py:choose {flags}"
    command = [sys.executable, "-c", LAUNCH, method, *arena.split()]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(("method", "flags"), [("spawn", "--jobs 2"), (FRESH_STARTS[-1], "")])
def test_a_bot_may_send_its_own_functions_to_a_pool_of_processes(bot, method, flags):
    run = arena_with_pools(method, flags=flags)
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize("pool", ["Pool", "ProcessPoolExecutor"])
def test_a_bot_that_starts_processes_as_it_loads_is_told_why_that_fails(bot, pool):
    run = arena_with_pools("spawn", f"with {pool}(1) as pool: list(pool.map(worse, [Rank(1)]))")
    assert run.returncode == 2
    assert "runs my-bot.v2.py again" in run.stderr.splitlines()[-1]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("ending", "status"), [("Ctrl+C", 130), ("kill", -9)])
def test_the_arena_leaves_no_workers_behind(bot, ending, status):
    bot("print('playing', flush=True)", "time.sleep(60)", top="import time")
    command = [sys.executable, "-c", LAUNCH, multiprocessing.get_start_method(), *ARENA.split()]
    with subprocess.Popen(
        [*command, "--jobs", "2", "--bot", "bot.py:choose"],
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as arena:
        arena.stderr.readline(), arena.stderr.readline()
        if ending == "kill":
            arena.kill()
        else:
            os.killpg(arena.pid, signal.SIGINT)
        _, rest = arena.communicate(timeout=20)  # the pipe stays open while any worker lives
    assert (arena.returncode, rest.strip()) == (status, b"")
