"""The join code: where the host is, and the secret that lets its holder in."""

import secrets
import struct
from dataclasses import dataclass
from ipaddress import IPv4Address

from ..engine import NotationError
from ..engine.codes import read_code, write_code
from .address import Address
from .errors import NetworkError

_SECRET_BYTES = 7
_FIELDS = struct.Struct(f"!4sH{_SECRET_BYTES}s")
_MARK = 1 << 8 * _FIELDS.size  # a bit above the fields, so that every code is equally long


@dataclass(frozen=True)
class JoinCode:
    """An IPv4 address, a port and a secret, read and printed as six groups of four characters."""

    address: Address
    secret: str

    def __str__(self) -> str:
        host, port = self.address
        fields = _FIELDS.pack(IPv4Address(host).packed, port, bytes.fromhex(self.secret))
        return write_code(_MARK + int.from_bytes(fields))

    @staticmethod
    def new(address: Address) -> "JoinCode":
        """A code for this address that nobody can guess."""
        return JoinCode(address, secrets.token_hex(_SECRET_BYTES))

    @staticmethod
    def parse(text: str) -> "JoinCode":
        """Read a code in any case, with any spaces or dashes, and with or without its label."""
        try:
            number = read_code(text)
            host, port, secret = _FIELDS.unpack((number - _MARK).to_bytes(_FIELDS.size))
        except (NotationError, OverflowError):
            raise NetworkError("That join code has a typo: check it against the host's.") from None
        return JoinCode(Address(str(IPv4Address(host)), port), secret.hex())
