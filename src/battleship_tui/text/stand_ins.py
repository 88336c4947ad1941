"""The ASCII that stands in for each of the game's own symbols, on screens and in printed output."""

from types import MappingProxyType

# Each stand-in, and the symbols that it stands in for.
_LOOK_ALIKES = {
    ".": "·▁▂",
    ":": "▃▄",
    "|": "▅▆│▌▐",
    "#": "▇█",
    '"': "▀",
    "~": "…",
    "o": "○",
    "O": "■●◆",
    "x": "×✓",
    "<": "◄←",
    ">": "►→",
    "^": "▲↑",
    "v": "▼↓",
    "-": "─☆",
    "*": "★",
    "=": "≈",
    "S": "▪",
    "s": "□",
    "+": "╭╮╰╯",
    "+/-": "±",
    # These three symbols are two columns wide.
    ". ": "🟦",
    "x ": "🟧",
    "# ": "🟥",
}
STAND_INS = MappingProxyType(
    {ord(symbol): plain for plain, symbols in _LOOK_ALIKES.items() for symbol in symbols}
)
"""A table for `str.translate`."""
