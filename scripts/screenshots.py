"""Plays the real app on a pseudo-terminal, and saves pictures of it in screenshots/.

Every picture is of honest play: the shots are chosen from what a player sees, by the computer's
levels or by the rules of a lesson. It needs the font DejaVu Sans Mono.
"""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from math import dist
from pathlib import Path
from random import Random

import pyte

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.lessons import allowed
from battleship_tui.coach.reasons import room
from battleship_tui.engine import Chart, Game, Location
from battleship_tui.engine.modes import MODES
from battleship_tui.play.local import LocalSession
from battleship_tui.saves.games import Games
from battleship_tui.saves.store import Store
from battleship_tui.voyage.stages import STAGES, Stage

from .picture import paint
from .terminal import BATTLESHIP, DOWN, ENTER, LEFT, RIGHT, UP, Terminal

FOLDER = Path(__file__).parent.parent / "screenshots"
DUEL = "play classic --opponent hard --seed 22"
WON_DUEL = "play classic --opponent medium --seed 3"
SMALL_DUEL = "play classic --size 8 --lengths 4,3,3,2,2 --opponent nemesis --seed 1"
PASTED_LINK = "\x1b[200~https://puzz.link/p?battleship/6/6/213112313012h3t6x//c\x1b[201~"
FILMED_SHOTS = range(14, 21)
CAREER = 24  # duels
FRAME_SECONDS = 0.06
NOTICE_SECONDS = 3.5
SMALL, WIDE, LARGE = (80, 24), (120, 30), (160, 50)


def main() -> None:
    """Replace every picture. The later ones share a player, so the menu has a past to show."""
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        small_games(Path(folder, "solo"))
        duel(Path(folder, "duel"))
        puzzles(Path(folder, "puzzles"))
        player = Path(folder, "player")
        career(player)
        coach(player)
        voyage(player)
        nemesis(player)
        menu_and_record(player)


def small_games(data: Path) -> None:
    """The settings of Hunt, and two small games. The last is in the light theme."""
    with running("", data) as terminal:
        press(terminal, DOWN, ENTER, DOWN, ENTER)
        terminal.wait_for("wins")
        save(terminal, "settings")
    with running("play hunt --seed 1", data) as terminal:
        fire(terminal, "c3", "d4", "d3")
        save(terminal, "hunt")
    with running("play fleet --seed 1", data) as terminal:
        fire(terminal, "b5", "c2", "f1", "d4", "e6")
        press(terminal, "t")
        save(terminal, "fleet")


def duel(data: Path) -> None:
    """One duel, from placing the fleet to the middle of the game."""
    with running(DUEL, data) as terminal:
        save(terminal, "placement")
        press(terminal, ENTER)
        play(terminal, data, until=lambda chart: len(chart.shots) == FILMED_SHOTS.start)
    with running("resume", data, WIDE) as terminal:
        film(terminal, data)
    with running("resume", data, LARGE) as terminal:
        save(terminal, "battle-large")
    with running("resume", data) as terminal:
        press(terminal, "o")
        terminal.wait_for("*")
        save(terminal, "odds")


def puzzles(data: Path) -> None:
    """A hint in a puzzle, and the example of docs/puzzle.md pasted into the editor."""
    with running("puzzle --level medium --size 10 --seed 4", data) as terminal:
        terminal.wait_for("To find")
        while not ("Unfinished ship" in terminal.text and "fill it in" in terminal.text):
            press(terminal, "h")
        save(terminal, "puzzle")
    with running("", data) as terminal:
        press(terminal, *[DOWN] * 4, ENTER, "e")
        press(terminal, PASTED_LINK)
        terminal.wait_for("One solution")
        save(terminal, "puzzle-editor")


def career(data: Path) -> None:
    """Small duels by a player who improves, played with no screen so that Record has a past."""
    store, rules, rng = store_in(data), MODES["classic"].at_size(8), Random(1)
    for seed in range(CAREER):
        session = LocalSession.start(store, "classic", rules, seed=seed)
        session.place(session.suggest_fleet())
        while not session.game.outcome:
            if session.snapshot().bot_to_move:
                session.bot_fire(session.bot_choice())
            else:
                level = rng.choices(("easy", "medium", "hard"), (CAREER - seed, 6, seed))[0]
                session.fire(LEVELS[level].take_turn(session.game.chart, 1, seed))


def coach(data: Path) -> None:
    """A victory, its review and its worst shot, a question in practice, and the adviser."""
    with running(WON_DUEL, data) as terminal:
        press(terminal, ENTER)
        play(terminal, data)
        terminal.wait_for("You won")
        terminal.wait_for("Efficiency")
        save(terminal, "victory")
        press(terminal, "r")
        terminal.wait_for("To learn from")
        save(terminal, "review")
        press(terminal, "w")
        save(terminal, "review-shot")
    with running("practice --seed 1", data) as terminal:
        terminal.wait_for("Question 1")
        save(terminal, "practice")
    with running("advise", data) as terminal:
        terminal.wait_for("Best:")
        press(terminal, *"mmmmh")
        save(terminal, "adviser")


def voyage(data: Path) -> None:
    """The first six stages, with a slip in the fourth, and then the map.

    A stage's board is new every time, so these pictures differ from run to run.
    """
    for stage in STAGES[:6]:
        with running(f"voyage {stage.number}", data) as terminal:
            if stage.opponent:
                press(terminal, ENTER)
                play(terminal, data)
            else:
                lesson(terminal, data, stage)
            terminal.wait_for("of 3")
    with running("voyage", data) as terminal:
        save(terminal, "voyage")


def lesson(terminal: Terminal, data: Path, stage: Stage) -> None:
    """Keep to a lesson, except that in The line one shot leaves a line of hits."""
    pupil = partial(lesson_shot, stage)
    fire(terminal, pupil(Chart(stage.rules)))  # a solo game is saved from its first shot
    if stage.name == "The line":
        play(terminal, data, pupil, until=lambda c: bool(c.wrecks) and len(c.open_hits) > 1)
        fire(terminal, off_the_line(stage, saved_game(data).charts[0]))
        save(terminal, "lesson")
    play(terminal, data, pupil)


def nemesis(data: Path) -> None:
    """What Nemesis has noticed, after a duel under the rules of the career."""
    with running(SMALL_DUEL, data) as terminal:
        press(terminal, ENTER)
        play(terminal, data)
        terminal.wait_for("Efficiency")
        watch(terminal, NOTICE_SECONDS)
        press(terminal, "f")
        terminal.wait_for("Where you hide")
        save(terminal, "dossier")


def menu_and_record(data: Path) -> None:
    """The menu, with a duel to continue, and Record once it has graded every game."""
    with running(DUEL, data) as terminal:
        press(terminal, ENTER)
        play(terminal, data, until=lambda chart: len(chart.shots) == 6)
    with running("", data) as terminal:
        save(terminal, "menu")
        press(terminal, "s")
        terminal.wait_for("All figures")
        while "Grading" in terminal.text:
            watch(terminal, 1)
        save(terminal, "record")


def store_in(data: Path) -> Store:
    """The store that the app uses when it keeps its data in this folder."""
    return Store(data / "battleship-tui" / "games.db")


def saved_game(data: Path) -> Game:
    """The game in progress, as far as both sides know it."""
    games = Games(store_in(data))
    record, _ = games.load(games.history()[0].id)
    return record.game


def ordinary_shot(chart: Chart) -> Location:
    """Where an ordinary player might fire."""
    return LEVELS["medium"].take_turn(chart, 1, seed=1)[0]


def lesson_shot(stage: Stage, chart: Chart) -> Location:
    """An ordinary shot if the stage's lesson allows it, or else the first that it does allow."""
    cells, usual = allowed(stage.ideas, chart), ordinary_shot(chart)
    return usual if usual in cells else cells[0]


def off_the_line(stage: Stage, chart: Chart) -> Location:
    """A slip that leaves a line of hits: the one nearest to them, of those where a ship fits."""
    slips = [cell for cell in chart.targets if cell not in allowed(stage.ideas, chart)]
    berths, hit = room(chart), min(chart.open_hits)
    return min(slips, key=lambda cell: (not berths[cell], dist(cell, hit)))


def play(
    terminal: Terminal,
    data: Path,
    choose: Callable[[Chart], Location] = ordinary_shot,
    until: Callable[[Chart], bool] = lambda _: False,
) -> None:
    """Play to the end, or until it is the player's turn with a chart that `until` accepts."""
    while not (game := saved_game(data)).outcome:
        if game.to_move != 0:
            press(terminal, LEFT)  # hurries the computer
        elif until(game.charts[0]):
            return
        else:
            fire(terminal, choose(game.charts[0]))


def film(terminal: Terminal, data: Path) -> None:
    """Some turns, played with the arrows, as an animation. The odds are on for the last two."""
    moments: list[pyte.Screen] = []

    def record(keys: str, seconds: float) -> None:
        terminal.send(keys)
        for _ in range(round(seconds / FRAME_SECONDS)):
            watch(terminal, FRAME_SECONDS)
            moments.append(deepcopy(terminal.screen))

    cursor = Location(4, 4)
    for number in FILMED_SHOTS:
        if number == FILMED_SHOTS[-2]:
            record("o", 1.5)
        cell = ordinary_shot(saved_game(data).charts[0])
        down, right = cell.row - cursor.row, cell.column - cursor.column
        for key in [DOWN] * down + [UP] * -down + [RIGHT] * right + [LEFT] * -right:
            record(key, 0.12)
        record(ENTER, 1.6)
        cursor = cell
    first, *rest = map(paint, moments)
    milliseconds = 1000 * FRAME_SECONDS
    first.save(
        FOLDER / "play.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )


@contextmanager
def running(arguments: str, data: Path, size: tuple[int, int] = SMALL) -> Iterator[Terminal]:
    """The app, once it has drawn its first screen."""
    with Terminal([BATTLESHIP, *arguments.split()], data, size) as terminal:
        terminal.wait_for("Help")
        terminal.settle(0.5)
        yield terminal


def press(terminal: Terminal, *keys: str) -> None:
    """Press keys, letting the screen catch up with each."""
    for key in keys:
        terminal.send(key)
        terminal.settle(0.4)


def fire(terminal: Terminal, *cells: Location | str) -> None:
    """Fire at cells by typing their names."""
    press(terminal, *(f"/{cell}{ENTER}" for cell in cells))


def watch(terminal: Terminal, seconds: float) -> None:
    """Take in output for this long, and then to the end of any repaint that has begun."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        terminal.read(left)
    terminal.settle(0.005)


def save(terminal: Terminal, name: str) -> None:
    """Save the screen, once any animation or notice has had time to end."""
    watch(terminal, NOTICE_SECONDS)
    paint(terminal.screen).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
