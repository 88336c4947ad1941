"""Measures the app in a real terminal, each figure beside a baseline from the same run."""

import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from battleship_tui.engine import Rules
from battleship_tui.engine.location import all_cells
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
RUNS = 31
STORED_GAMES = 10_000
LAP = (RIGHT, DOWN, LEFT, UP)


def main() -> None:
    """Print every figure."""
    with tempfile.TemporaryDirectory() as folder:
        empty, crowded, scratch = (Path(folder, name) for name in ("empty", "crowded", "scratch"))
        fill(crowded)
        start_up(empty, crowded)
        cursor(scratch)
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


def cursor(data: Path) -> None:
    """What a move of the cursor costs at 80x24, and what an idle screen writes."""
    print("A cursor move: mean and most bytes, median time; bytes in an idle second")
    times = {}
    for game in ("quick", "hunt", "fleet", "fleet --size 26", "solitaire", "classic"):
        with Terminal([BATTLESHIP, "play", *game.split(), "--seed", "1"], data) as terminal:
            terminal.wait_for("Quit")
            if game == "classic":
                terminal.send(ENTER)
            terminal.wait_for("Aim")
            if game in ("solitaire", "classic"):  # a busy board has more runs of colour to repaint
                for cell in all_cells(10)[::3]:
                    terminal.send(f"/{cell}{ENTER}")
                    terminal.settle(0.05)
                    terminal.send(LEFT)  # hurries the computer's reply
                    terminal.settle(0.05)
                terminal.send(UP * 5 + LEFT * 9 + RIGHT * 4)
            terminal.settle(1)
            sizes, seconds = zip(*(move(terminal, key) for key in LAP * 10), strict=True)
            times[game] = 1000 * statistics.median(seconds)
            figures = f"{statistics.mean(sizes):5.0f} B {max(sizes):5} B {times[game]:5.1f} ms"
            print(f"  {game:<16}{figures} {terminal.settle(1):3} B")
    print(f"  26x26 over 7x7: {times['fleet --size 26'] / times['fleet']:.2f}x")


def move(terminal: Terminal, key: str) -> tuple[int, float]:
    """The bytes that a key causes, and the time until they begin."""
    start = time.perf_counter()
    terminal.send(key)
    first = terminal.read(1)
    seconds = time.perf_counter() - start
    return first + terminal.settle(0.05), seconds


def lists(empty: Path, crowded: Path) -> None:
    """Opening the history and the statistics, as screens and as commands."""

    def screen(key: str, data: Path) -> float:
        with Terminal([BATTLESHIP], data) as terminal:
            terminal.wait_for("Solitaire")
            terminal.settle()
            start = time.perf_counter()
            terminal.send(key)
            terminal.wait_for("Opponent", raw=True)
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


def fill(data: Path) -> None:
    """Play one duel to its end, and store many copies of it."""
    store = Store(data / "battleship-tui" / "games.db")
    session = LocalSession.start(store, "classic", Rules(duel=True), opponent="hard", seed=1)
    session.place(session.suggest_fleet())
    while not session.game.outcome:
        if session.snapshot().may_fire:
            session.fire(session.game.chart.targets[:1])
        else:
            session.bot_fire(session.bot_choice())
    store.keep_grade(1, 0.5, None, None)
    with closing(sqlite3.connect(store.path)) as db, db:
        row = db.execute("SELECT * FROM games").fetchone()
        copies = ((number, *row[1:]) for number in range(2, STORED_GAMES + 1))
        db.executemany(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", copies)


if __name__ == "__main__":
    main()
