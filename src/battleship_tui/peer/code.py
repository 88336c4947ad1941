"""The join code: where the host is, and the secret that lets its holder in."""

import re
import secrets
import struct
from binascii import crc_hqx
from dataclasses import dataclass
from ipaddress import IPv4Address

from .address import Address
from .errors import NetworkError

# Crockford's base 32, which has no letter that looks like a digit.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 24
_SECRET_BYTES = 7
_FIELDS = struct.Struct(f"!4sH{_SECRET_BYTES}s")


@dataclass(frozen=True)
class JoinCode:
    """An IPv4 address, a port and a secret, read and printed as six groups of four characters."""

    address: Address
    secret: str

    def __str__(self) -> str:
        host, port = self.address
        fields = _FIELDS.pack(IPv4Address(host).packed, port, bytes.fromhex(self.secret))
        number = int.from_bytes(fields + _checksum(fields))
        digits = "".join(ALPHABET[number // 32**place % 32] for place in reversed(range(_LENGTH)))
        return "-".join(re.findall("....", digits))

    @staticmethod
    def new(address: Address) -> "JoinCode":
        """A code for this address that nobody can guess."""
        return JoinCode(address, secrets.token_hex(_SECRET_BYTES))

    @staticmethod
    def parse(text: str) -> "JoinCode":
        """Read a code in any case, with any spaces or dashes, and with or without its label."""
        digits = re.sub(r"[\s-]", "", text).upper().removeprefix("JOINCODE:")
        digits = digits.translate(str.maketrans("OIL", "011"))
        if len(digits) != _LENGTH:
            raise NetworkError(f"A join code has {_LENGTH} letters and digits, not {len(digits)}.")
        mistyped = NetworkError("That join code has a typo: check it against the host's.")
        if not set(digits) <= set(ALPHABET):
            raise mistyped
        number = sum(ALPHABET.index(digit) * 32**place for place, digit in enumerate(digits[::-1]))
        data = number.to_bytes(_FIELDS.size + 2)
        fields, checksum = data[:-2], data[-2:]
        if checksum != _checksum(fields):
            raise mistyped
        host, port, secret = _FIELDS.unpack(fields)
        return JoinCode(Address(str(IPv4Address(host)), port), secret.hex())


def _checksum(fields: bytes) -> bytes:
    """A 16-bit CRC is certain to catch one wrong character, or two neighbours swapped."""
    return crc_hqx(fields, 0xFFFF).to_bytes(2)
