"""A player's own bot: a function in a file that the command line names."""

import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import islice
from numbers import Integral
from pathlib import Path
from random import Random
from reprlib import repr as short_repr
from types import ModuleType

from ..engine import BattleshipError, Chart, Location

_ASKS = 5  # how often a bot is asked for one turn's cells, before the rest are random


class BotError(BattleshipError):
    """A bot that cannot be loaded, or that fails or breaks the rules in play."""


class OwnBot:
    """A `Bot` made from `choose(chart, rng)`, which gives a cell, or several with the best first.

    Making one runs the file afresh, so it shares no variables with an earlier one.
    """

    def __init__(self, name: str) -> None:
        file, _, function = name.rpartition(":")
        self._name, self._path = name, Path(file).expanduser().absolute()
        choose = getattr(self._run_file(file), function, None)
        if not callable(choose):
            raise BotError(f'{file} has no function called "{function}".')
        self._choose: Callable[[Chart, Random], object] = choose

    def __call__(self, chart: Chart, rng: Random, shots: int) -> tuple[Location, ...]:
        """One turn. The chart is the same at every ask: the bot never sees a made-up answer."""
        cells: list[Location] = []
        for _ in range(_ASKS):
            fresh = [cell for cell in self._ask(chart, rng, shots) if cell not in cells]
            cells += fresh[: shots - len(cells)]
            if len(cells) == shots:
                return tuple(cells)
        others = [cell for cell in chart.targets if cell not in cells]
        return (*cells, *rng.sample(others, shots - len(cells)))

    def _run_file(self, file: str) -> ModuleType:
        try:
            source = self._path.read_bytes()
        except OSError as error:
            hint = "" if self._path.suffix else f" Did you mean {file}.py?"
            raise BotError(f"Cannot read {file}: {error.strerror}.{hint}") from None
        module = ModuleType("own_bot_module")
        module.__file__ = str(self._path)
        sys.modules[module.__name__] = module  # dataclasses look their module up here
        if str(self._path.parent) not in sys.path:  # so that it can import the files beside it
            sys.path.append(str(self._path.parent))
        with self._guard():
            exec(compile(source, self._path, "exec"), vars(module))
        return module

    def _ask(self, chart: Chart, rng: Random, shots: int) -> list[Location]:
        with self._guard():
            answer = self._choose(chart, rng)
            items = [answer]
            if isinstance(answer, Iterable) and not _cell(answer):
                items = list(islice(answer, shots))
        cells = [cell for item in items if (cell := _cell(item))]
        if len(cells) < len(items):
            raise BotError(
                f"{self._name} returned {short_repr(answer)}: it must return a Location, such as"
                " one of chart.targets, or a list of them."
            )
        return cells

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """Run the user's code. What it prints goes to standard error, to keep out of the JSON."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            what = error.msg if isinstance(error, SyntaxError) else str(error)
            failure = f"{type(error).__name__}: {what}" if what else type(error).__name__
            raise BotError(f"{self._name} failed{self._place(error)}: {failure}") from None

    def _place(self, error: BaseException) -> str:
        """The innermost line that is in the bot's file, or in one beside it."""
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        for file, line in reversed(places):
            if Path(file).parent == self._path.parent:
                return f" at line {line} of {Path(file).name}"
        return ""


def _cell(value: object) -> Location | None:
    """The value as a cell, if it is a tuple of two whole numbers: Python's, or numpy's."""
    match value:
        case tuple((Integral() as row, Integral() as column)):
            return Location(int(row), int(column))
    return None
