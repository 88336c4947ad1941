"""The form of a message: a small JSON object with a type."""

import json
import re
from typing import Any, cast

from ..saves.fields import field, read_json
from .errors import ProtocolError

VERSION = 1
SIZE_LIMIT = 4096

Message = dict[str, Any]


def encode(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))


def decode(text: str | bytes, expected: str | None = None) -> Message:
    """A message as it came. Only its type is checked here: each field is checked as it is read."""
    message = cast(Message, read_json(text))
    kind = field(message, "type", str)
    if expected and kind != expected:
        raise ProtocolError(f'The next message must be "{expected}".')
    return message


def hex_field(message: Message, key: str) -> str:
    value = field(message, key, str)
    if not re.fullmatch("[0-9a-f]{1,64}", value):
        raise ProtocolError(f'"{key}" must be hexadecimal.')
    return value
