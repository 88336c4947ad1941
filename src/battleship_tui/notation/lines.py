"""Splitting a text into lines, and a line of a grid into its cells."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from ..engine import BattleshipError, NotationError

FENCE = "```"  # the edge of a code block, which comes along when text is copied from a chat
SPREADSHEET_ERROR = r"(?i:#(?:N/A|DIV/0!|NAME\?|(?:REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!))"
_SPELLINGS = str.maketrans("_·│┃║", "..|||")
# A number; a mark; or an empty string for an empty cell, which is beside a separator of a table.
_ITEM = re.compile(r'[0-9]{1,4}|[^\s,;|:"+]|(?<![^,;\t|])(?=[ "]{0,99}(?:[,;\t|]|$))')
_T = TypeVar("_T")


class TextLine(NamedTuple):
    """A line of a grid, or of the text around it, in lower case.

    Attributes:
        number: Its number in the text, counted from 1.
        items: Its marks and numbers, and "" for each empty cell of a table.
    """

    number: int
    text: str
    items: list[str]

    @staticmethod
    def split(number: int, text: str) -> "TextLine":
        """Split a line into cells, with or without spaces, commas, tabs or bars between them."""
        text = text.lower().lstrip(" ")
        return TextLine(number, text, _ITEM.findall(text.translate(_SPELLINGS).removeprefix("|")))

    @property
    def written(self) -> list[str]:
        """The items, but for the empty cells."""
        return [item for item in self.items if item]

    def refusal(self, cause: str) -> NotationError:
        """An error that names this line."""
        return NotationError(f"Line {self.number}: {cause}")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, less blank lines and code fences.

    A spreadsheet's error, such as `#N/A`, is refused. It would otherwise pass for a comment or a
    title, and the value that it replaced would be lost silently.
    """
    for number, line in enumerate(text.splitlines(), start=1):
        if "#" in line and (error := re.match(f"[^#]*({SPREADSHEET_ERROR})", line.upper())):
            raise NotationError(
                f"Line {number}: {error[1]} is a spreadsheet's error: mend that cell."
            )
        if line.strip() and not line.lstrip().startswith(FENCE):
            yield number, line


def read_lines(text: str, read: Callable[[str], _T]) -> Iterator[_T]:
    """The result of `read` for each line, less blank lines, code fences and `#` comments.

    A line is read only when its result is asked for. If `read` refuses it, the error is raised
    again with the line's number in front.
    """
    if re.match(r'\s*(?:\[\s*)?(?:\{\s*"|\[\s*["\[\]])', text):
        raise NotationError("This is JSON, but plain lines of text are needed here.")
    for number, line in numbered_lines(text):
        if content := line.partition("#")[0].strip(" \t\xa0,;"):
            try:
                yield read(content)
            except BattleshipError as error:
                raise type(error)(f"Line {number}: {error}") from None
