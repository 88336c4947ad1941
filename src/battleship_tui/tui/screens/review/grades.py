"""How a grade looks."""

from types import MappingProxyType

from textual.content import Content

_COLOURS = MappingProxyType(
    {
        "best": "$success",
        "good": "$foreground",
        "inaccuracy": "$secondary",
        "mistake": "$warning",
        "blunder": "$error",
    }
)


def graded(text: str, grade: str | None) -> Content:
    return Content.styled(text, _COLOURS[grade or "good"])


def badge(grade: str | None) -> Content:
    """A grade, on its own colour. A shot has none if its game was all luck."""
    style = f"bold reverse {_COLOURS[grade or 'good']} on $background"
    return Content.styled(f" {grade or 'all luck'} ", style)
