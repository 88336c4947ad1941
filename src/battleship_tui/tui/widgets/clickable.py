"""Text that can be clicked. What a click means travels with the text, in its style."""

from typing import Any

from rich.style import Style as RichStyle
from textual import events
from textual.content import Content
from textual.style import Style

LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = 1, 2, 3


def clickable(text: Content, meaning: object, *, repeatable: bool = False) -> Content:
    """The text, standing for a plain value. On `repeatable` text a double click is two clicks."""
    return text.stylize(Style.from_meta({"meaning": meaning, "repeatable": repeatable}))


def pointed_at(event: events.MouseEvent) -> Any:
    """The value of the text under the mouse, or None."""
    return meaning_of(event.style)


def clicked(event: events.Click) -> Any:
    """The value of the text that the left button clicked, or None."""
    return pointed_at(event) if event.button == LEFT_BUTTON else None


def meaning_of(style: RichStyle) -> Any:
    return style.meta.get("meaning")


def is_repeatable(style: RichStyle) -> bool:
    """Whether text in this style counts every click."""
    return bool(style.meta.get("repeatable"))
