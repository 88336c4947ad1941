"""Measures the app in a real terminal, each figure beside a baseline from the same run."""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from battleship_tui.coach.grading import review_game
from battleship_tui.engine import Rules
from battleship_tui.play.local import LocalSession
from battleship_tui.saves.store import Store

from .terminal import BATTLESHIP, DOWN, ENTER, LEFT, RIGHT, UP, Terminal

ONE_LABEL = """
from textual.app import App
from textual.widgets import Label

class OneLabel(App):
    def compose(self):
        yield Label("Solitaire")

OneLabel().run()
"""
RUNS = 151  # start-up times vary by a tenth from one to the next
STORED_GAMES = 10_000
FRIENDS_GAMES = 1_000
LAP = (RIGHT, DOWN, LEFT, UP)
SMALL, LARGE = (80, 24), (160, 50)
CURSOR_CASES = (  # the game, the terminal, and whether the odds are on
    ("fleet", SMALL, False),
    ("fleet --size 26", SMALL, False),
    ("quick", SMALL, False),
    ("hunt", SMALL, False),
    ("classic", SMALL, False),
    ("classic", LARGE, False),
    ("classic", LARGE, True),
)
MIDDLE_GAME = (
    *("f6", "d4", "c5", "c4", "c6", "g7", "g8", "d8", "g6", "h3"),
    *("b2", "g9", "g10", "i5", "f2", "b9", "e3", "j8", "a7", "e5"),
)


def main() -> None:
    """Print every figure."""
    with tempfile.TemporaryDirectory() as folder:
        empty, crowded, scratch = (Path(folder, name) for name in ("empty", "crowded", "scratch"))
        friends = Path(folder, "friends")
        fill(crowded, "hard", STORED_GAMES)
        fill(friends, "friend", FRIENDS_GAMES)
        start_up(empty, crowded)
        nemesis(empty, friends)
        cursor(scratch)
        animation(scratch)
        lists(empty, crowded)


def start_up(empty: Path, crowded: Path) -> None:
    """From starting the process to the menu being drawn."""

    def time_to_draw(command: Sequence[str], data: Path) -> float:
        start = time.perf_counter()
        with Terminal(command, data) as terminal:
            terminal.wait_for("Solitaire", raw=True)
            return time.perf_counter() - start

    label, menu, full = medians(
        lambda: time_to_draw([sys.executable, "-c", ONE_LABEL], empty),
        lambda: time_to_draw([BATTLESHIP], empty),
        lambda: time_to_draw([BATTLESHIP], crowded),
    )
    print(f"Start-up: one label {label:.0f} ms, the menu {menu:.0f} ms: {menu / label:.2f}x")
    print(f"  with {STORED_GAMES:,} stored games {full:.0f} ms: {full / menu:.2f}x the empty menu")


def nemesis(empty: Path, friends: Path) -> None:
    """From starting the process to placing a fleet against Nemesis, which reads the history."""

    def time_to_place(data: Path) -> float:
        start = time.perf_counter()
        with Terminal([BATTLESHIP, "play", "classic", "--opponent", "nemesis"], data) as terminal:
            terminal.wait_for("Start", raw=True)
            return time.perf_counter() - start

    none, many = medians(partial(time_to_place, empty), partial(time_to_place, friends), runs=21)
    print(f"Nemesis's start: {none:.0f} ms with no games")
    print(f"  after {FRIENDS_GAMES:,} two-player games {many:.0f} ms: {many / none:.2f}x")


def cursor(data: Path) -> None:
    """What a move of the cursor costs, and what an idle screen writes."""
    print("A cursor move: mean and most bytes, median time; bytes in an idle second")
    times = []
    for game, size, odds in CURSOR_CASES:
        with playing(game, size, data, odds=odds) as terminal:
            sizes, seconds = zip(*(move(terminal, key) for key in LAP * 10), strict=True)
            times.append(1000 * statistics.median(seconds))
            name = f"{game}, {size[0]}x{size[1]}{', odds on' if odds else ''}"
            figures = f"{statistics.mean(sizes):5.0f} B {max(sizes):5} B {times[-1]:5.1f} ms"
            ratio = f"({times[-1] / times[0]:.2f}x the first)"
            print(f"  {name:<26}{figures} {ratio} {terminal.settle(1):3} B")


def move(terminal: Terminal, key: str) -> tuple[int, float]:
    """The bytes that a key causes, and the time until the last of them."""
    start = end = time.perf_counter()
    terminal.send(key)
    size, patience = 0, 1.0
    while piece := terminal.read(patience):
        size, patience, end = size + piece, 0.05, time.perf_counter()
    return size, end - start


def animation(data: Path) -> None:
    """A frame's cost: what the same shots cost with animation, less what they cost without."""

    def cost(level: str) -> tuple[float, int]:
        environment = {"TEXTUAL_ANIMATIONS": level}
        with playing("solitaire", LARGE, data, odds=True, env=environment) as terminal:
            start, repaints = processor_seconds(terminal), 0
            for cell in MIDDLE_GAME:
                terminal.send(f"/{cell}{ENTER}")
                while terminal.read(0.4):
                    terminal.settle(0.015)
                    repaints += 1
            return 1000 * (processor_seconds(terminal) - start), repaints

    (moving, repaints), (still, fewer) = cost("full"), cost("none")
    frame = (moving - still) / (repaints - fewer)
    shot = still / len(MIDDLE_GAME)
    print(f"An animation frame at 160x50, odds on: {frame:.1f} ms of processor time")
    print(f"  a shot and its new odds, not animated, {shot:.0f} ms: {frame / shot:.2f}x")


def processor_seconds(terminal: Terminal) -> float:
    """The user and system time of the terminal's program so far. Linux only."""
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def playing(
    game: str, size: tuple[int, int], data: Path, *, odds: bool, env: dict[str, str] | None = None
) -> Iterator[Terminal]:
    """A game with the cursor near its middle. A classic one has had twenty turns."""
    command = [BATTLESHIP, "play", *game.split(), "--seed", "1"]
    with Terminal(command, data, size, env) as terminal:
        terminal.wait_for("Help")
        if game == "classic":
            terminal.send(ENTER)
            terminal.wait_for("Turn 1 ")
            for turn, cell in enumerate(MIDDLE_GAME, start=2):
                terminal.send(f"/{cell}{ENTER}")
                terminal.wait_for(f"Turn {turn} ")
        if odds:
            terminal.send("o")
            terminal.wait_for("*")
        terminal.settle(1)
        yield terminal


def lists(empty: Path, crowded: Path) -> None:
    """Opening the history and the statistics, as screens and as commands."""

    def screen(key: str, data: Path) -> float:
        with Terminal([BATTLESHIP], data) as terminal:
            terminal.wait_for("Solitaire")
            terminal.settle()
            start = time.perf_counter()
            terminal.send(key)
            terminal.wait_for(" saved" if key == "h" else "streak", raw=True)
            return time.perf_counter() - start

    def command(name: str, data: Path) -> float:
        start = time.perf_counter()
        environment = {"XDG_DATA_HOME": str(data), "HOME": str(data)}
        subprocess.run([BATTLESHIP, name], env=environment, capture_output=True, check=True)
        return time.perf_counter() - start

    for name in ("history", "stats"):
        for kind, run, what in (("screen", screen, name[0]), ("command", command, name)):
            none, many = medians(partial(run, what, empty), partial(run, what, crowded), runs=5)
            print(f"{name} {kind}: {none:.0f} ms empty, {many:.0f} ms full: {many / none:.1f}x")


def medians(*jobs: Callable[[], float], runs: int = RUNS) -> list[float]:
    """Each job's median in milliseconds. They take turns, so that noise falls on all alike."""
    rounds = [[job() for job in jobs] for _ in range(runs)]
    return [1000 * statistics.median(times) for times in zip(*rounds, strict=True)]


def fill(data: Path, opponent: str, games: int) -> None:
    """Play one duel to its end, review it, and store many copies of both."""
    store = Store(data / "battleship-tui" / "games.db")
    session = LocalSession.start(store, "classic", Rules(duel=True), opponent=opponent, seed=1)
    while session.snapshot().to_place is not None:
        session.place(session.suggest_fleet())
    while not session.game.outcome:
        if session.snapshot().may_fire:
            session.fire(session.game.chart.targets[:1])
        else:
            session.bot_fire(session.bot_choice())
    review_game(session.snapshot().record, 0, store, 1)
    with closing(sqlite3.connect(store.path)) as db, db:
        row = db.execute("SELECT * FROM games").fetchone()
        copies = ((number, *row[1:]) for number in range(2, games + 1))
        db.executemany(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", copies)


if __name__ == "__main__":
    main()
