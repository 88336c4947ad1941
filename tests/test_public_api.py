import ast
import re
import runpy
from importlib import import_module
from pathlib import Path

EXAMPLE = Path(__file__).parent.parent / "examples" / "duel.py"


def test_the_example_plays_a_duel_to_its_end(capsys):
    runpy.run_path(str(EXAMPLE))
    assert re.fullmatch(r"(beside_a_hit|best_odds) won in \d+ shots\.\n", capsys.readouterr().out)


def test_the_example_uses_only_public_names():
    imports = [n for n in ast.parse(EXAMPLE.read_text()).body if isinstance(n, ast.ImportFrom)]
    ours = {node.module: node.names for node in imports if "battleship" in node.module}
    assert set(ours) == {"battleship_tui.engine", "battleship_tui.odds"}
    for module, names in ours.items():
        assert {name.name for name in names} <= set(import_module(module).__all__)
