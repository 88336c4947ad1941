"""What only a real terminal shows: its focus and size, partial repaints, and what is printed."""

import re
import sys

import pytest

pytest.importorskip("pty")

from battleship_tui.notation.links import read_link
from scripts.terminal import BATTLESHIP, DOWN, ENTER, LEFT, RIGHT, UP, Terminal

AWAY, BACK = "\x1b[O", "\x1b[I"
CLICK = "\x1b[<0;12;6M\x1b[<0;12;6m"
STALE_SIZE = """
from textual.events import Resize
from battleship_tui.cli import main
from battleship_tui.tui.app import BattleshipApp

BattleshipApp.action_next_theme = lambda app: app.post_message(Resize.from_dimensions((9, 9), None))
main()
"""


def test_a_host_who_was_away_while_the_guest_joined_can_use_the_keys(tmp_path):
    hosting = [BATTLESHIP, "host", "--bind", "127.0.0.1", "--port", "0"]
    with Terminal(hosting, tmp_path / "host") as host:
        host.wait_for("battleship join")
        host.settle()
        host.send(AWAY)
        code = re.search(r"Join code: (\S+)", host.text)[1]
        with Terminal([BATTLESHIP, "join", code, "--plain"], tmp_path / "guest"):
            host.wait_for("Place your fleet")
            host.send(BACK + UP)
            host.wait_for("picks a ship up")


def test_the_click_that_comes_with_the_focus_fires_nothing(data_home):
    with Terminal([BATTLESHIP, "play", "solitaire"], data_home) as terminal:
        terminal.wait_for("Shot 1")
        terminal.send(AWAY + BACK + CLICK + ENTER)
        terminal.wait_for("1. e5")


def test_a_resize_that_is_reported_late_does_not_undo_the_last_one(data_home):
    with Terminal([sys.executable, "-c", STALE_SIZE, "play", "solitaire"], data_home) as terminal:
        terminal.wait_for("Shot 1")
        terminal.send("t" + ENTER)
        terminal.wait_for("1. e5")


def test_repainting_only_what_changes_leaves_the_same_screen_as_painting_it_all(data_home):
    def shown():
        """Each character with its colours. A blank's ink is whatever its neighbour's was."""
        terminal.settle(0.5)
        lines = (terminal.screen.buffer[y] for y in range(24))
        dots = (line[x] for line in lines for x in range(80))
        return [(dot.data, dot.bg, dot.data.strip() and dot.fg) for dot in dots]

    game = [BATTLESHIP, "play", "fleet", "--seed", "1"]
    with Terminal(game, data_home, env={"TEXTUAL_ANIMATIONS": "none"}) as terminal:
        terminal.wait_for("Shot 1")
        terminal.send(RIGHT + ENTER + DOWN + RIGHT + UP + UP + LEFT + "/c1" + ENTER)
        terminal.wait_for("2. c1")
        for key in (RIGHT, DOWN, RIGHT):  # each in a frame of its own
            terminal.settle()
            terminal.send(key)
        piecemeal = shown()
        terminal.send("?")
        terminal.wait_for("your aim")
        terminal.send(ENTER)
        terminal.wait_for("2. c1")
        assert shown() == piecemeal


def test_a_shared_link_is_printed_whole_on_request_and_again_on_leaving(data_home):
    puzzle = [BATTLESHIP, "puzzle", "--level", "easy", "--size", "15", "--seed", "1"]
    with Terminal(puzzle, data_home) as terminal:
        terminal.wait_for("More")
        terminal.send("l")
        terminal.wait_for("(a long link)")
        assert "puzz.link" not in terminal.text
        terminal.send(RIGHT + ENTER)
        terminal.wait_for("press Enter to go back")
        (link,) = re.findall(rb"https://puzz.link/\S+", terminal.output)
        terminal.send(ENTER)
        terminal.wait_for("More", raw=True)
        terminal.send("q")
        assert terminal.finish() == 0
    assert len(link) > 80 and read_link(link.decode()).rules.size == 15
    assert link in terminal.output.rpartition(b"\x1b[?1049l")[2]
