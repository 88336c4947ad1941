"""A player at the app, who knows it by what is on the screen."""

import asyncio

from tests.games import winning_turn


class Player:
    """The keys and the mouse. The app's clock stands still, so each press is a quick one."""

    def __init__(self, pilot, clock):
        self.pilot, self.app, self._clock = pilot, pilot.app, clock
        self.press = pilot.press

    @property
    def screen(self):
        return self.app.screen

    @property
    def session(self):
        return self.app.session

    @property
    def text(self):
        """What the screen shows."""
        lines = [" " * self.app.size.width] * self.app.size.height
        for widget in self.screen.query("*"):
            region = widget.region
            if widget.is_on_screen and widget.visible and not widget.children:
                strips = widget.render_lines(region.reset_offset)
                for y, strip in zip(range(region.y, len(lines)), strips, strict=False):
                    lines[y] = lines[y][: region.x] + strip.text + lines[y][region.right :]
        return "\n".join(line[: self.app.size.width] for line in lines)

    def hesitate(self):
        """Let go of the key for long enough that the next press is a new one."""
        self._clock.now += 1

    async def until(self, ready):
        async with asyncio.timeout(30):
            while not ready():
                await self.pilot.pause(0.01)

    async def see(self, text):
        try:
            await self.until(lambda: text in self.text)
        except TimeoutError:
            raise AssertionError(f"No {text!r} in:\n{self.text}") from None

    async def click(self, text, after=""):
        """Click the first place where the text shows, on the line that holds `after`."""
        await self.see(text)
        lines = enumerate(self.text.splitlines())
        y, line = next((y, line) for y, line in lines if text in line and after in line)
        await self.pilot.click(offset=(line.index(text), y))

    async def click_button(self, label):
        self.hesitate()
        await self.until(lambda: label in (button.label for button in self.screen.buttons.buttons))
        y = self.screen.buttons.region.y
        await self.pilot.click(offset=(self.text.splitlines()[y].index(label), y))

    def spot(self, cell):
        """Where a cell of the board is on the screen."""
        board = self.screen.board
        return board.region.offset + board.view.region(cell).offset

    async def aim(self, cell):
        """Steer to a cell with the arrows."""
        board = self.screen.board
        if not board.has_focus:
            await self.press("up")
        down, right = cell.row - board.cursor.row, cell.column - board.cursor.column
        for key in ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right:
            self.app.simulate_key(key)  # as fast as a held key, waiting for no repaint
        await self.until(lambda: board.cursor == cell)

    async def win(self):
        """Fire at every ship in turn."""
        while not self.session.game.outcome:
            await self.until(lambda: self.session.snapshot().may_fire)
            for cell in winning_turn(self.session):
                await self.choose_cell(cell)
            if self.session.rules.salvo:
                await self.choose_button("Fire")
        await self.see("VICTORY")


class KeyboardPlayer(Player):
    """Uses the arrows and Enter alone."""

    async def choose_line(self, text):
        while f"► {text}" not in self.text:
            await self.press("down")
        await self.press("enter")

    async def choose_button(self, label):
        while not self.screen.buttons.has_focus:
            await self.press("down")
        while self.screen.buttons.buttons[self.screen.buttons.index].label != label:
            await self.press("right")
        self.hesitate()
        await self.press("enter")

    async def choose_cell(self, cell):
        await self.aim(cell)
        self.hesitate()
        await self.press("enter")


class MousePlayer(Player):
    """Uses the mouse alone."""

    choose_line = Player.click
    choose_button = Player.click_button

    async def choose_cell(self, cell):
        self.hesitate()
        await self.pilot.click(offset=self.spot(cell))
