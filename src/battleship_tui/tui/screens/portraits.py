"""The computer's faces, and the words that go with them."""

from itertools import zip_longest
from textwrap import wrap
from types import MappingProxyType

from textual.content import Content

from ...saves.record import Record
from ...text.narration import short_name
from ..widgets.text import Words

# Each level's portrait: six rows of pixels, and three lines for a terminal that cannot show those.
_PORTRAITS = MappingProxyType(
    {
        "easy": ("..WWW.. .WWWWW. .SSSSS. .S.S.S. .SSRSS. BWBWBWB", r"_.-._ (o.O) \_o_/"),
        "medium": (".GGGGG. GGGGGGG .S.S.S. .SSSSS. .S...S. GBGBGBG", r"/===\ (o.o) \_-_/"),
        "hard": (".BBBBB. BBBYBBB W.WWW.W .SSSSS. .SW.WS. BBBRBBB", r"_###_ [O-O] \_=_/"),
        "admiral": (".YYYYY. WWWWWWW .S.S.S. .SSSSS. .WWWWW. YBWWWBY", r"/_*_\ (o.o) \WWW/"),
        "nemesis": (".BBBBB. BBBBBBB BRRBRRB BBB.BBB .BBBBB. .B.B.B.", r"/^^^\ (\./) |VVV|"),
    }
)
_INKS = MappingProxyType(
    {"W": "$foreground", "S": "$warning", "B": "$secondary", "R": "$error", "G": "$success"}
    | {"Y": "$accent", ".": "$background"}
)
_PORTRAIT_WIDTH = 9  # with the gap beside it


def face(record: Record, *, pixels: bool) -> list[Content]:
    """The three lines of the opponent's portrait; none, unless it is one of the levels."""
    art, characters = (lines.split() for lines in _PORTRAITS.get(record.opponent or "", ("", "")))
    if pixels:
        return [_two_rows(top, bottom) for top, bottom in zip(art[::2], art[1::2], strict=True)]
    return [Content.styled(f" {line} ", "$primary") for line in characters]


def speech(record: Record, words: str, *, pixels: bool) -> Words:
    """The computer's portrait, beside its name and any words. A person has none of these."""
    portrait = face(record, pixels=pixels)

    def at_width(width: int) -> Content:
        name = Content.styled(short_name(record, 1), "bold $primary")
        said = [name, *map(Content, wrap(words and f'"{words}"', max(1, width - _PORTRAIT_WIDTH)))]
        lines = zip_longest(portrait, said, fillvalue=Content())
        return Content("\n").join(
            left.pad_right(_PORTRAIT_WIDTH - len(left)) + right for left, right in lines
        )

    return at_width if portrait else ""


def _two_rows(top: str, bottom: str) -> Content:
    """Two rows of a portrait's pixels as one line of half blocks."""
    pairs = zip(top, bottom, strict=True)
    return Content.assemble(*(("▄", f"{_INKS[low]} on {_INKS[high]}") for high, low in pairs))
