"""Paints a terminal's screen as a picture, which looks the same in every browser."""

from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 12, 24
_MARGIN = 12
_NAMED = {
    "black": "000000", "red": "cd3131", "green": "0dbc79", "brown": "e5e510", "blue": "1b4fb0",
    "magenta": "bc3fbc", "cyan": "11a8cd", "white": "cccccc",
    "brightblack": "666666", "brightred": "f14c4c", "brightgreen": "23d18b",
    "brightbrown": "f5f543", "brightblue": "3b8eea", "brightmagenta": "d670d6",
    "brightcyan": "29b8db", "brightwhite": "ffffff",
    "bfightmagenta": "d670d6",  # as pyte spells it for a background
}  # fmt: skip
# Terminals draw blocks and lines edge to edge, whatever the font. Each is a list of boxes:
# left, top, right and bottom, in shares of the cell.
_ACROSS, _DOWN = (0, 0.48, 1, 0.52), (0.46, 0, 0.54, 1)
_BOXES = {
    "▀": [(0, 0, 1, 0.5)],
    "▌": [(0, 0, 0.5, 1)],
    "▐": [(0.5, 0, 1, 1)],
    "▗": [(0.5, 0.5, 1, 1)],
    "▖": [(0, 0.5, 0.5, 1)],
    "▝": [(0.5, 0, 1, 0.5)],
    "▘": [(0, 0, 0.5, 0.5)],
    "─": [_ACROSS],
    "│": [_DOWN],
    "┼": [_ACROSS, _DOWN],
    **{bar: [(0, 1 - eighths / 8, 1, 1)] for eighths, bar in enumerate("▁▂▃▄▅▆▇█", start=1)},
}


def paint(screen: pyte.Screen) -> Image.Image:
    """The screen, with a margin in the colour of its bottom left corner."""
    size = (screen.columns * CELL_WIDTH + 2 * _MARGIN, screen.lines * CELL_HEIGHT + 2 * _MARGIN)
    image = Image.new("RGB", size, _colours(screen.buffer[screen.lines - 1][0])[1])
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            x, y = _MARGIN + column * CELL_WIDTH, _MARGIN + row * CELL_HEIGHT
            _paint_cell(pen, screen.buffer[row][column], x, y)
    return image


def _paint_cell(pen: ImageDraw.ImageDraw, char: pyte.screens.Char, x: int, y: int) -> None:
    def fill(box: tuple[float, ...], colour: str) -> None:
        left, right = (x + round(share * CELL_WIDTH) for share in box[::2])
        top, bottom = (y + round(share * CELL_HEIGHT) for share in box[1::2])
        pen.rectangle((left, top, max(left, right - 1), max(top, bottom - 1)), colour)

    ink, paper = _colours(char)
    fill((0, 0, 1, 1), paper)
    for box in _BOXES.get(char.data, ()):
        fill(box, ink)
    if char.data not in _BOXES:
        pen.text((x, y), char.data, ink, _font(char.bold))
    if char.strikethrough:
        fill(_ACROSS, ink)
    if char.underscore:
        fill((0, 0.9, 1, 0.95), ink)


def _colours(char: pyte.screens.Char) -> tuple[str, str]:
    ink = "cccccc" if char.fg == "default" else _NAMED.get(char.fg, char.fg)
    paper = "101010" if char.bg == "default" else _NAMED.get(char.bg, char.bg)
    return (f"#{paper}", f"#{ink}") if char.reverse else (f"#{ink}", f"#{paper}")


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 20)
