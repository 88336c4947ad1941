"""Reading a list of cells, ships or lengths, as people type one."""

import re
import unicodedata

from .errors import NotationError


def split_list(text: str, pattern: str) -> list[str]:
    """The items of a typed list, which are the matches of `pattern`, in lower case.

    The result is empty if the text holds anything besides items and separators.
    """
    text = " ".join(text.lower().split())
    return [] if re.sub(pattern, "", text).strip(' ,;"') else re.findall(pattern, text)


def require_latin(text: str) -> None:
    """Refuse a letter of another alphabet, which may look just like one of the board's."""
    for letter in filter(str.isalpha, text):
        script = unicodedata.name(letter, "").partition(" ")[0].title()
        if script != "Latin":
            kind = script if script in ("Cyrillic", "Greek") else "non-Latin"
            raise NotationError(f"That has a {kind} letter: use Latin ones, a to z.")


def parse_lengths(text: str) -> tuple[int, ...]:
    """Read a list of ship lengths, such as `5,4,3,3,2`."""
    lengths = split_list(text, "(?<![0-9])[0-9]{1,3}(?![0-9])")
    if not lengths:
        raise NotationError("Write the lengths as numbers, as in 5,4,3,3,2.")
    return tuple(map(int, lengths))
