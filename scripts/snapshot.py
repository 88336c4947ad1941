"""A screen with its colours, as a small text file that is easy to read and to compare.

The file has the size, then the lines, then each style with the places that have it:

    12x2
     Fire!
     a1 miss
    bold #ffd166 on #0b1420 = 0:1-5

A place is a line and a range of its characters, all counted from 0.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.segment import Segment
from rich.style import Style
from rich.text import Text


def write(lines: Sequence[Iterable[Segment]], width: int) -> str:
    texts, places = [], defaultdict(list)
    for row, segments in enumerate(lines):
        text = ""
        plain = (Segment(part.text, _visible(part.style)) for part in segments if part.text)
        for part in Segment.simplify(plain):
            places[str(part.style)].append(f"{row}:{len(text)}-{len(text + part.text) - 1}")
            text += part.text
        texts.append(text.rstrip())
    styles = [f"{style} = {' '.join(places[style])}" for style in sorted(places)]
    return "\n".join([f"{width}x{len(lines)}", *texts, *styles, ""])


def read(snapshot: str) -> list[Text]:
    """The screen's lines, each at full width."""
    size, *rest = snapshot.splitlines()
    width, height = map(int, size.split("x"))
    lines = [Text(text) for text in rest[:height]]
    for line in lines:
        line.align("left", width)
    for entry in rest[height:]:
        style, places = entry.split(" = ")
        for place in places.split():
            row, first, last = map(int, place.replace("-", ":").split(":"))
            lines[row].stylize(style, first, last + 1)
    return lines


def _visible(style: Style | None) -> Style:
    """The style without its link and its mouse targets, which differ from run to run."""
    return (style or Style()).clear_meta_and_links()
