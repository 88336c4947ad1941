"""Sharing a result, whether or not the terminal lets a program use the clipboard."""

from contextlib import suppress
from typing import Any

from textual.app import App, SuspendNotSupported

from .dialogs import Dialog
from .page import Shared

_DIALOG_WIDTH, _DIALOG_LINES = 54, 11  # the least room for text, and the lines that are not text


def share(app: App[Any], text: str) -> None:
    """Copy a text and show it. It is printed too when the app ends, and sooner on request."""
    app.copy_to_clipboard(text)
    app.post_message(Shared(text))
    shown = _preview(text, app.size.height - _DIALOG_LINES)
    note = "This was sent to the clipboard. If it is not there, print it and select it."
    app.push_screen(Dialog(f"{shown}\n\n{note}", "Close", {"Print it": lambda: _print(app, text)}))


def _preview(text: str, most_lines: int) -> str:
    """The text as it fits a dialog.

    A link that would wrap is left out, since its first line could open as another puzzle.
    """
    lines = [
        " ".join("(a long link)" if _would_wrap(word) else word for word in line.split(" "))
        for line in text.splitlines()
    ]
    if len(lines) > most_lines:
        lines[most_lines - 3 : -2] = ["…"]
    return "\n".join(lines)


def _would_wrap(word: str) -> bool:
    return "://" in word and len(word) > _DIALOG_WIDTH


def _print(app: App[Any], text: str) -> None:
    """Step out of the app, and print the text. The terminal wraps it, so it is selected whole."""
    with suppress(SuspendNotSupported), app.suspend(), suppress(EOFError, KeyboardInterrupt):
        print(f"\n{text}\n")
        input("Select the text and copy it. Then press Enter to go back. ")
