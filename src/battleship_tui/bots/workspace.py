"""What a player's bot has to itself, although it shares a process with the game and a rival."""

import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType


class Workspace:
    """One bot's import path, modules and working folder. They are in force only while it runs."""

    def __init__(self, folder: Path, main: ModuleType) -> None:
        self._folder = str(folder)
        # The folder hides no installed module, and is not hidden by the one that we were run from.
        installed = [entry for entry in sys.path if Path(entry).absolute() != Path.cwd()]
        self._path = [*installed, self._folder, *sys.path]
        self._modules = {main.__name__: main}  # dataclasses look their module up by its name
        self._working_folder = Path.cwd()

    @contextmanager
    def entered(self) -> Iterator[None]:
        with chdir(self._working_folder), _no_sudden_exit():
            our_path, sys.path = sys.path, self._path
            sys.modules.update(self._modules)
            known = set(sys.modules)
            try:
                yield
            finally:
                self._path, sys.path = sys.path, our_path
                own = [name for name in sys.modules.keys() - known if self._is_own(name)]
                names = sys.modules.keys() & {*self._modules, *own}
                self._modules = {name: sys.modules.pop(name) for name in names}
                self._working_folder = Path.cwd()

    def holds(self, file: str) -> bool:
        """Whether this is the bot's file, one beside it, or another of its own modules."""
        files = [getattr(module, "__file__", None) for module in self._modules.values()]
        return file in files or str(Path(file).parent) == self._folder

    def _is_own(self, name: str) -> bool:
        """Whether a module came from the bot's folder, or from one that it added to the path."""
        package = name.partition(".")[0]
        added = [folder for folder in self._path if folder not in sys.path]
        found = PathFinder.find_spec(package, [self._folder, *added])
        loaded = getattr(sys.modules.get(package), "__spec__", None)
        return found is not None and loaded is not None and found.origin == loaded.origin


@contextmanager
def _no_sudden_exit() -> Iterator[None]:
    """Make `os._exit` raise, or it would end the arena as if all were well."""
    real_exit, this_process = os._exit, os.getpid()

    def raise_instead(status: int) -> None:
        if os.getpid() != this_process:  # a process that the bot forked must be able to end
            real_exit(status)
        raise SystemExit(status)

    os._exit = raise_instead  # type: ignore[assignment]
    try:
        yield
    finally:
        os._exit = real_exit
