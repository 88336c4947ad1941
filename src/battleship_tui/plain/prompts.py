"""Questions that are asked until they get a good answer."""

import re
import sys
from collections.abc import Callable
from typing import TypeVar

from ..engine import BattleshipError, NotationError

_T = TypeVar("_T")


def read(prompt: str) -> str:
    """Ask, and give the answer as `answer_in` does."""
    print(prompt, end="", flush=True)  # `input` would send it to standard error
    return answer_in(next_line())


def next_line() -> str:
    """Wait for a line of input. It is empty if input has ended, or on Ctrl+C."""
    try:
        return sys.stdin.readline()
    except (KeyboardInterrupt, OSError):
        return ""


def answer_in(line: str) -> str:
    """A line, trimmed and in lower case. `quit` raises `EOFError`, as the end of input does."""
    if not line:
        print()  # no Enter has ended the prompt's line
    answer = line.strip().lower()
    if not line or answer == "quit":
        raise EOFError
    return answer


def ask(prompt: str, understand: Callable[[str], _T]) -> _T:
    """Ask again, giving the reason, for as long as `understand` refuses the answer."""
    while True:
        try:
            return understand(read(prompt))
        except BattleshipError as error:
            print(error)


def ask_number(what: str, allowed: range, aside: Callable[[str], str] = lambda _: "") -> int:
    """Ask for a number, naming its range. `aside` gives the reply to any other known request."""

    def understand(answer: str) -> int:
        if reply := aside(answer):
            raise NotationError(reply)
        if not re.fullmatch("[0-9]{1,4}", answer) or int(answer) not in allowed:
            raise NotationError(f"Enter a number from {allowed[0]} to {allowed[-1]}.")
        return int(answer)

    return ask(f"{what} ({allowed[0]}-{allowed[-1]}): ", understand)


def ask_yes_or_no(question: str) -> bool:

    def understand(answer: str) -> bool:
        if answer not in ("y", "yes", "n", "no"):
            raise NotationError("Enter y or n.")
        return answer.startswith("y")

    return ask(f"{question} (y/n): ", understand)
