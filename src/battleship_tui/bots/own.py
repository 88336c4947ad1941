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
from .workspace import Workspace

_ASKS = 5  # how often a bot is asked for one turn's cells, before the rest are random


class BotError(BattleshipError):
    """A bot that cannot be loaded, or that fails or breaks the rules. Its notes say where."""


class OwnBot:
    """A `Bot` made from `choose(chart, rng)`, which gives a cell, or several with the best first.

    Making one runs the file and its helpers afresh, so it shares no variables with another.

    Attributes:
        ran_short: Whether it has ever given too few cells, so that random ones were fired.
    """

    def __init__(self, name: str) -> None:
        file, _, function = name.rpartition(":")
        self._name, self._path = name, Path(file).expanduser().absolute()
        self.ran_short = False
        module = ModuleType("own_bot_module")
        module.__file__ = str(self._path)
        self._workspace = Workspace(self._path.parent, module)
        source = self._read(file)
        with self._guard():
            exec(compile(source, self._path, "exec"), vars(module))
        choose = getattr(module, function, None)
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
        self.ran_short = True
        others = [cell for cell in chart.targets if cell not in cells]
        return (*cells, *rng.sample(others, shots - len(cells)))

    def _read(self, file: str) -> bytes:
        try:
            return self._path.read_bytes()
        except OSError as error:
            hint = "" if self._path.suffix else f" Did you mean {file}.py?"
            raise BotError(f"Cannot read {file}: {error.strerror}.{hint}") from None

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
            with redirect_stdout(sys.stderr), self._workspace.entered():
                yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self._fault(error) from None

    def _fault(self, error: BaseException) -> BotError:
        """The refusal for what the bot raised, with its own frames of the traceback as a note."""
        frames = list(traceback.extract_tb(error.__traceback__))
        what = str(error)
        if isinstance(error, SyntaxError):
            what = error.msg
            frames.append(traceback.FrameSummary(error.filename or "", error.lineno, "<module>"))
        own = [frame for frame in frames if self._workspace.holds(frame.filename)]
        place = f" at line {own[-1].lineno} of {Path(own[-1].filename).name}" if own else ""
        failure = f"{type(error).__name__}: {what}" if what else type(error).__name__
        fault = BotError(f"{self._name} failed{place}: {failure}")
        if own:
            fault.add_note("".join(traceback.format_list(own)).rstrip())
        return fault


def _cell(value: object) -> Location | None:
    """The value as a cell, if it is a tuple of two whole numbers: Python's, or numpy's."""
    match value:
        case tuple((Integral() as row, Integral() as column)):
            return Location(int(row), int(column))
    return None
