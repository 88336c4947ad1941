"""A player at the app, who knows it by what is on the screen."""

import asyncio
import os

from textual import events
from textual.geometry import Offset
from textual.keys import key_to_character

from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.tui.screens.puzzle.making import MakingDialog
from tests.games import winning_turn

KEY_NAMES = {"/": "slash", "?": "question_mark", " ": "space"}
PATIENCE = int(os.environ.get("PATIENCE", 30))  # seconds
LISTS = {
    "Solo": ("Quick", "Hunt", "Fleet", "Solitaire", "Custom", "Board code"),
    "Duel": ("Classic", "Salvo", "Russian", "Two players", "Network"),
    "Train": ("Review", "Practice", "Adviser"),
}
MOST_STEPS = 40  # of one key on the way to anything


def opener(screen, *arguments):
    """What opens this screen with these arguments, for `playing`."""
    return lambda context: screen(context, *arguments)


def making(recipe):
    """What opens the puzzle of a recipe, by way of the wait while it is made."""
    return lambda context: MakingDialog(context, lambda: PuzzleSession.start(context.store, recipe))


def labels(choices):
    return [choice.label for choice in choices]


class Player:
    """The keys and the mouse. Events carry the player's own clock, so no test waits to be slow."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.clock = 0.0

    @property
    def screen(self):
        return self.app.screen

    @property
    def session(self):
        return self.app.session

    @property
    def text(self):
        """What the screen shows."""
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())

    def marks(self, board=None):
        """The cells of a board that are not open water, each with its mark."""
        looks = (board or self.screen.board).looks
        return {str(cell): look.mark for cell, look in looks.items() if look.mark != "water"}

    def hulls(self, board=None):
        """The cells of a board on which a ship is drawn."""
        return {str(cell) for cell, look in (board or self.screen.board).looks.items() if look.hull}

    async def send(self, *happenings, gap=1.0):
        """Send events this many seconds apart, and wait until the app has acted on them."""
        for event in happenings:
            self.clock += gap
            event.time = self.clock
            await self.app.on_event(event)
        await asyncio.wait_for(self.app.inputs.idle.wait(), PATIENCE)

    async def press(self, *keys, gap=1.0):
        names = [KEY_NAMES.get(key, key) for key in keys]
        await self.send(*(events.Key(name, key_to_character(name)) for name in names), gap=gap)

    async def type_cell(self, text):
        await self.press("/", *text, "enter")

    def mouse(self, kind, spot, button=1):
        return kind(None, *spot, 0, 0, button, False, False, False)

    async def click_at(self, spot, button=1, times=1, gap=1.0):
        halves = (events.MouseDown, events.MouseUp) * times
        await self.send(*(self.mouse(kind, spot, button) for kind in halves), gap=gap / 2)

    async def until(self, ready):
        async with asyncio.timeout(PATIENCE):
            while not ready():
                await asyncio.sleep(0.025)  # each look draws the screen, which holds workers up

    async def settle(self):
        """Wait until the screens have worked everything out, and have drawn it."""

        def is_idle():  # the app's own worker reads the input for as long as it runs
            return all(job.is_finished or job.node is self.app for job in self.app.workers)

        await self.pilot.pause(0.01)
        while not is_idle():
            await self.until(is_idle)
            await self.pilot.pause(0.01)

    async def see(self, text):
        try:
            await self.until(lambda: text in self.text)
        except TimeoutError:
            raise AssertionError(f"No {text!r} in:\n{self.text}") from None

    async def find(self, text, beside=""):
        """The first place where the text shows, on a line that also holds `beside`."""
        await self.see(text)
        lines = enumerate(self.text.splitlines())
        y, line = next((y, line) for y, line in lines if text in line and beside in line)
        return Offset(line.index(text), y)

    async def click(self, text, beside="", **options):
        await self.click_at(await self.find(text, beside), **options)

    async def click_button(self, label):
        """Click an action in the bar, or behind More if the bar has no room for it."""
        bar = self.screen.bar

        def row():
            return self.text.splitlines()[bar.region.y]

        await self.until(lambda: label in labels(bar.actions) and row().strip())
        if label in labels(bar.behind_more):
            await self.click_at(Offset(row().index("More"), bar.region.y))
            await self.click(f" {label} ", beside="│")
        else:
            await self.until(lambda: label in row())
            await self.click_at(Offset(row().index(label), bar.region.y))

    async def spot(self, cell):
        """Where a cell of the board is on the screen."""
        board = self.screen.board
        await self.until(lambda: board.region.size == board.view.extent)
        return board.region.offset + Offset(board.view.region(cell).x, board.view.row_label(cell).y)

    async def aim(self, cell):
        """Steer to a cell with the arrows."""
        board = self.screen.board
        if not board.has_focus:
            await self.press("up")
        down, right = cell.row - board.cursor.row, cell.column - board.cursor.column
        await self.press(*["down"] * down, *["up"] * -down, *["right"] * right, *["left"] * -right)

    async def go_to(self, label):
        """From the menu, open an entry, by way of the list that it is on if it is not there."""
        page = next((page for page, entries in LISTS.items() if label in entries), None)
        if page:
            await self.choose_line(page)
            await self.see(f"BATTLESHIP  {page}")
        await self.choose_line(label)

    async def win(self):
        """Fire at every ship in turn."""
        for _ in range(MOST_STEPS):
            if self.session.game.outcome:
                break
            await self.until(lambda: self.screen.now.may_fire)
            for cell in winning_turn(self.session):
                await self.choose_cell(cell)
            if self.session.rules.salvo:
                await self.choose_button("Fire")
        await self.see(" won in ")


class KeyboardPlayer(Player):
    """Uses the arrows and Enter alone."""

    async def press_until(self, key, arrived):
        for _ in range(MOST_STEPS):
            if arrived():
                return
            await self.press(key)
        raise AssertionError(f"{key} does not lead there in:\n{self.text}")

    async def choose_line(self, text):
        await self.see(text)
        menu = self.screen.query_one("Menu")
        await self.press_until("up", lambda: menu.index == 0 and menu.has_focus)
        await self.press_until("down", lambda: menu.lines[menu.index].plain == text)
        await self.press("enter")

    async def choose_button(self, label):
        bar = self.screen.bar
        await self.until(lambda: label in labels(bar.actions))
        hidden = labels(bar.behind_more)
        await self.press_until("down", lambda: bar.has_focus)
        wanted = "More" if label in hidden else label
        await self.press_until("right", lambda: bar.selected.label == wanted)
        await self.press("enter")
        if label in hidden:
            await self.press(*["down"] * hidden.index(label), "enter")

    async def choose_cell(self, cell):
        await self.aim(cell)
        await self.press("enter")


class MousePlayer(Player):
    """Uses the mouse alone."""

    choose_button = Player.click_button

    async def choose_line(self, text):
        def lines():  # each starts with a label, after any pointer
            return [line.strip("► ") for line in self.text.splitlines()]

        await self.until(lambda: any(line.split("  ")[0] == text for line in lines()[1:]))
        y = next(y for y, line in enumerate(lines()) if y and line.split("  ")[0] == text)
        await self.click_at(Offset(self.text.splitlines()[y].index(text), y))

    async def choose_cell(self, cell):
        await self.click_at(await self.spot(cell))
