"""Reading a file that the player has named."""

import re
from typing import IO

from ..engine import NotationError

_FILE_LIMIT = 1_000_000


def read_file(file: IO[bytes]) -> bytes:
    """Return a file's bytes, without the edges of a Markdown code block.

    A file over the size limit raises `NotationError`.
    """
    data = file.read(_FILE_LIMIT + 1)
    if len(data) > _FILE_LIMIT:
        raise NotationError("The file is too large: the limit is 1 MB.")
    return re.sub(rb"(?m)^(?:\xef\xbb\xbf)? *```+\w*", b"", data)


def read_text(file: IO[bytes]) -> str:
    """Return a file's text. One that is too large, or not UTF-8, raises `NotationError`."""
    try:
        return read_file(file).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise NotationError("The file is not UTF-8 text: save it as UTF-8.") from None
