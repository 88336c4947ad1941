"""Reading JSON that may hold anything, as the type that it ought to have.

msgspec does the checking. It is slow to import, so nothing that the menu needs may use this module.
"""

import json
from typing import Any, TypeVar

import msgspec

from ..engine import BattleshipError, NotationError

_T = TypeVar("_T")


def read_json(text: str | bytes, kind: type[_T]) -> _T:
    """Parse JSON as a value of this type. `BattleshipError` says what is wrong with it."""
    try:
        data = json.loads(text)
    except RecursionError:
        raise NotationError("This JSON is nested too deeply.") from None
    except ValueError as error:
        raise NotationError(f"This is cut short, or is not JSON: {error}.") from None
    return convert(data, kind)


def convert(data: Any, kind: type[_T]) -> _T:
    """Parsed JSON as a value of this type. `BattleshipError` names the key that does not fit.

    A dataclass such as `Rules` checks itself as it is made, and its own sentence is passed on.
    """
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        if isinstance(error.__cause__, BattleshipError):
            raise error.__cause__ from None
        fault, _, path = str(error).partition(" - at `$")
        where = f'"{path.strip(".`")}"' if path else "The JSON"
        raise NotationError(f"{where} is not as it should be: {fault[:80]}.") from None
