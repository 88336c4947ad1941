"""Reading the player's answers in plain mode."""

import re
import sys
from collections.abc import Callable
from string import ascii_lowercase

from ..engine import NotationError
from ..saves.store import Store


def read(prompt: str) -> str:
    """Print a prompt and return the answer, trimmed and in lower case.

    `quit`, Ctrl+C and the end of input all raise `EOFError`.
    """
    print(prompt, end="", flush=True)  # `input` can send its prompt to standard error
    return answer_in(next_line())


def next_line() -> str:
    """Wait for a line of input and return it. It is empty if input has ended, or on Ctrl+C."""
    try:
        return sys.stdin.readline()
    except (KeyboardInterrupt, OSError):
        return ""


def answer_in(line: str) -> str:
    """Return a line from `next_line`, trimmed and in lower case.

    Raise `EOFError` if the line is `quit` or `q`, or if input has ended.
    """
    if not line:
        print()  # no Enter has ended the prompt's line
    answer = line.strip().lower()
    if not line or answer in ("quit", "q"):
        raise EOFError
    return answer


def ask_number(what: str, allowed: range, reply_to: Callable[[str], str] = lambda _: "") -> int:
    """Ask until the player types a number in the `allowed` range, and return it.

    Any other line is passed to `reply_to`, whose reply is printed. If that is empty, the player is
    reminded of the range.
    """
    while True:
        answer = read(f"{what} ({allowed[0]}-{allowed[-1]}): ")
        if re.fullmatch("[0-9]{1,4}", answer) and int(answer) in allowed:
            return int(answer)
        print(reply_to(answer) or f"Enter a number from {allowed[0]} to {allowed[-1]}.")


def ask_yes_or_no(question: str) -> bool:
    """Ask until the player types yes or no, and return whether it was yes."""
    while (answer := read(f"{question} (y/n): ")) not in ("y", "yes", "n", "no"):
        print("Enter y or n.")
    return answer.startswith("y")


def read_line(text: str, size: int) -> int | None:
    """Return the line that a text such as `row c` or `column 5` names; None for any other text.

    It is an index into the rows and then the columns. Either may go by its letter or its number.
    """
    if not (said := re.fullmatch(r"(row|column|col)\W*([a-z]|[0-9]{1,2})", text)):
        return None
    direction, name = "row" if said[1] == "row" else "column", said[2]
    index = int(name) - 1 if name.isdigit() else ascii_lowercase.index(name)
    if index not in range(size):
        raise NotationError(f"There is no {direction} {name}: the board has {size}.")
    return index if direction == "row" else size + index


def tell_notice(store: Store) -> None:
    """Print the store's waiting notices, such as a failure to save, if it has any."""
    if notice := store.take_notice():
        print(notice)
