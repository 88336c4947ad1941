"""Plants a seeded sample of small faults with mutmut, and lists those that no test notices.

    python -m scripts.mutants SAMPLE SEED [COMMIT]

With a commit, the sample is drawn from the functions that have changed since then.

mutmut works on a copy in `mutants/`, as pyproject.toml tells it. For each fault it runs the tests
that reach the function, quickest first, until one fails or time runs out. It plants nothing in a
decorated function, such as a property, or outside a function. It cannot draw a sample itself.
"""

import ast
import random
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from mutmut import __main__ as mutmut

COMMAND = Path(sys.executable).with_name("mutmut")
NOTICED = ("killed", "timeout")


def main(size: int, seed: int, since: str | None = None) -> None:
    if since:
        subprocess.run(["git", "cat-file", "-e", since], check=True)
    shutil.rmtree("mutants", ignore_errors=True)  # or tests since deleted would still run
    mutmut.create_mutants(max_children=1)
    names = sorted(name for name in verdicts() if not since or has_changed(name, since))
    sample = sorted(random.Random(seed).sample(names, min(size, len(names))))
    subprocess.run([COMMAND, "run", "--max-children", "1", *sample], check=True)

    found = verdicts()
    survivors = [name for name in sample if found[name] not in NOTICED]
    for name in survivors:
        print(f"# {name}: {found[name]}\n{mutmut.get_diff_for_mutant(name)}\n")
    survived = Counter(map(package_of, survivors))
    for package, count in Counter(map(package_of, sample)).items():
        print(f"{package}: {survived[package]} of {count} survived")


def verdicts() -> dict[str, str]:
    """What has become of each mutant, such as `killed` or `not checked`, by its name."""
    mutants, _ = mutmut.collect_source_file_mutation_data(mutant_names=())
    return {name: mutmut.status_by_exit_code[exit_code] for _, name, exit_code in mutants}


def has_changed(name: str, since: str) -> bool:
    """Whether a mutant's function is new or different since a commit."""
    module, _, function = name.partition("__mutmut_")[0].rpartition(".")
    # mutmut writes a function as `x_name`, and a method as `xǁClassǁname`.
    return function.removeprefix("x_").split("ǁ")[-1] in changed_functions(module, since)


@cache
def changed_functions(module: str, since: str) -> set[str]:
    """The names of a module's functions and methods that are new or different since a commit."""
    path = Path("src", *module.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    shown = subprocess.run(["git", "show", f"{since}:{path.as_posix()}"], capture_output=True)
    before = {ast.dump(function) for function in functions_in(shown.stdout)}  # none, in a new file
    return {now.name for now in functions_in(path.read_bytes()) if ast.dump(now) not in before}


def functions_in(source: bytes) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    nodes = ast.walk(ast.parse(source))
    return [node for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]


def package_of(name: str) -> str:
    """The package that a mutant is in: `judge`, for `battleship_tui.judge.costs.x_hider_for...`."""
    return name.split(".")[1]


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:])
