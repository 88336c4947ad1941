"""A number as a code that people can read out and type, with a check that catches typos."""

import re

from .errors import NotationError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_LOOK_ALIKES = ("OIL", "011")
_LONGEST = 100
# The whole code is a multiple of this prime, which no wrong or swapped character leaves it.
_PRIME = 32749
_CHECK = len(ALPHABET) ** 3


def write_code(number: int) -> str:
    """The number's digits and three check digits, in groups of four."""
    whole = (number + 1) * _CHECK  # plus one, so that no code is empty or all zeros
    whole += -whole % _PRIME
    digits = ""
    while whole:
        whole, digit = divmod(whole, len(ALPHABET))
        digits = ALPHABET[digit] + digits
    return "-".join(re.findall(".{1,4}", digits))


def read_code(code: str) -> int:
    """The number in a code, whatever its case, spaces and dashes, and any label or command."""
    code = re.split(r"(?i)code:|battleship (?:challenge|join)", code)[-1]
    digits = re.sub(r"[\s\-–—]", "", code).upper().translate(str.maketrans(*_LOOK_ALIKES))
    whole = 0
    if re.fullmatch(f"[{ALPHABET}]{{1,{_LONGEST}}}", digits):
        for digit in digits:
            whole = whole * len(ALPHABET) + ALPHABET.index(digit)
    if whole < _CHECK or whole % _PRIME:
        raise NotationError("That code has a typing mistake.")
    return whole // _CHECK - 1
