"""Plays the real app on a pseudo-terminal, and saves pictures of it in screenshots/.

It needs the font DejaVu Sans Mono.
"""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

import pyte

from battleship_tui.engine import Location

from .picture import paint
from .terminal import BATTLESHIP, DOWN, ENTER, LEFT, RIGHT, UP, Terminal

FOLDER = Path(__file__).parent.parent / "screenshots"
DUEL = "play classic --opponent admiral --seed 1"
OPENING = "e5 f6 d4 c5 c4 c6 g7 g8 d8 g6 h3 b2"
ENDING = "g9 g10 e9 d9 c9 b9 i5 j4 j3 j2 a6 h9 h10"
FRAME_SECONDS = 0.07


def main() -> None:
    """Replace every picture."""
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        solo(data / "solo")
        duel(data / "duel")
        animation(data / "animation")


def solo(data: Path) -> None:
    """The menu, the settings, and the three small games, each in another theme."""
    with running("", data) as terminal:
        save(terminal, "menu")
        press(terminal, DOWN, ENTER)
        terminal.wait_for("wins")
        save(terminal, "settings")
    for mode, shots in ("quick", "a1 b2 c2"), ("hunt", "c3 d4 d3"), ("fleet", "b5 c2 f1 d4 e6"):
        with running(f"play {mode} --seed 1", data) as terminal:
            fire(terminal, shots)
            save(terminal, mode)
            press(terminal, "t")


def duel(data: Path) -> None:
    """One duel, from placing the fleet to its review."""
    with running(DUEL, data) as terminal:
        press(terminal, UP)
        save(terminal, "placement")
    with running(DUEL, data) as terminal:
        press(terminal, ENTER)
        fire(terminal, OPENING, then="Your shot")
        save(terminal, "battle")
    with running("resume", data, size=(140, 46)) as terminal:
        save(terminal, "battle-large")
    with running("resume", data) as terminal:
        press(terminal, "o", DOWN, DOWN)
        terminal.wait_for("%")
        save(terminal, "odds")
        press(terminal, "o")
        fire(terminal, ENDING, then="Your shot")
        save(terminal, "result")
        press(terminal, "r")
        terminal.wait_for("Skill")
        press(terminal, *[RIGHT] * 2)
        save(terminal, "review")


def animation(data: Path) -> None:
    """The first turns of a duel, with the odds on for the last of them."""
    moments: list[pyte.Screen] = []

    def film(keys: str, seconds: float) -> None:
        terminal.send(keys)
        for _ in range(round(seconds / FRAME_SECONDS)):
            end = time.monotonic() + FRAME_SECONDS
            while (left := end - time.monotonic()) > 0:
                terminal.read(left)
            terminal.settle(0.01)  # never half a repaint
            moments.append(deepcopy(terminal.screen))

    with running(DUEL, data) as terminal:
        press(terminal, ENTER)
        fire(terminal, "e5 f6 h3", then="Your shot")
        cursor = Location.parse("h3", 10)
        for text in ("d4", "c5", "c4", "c6", "g7", "g8"):
            if text == "g7":
                film("o", 2)
            cell = Location.parse(text, 10)
            down, right = cell.row - cursor.row, cell.column - cursor.column
            for key in [DOWN] * down + [UP] * -down + [RIGHT] * right + [LEFT] * -right:
                film(key, 0.14)
            film(ENTER, 1.7)
            cursor = cell
    first, *rest = map(paint, moments)
    first.save(
        FOLDER / "play.gif",
        save_all=True,
        append_images=rest,
        duration=1000 * FRAME_SECONDS,
        loop=0,
    )


@contextmanager
def running(arguments: str, data: Path, size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    """The app, once it has drawn its first screen."""
    with Terminal([BATTLESHIP, *arguments.split()], data, size) as terminal:
        terminal.wait_for("Quit")
        terminal.settle(0.5)
        yield terminal


def press(terminal: Terminal, *keys: str) -> None:
    """Press keys, letting the screen catch up with each."""
    for key in keys:
        terminal.send(key)
        terminal.settle(0.4)


def fire(terminal: Terminal, cells: str, then: str = "afloat") -> None:
    """Type these cells, waiting after each until `then` shows or the game is over."""
    for cell in cells.split():
        press(terminal, f"/{cell}{ENTER}")
        terminal.wait_for(then, "Game over")


def save(terminal: Terminal, name: str) -> None:
    """Save the screen, once it is still."""
    terminal.settle(0.5)
    paint(terminal.screen).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
