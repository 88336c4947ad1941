import ast
from pathlib import Path

from rich.segment import Segment

import battleship_tui
from battleship_tui.text.stand_ins import STAND_INS
from battleship_tui.tui.ascii import AsciiFilter

SOURCE = Path(battleship_tui.__file__).parent


def test_every_symbol_that_the_game_writes_has_an_ascii_stand_in():
    files = [file for part in ("tui", "text", "plain") for file in (SOURCE / part).rglob("*.py")]
    symbols = {
        symbol
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for symbol in node.value.translate(STAND_INS)
        if not symbol.isascii() and symbol.isprintable() and not symbol.isalpha()
    }
    assert not symbols


def test_on_a_screen_a_stand_in_is_as_wide_as_its_symbol():
    (plain,) = AsciiFilter().apply([Segment("★±🟥é海")], None)
    assert plain.text == "*+# ???"
