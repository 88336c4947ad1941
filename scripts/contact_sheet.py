"""Paints snapshots side by side in one picture. It needs the font DejaVu Sans Mono.

python -m scripts.contact_sheet sheet.png battle result
"""

import argparse
from pathlib import Path

import pyte
from PIL import Image
from rich.console import Console
from rich.text import Text

from . import snapshot
from .picture import paint

TESTS = Path(__file__).parent.parent / "tests"
GAP = 16


def main() -> None:
    parser = argparse.ArgumentParser(description="Paint snapshots side by side.")
    parser.add_argument("picture", type=Path, help="the PNG file to write")
    parser.add_argument("words", nargs="+", help="paint each snapshot whose path has one of these")
    parser.add_argument("--columns", type=int, default=2)
    asked = parser.parse_args()
    paths = [
        path
        for path in sorted(TESTS.glob("**/__snapshots__/*/*.txt"))
        if any(word in f"tests/{path.relative_to(TESTS).as_posix()}" for word in asked.words)
    ]
    if not paths:
        parser.error("no snapshot has one of these words in its path")
    arrange([captioned(path) for path in paths], asked.columns).save(asked.picture)


def captioned(path: Path) -> Image.Image:
    lines = snapshot.read(path.read_text(encoding="utf-8"))
    width = lines[0].cell_len
    lines.append(Text(path.stem[-width:]))
    console = Console(width=width, force_terminal=True, color_system="truecolor", no_color=False)
    with console.capture() as capture:
        console.print(Text("\n").join(lines), end="", soft_wrap=True)
    screen = pyte.Screen(width, len(lines))
    pyte.Stream(screen).feed(capture.get().replace("\n", "\r\n"))
    return paint(screen)


def arrange(pictures: list[Image.Image], columns: int) -> Image.Image:
    rows = [pictures[first : first + columns] for first in range(0, len(pictures), columns)]
    width = max(picture.width for picture in pictures) + GAP
    heights = [max(picture.height for picture in row) + GAP for row in rows]
    sheet = Image.new("RGB", (width * len(rows[0]), sum(heights)), "grey")
    for number, row in enumerate(rows):
        for column, picture in enumerate(row):
            sheet.paste(picture, (column * width, sum(heights[:number])))
    return sheet


if __name__ == "__main__":
    main()
