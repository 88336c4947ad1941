"""The boards that the adviser offers by name: the game's own modes, and those of the phone game."""

from types import MappingProxyType

from ..engine import Rules
from ..engine.modes import MODES, Mode

PHONE_BOARDS = (
    Mode(
        "phone8",
        "The phone game on 8x8: seven ships that never touch.",
        Rules(size=8, lengths=(4, 3, 3, 3, 2, 2, 2), touch=False),
    ),
    Mode(
        "phone9",
        "The phone game on 9x9: eight ships that never touch.",
        Rules(size=9, lengths=(4, 4, 4, 3, 3, 3, 3, 3), touch=False),
    ),
    Mode(
        "phone10",
        "The phone game on 10x10: the Russian fleet.",
        Rules(lengths=MODES["russian"].defaults.lengths, touch=False),
    ),
)
BOARDS = MappingProxyType(MODES | {board.name: board for board in PHONE_BOARDS})
