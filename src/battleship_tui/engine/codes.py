"""A number as a code that people can read out and type, with a check that catches typos.

The digits are Crockford's base 32. The checksum works as an IBAN's does: three check digits are
chosen to make the whole code a multiple of a prime. Changing one digit, or swapping two neighbours,
always gives a number that is no multiple of it.
"""

import re

from .errors import NotationError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_LOOK_ALIKES = ("OIL", "011")
_AROUND = "\"'`“”‘’„«»()[]<>*_.,;:!?…"
_LONGEST = 100
_PRIME = 32749  # the largest that three digits can hold
_CHECK = len(ALPHABET) ** 3


def write_code(number: int) -> str:
    """The code for a number: its digits and three check digits, in groups of four."""
    whole = (number + 1) * _CHECK  # plus one, so that no code is empty or all zeros
    whole += -whole % _PRIME
    digits = ""
    while whole:
        whole, digit = divmod(whole, len(ALPHABET))
        digits = ALPHABET[digit] + digits
    return "-".join(re.findall(".{1,4}", digits))


def read_code(code: str) -> int:
    """The number in a code. `NotationError` says that it has a typing mistake.

    Case, spaces and dashes do not matter. Nor does a label or a command before the code, or the
    quotes and punctuation that a chat puts around it.
    """
    code = re.split(r"(?i)code:|battleship (?:challenge|join)", code)[-1]
    digits = (
        re.sub(r"[\s\-–—]", "", code).strip(_AROUND).upper().translate(str.maketrans(*_LOOK_ALIKES))
    )
    whole = 0
    if re.fullmatch(f"[{ALPHABET}]{{1,{_LONGEST}}}", digits):
        for digit in digits:
            whole = whole * len(ALPHABET) + ALPHABET.index(digit)
    if whole < _CHECK or whole % _PRIME:
        raise NotationError("That code has a typing mistake.")
    return whole // _CHECK - 1
