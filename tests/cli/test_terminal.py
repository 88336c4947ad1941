"""The installed command, on a real pseudo-terminal."""

import os
import signal
import sys
from pathlib import Path

import pytest

from battleship_tui.saves.games import Games

pytest.importorskip("pty")

import termios

from scripts.play_installed import play
from scripts.terminal import BATTLESHIP, ENTER, RIGHT, Terminal

MOUSE_MOVES = "".join(f"\x1b[<35;{x};10M" for x in range(10, 40))
FIRST_CLICK = """
from textual.app import App
from textual.widgets import Label
from battleship_tui.tui.process import run

class FirstClick(App):
    def compose(self):
        yield Label("ready")

    def on_mouse_down(self, event):
        self.exit(return_code=event.screen_x)

raise SystemExit(run(FirstClick()))
"""
STRAY_TASK = """
import asyncio
from textual.app import App
from battleship_tui.tui.process import run

class StrayTask(App):
    def on_ready(self):
        self.stray = asyncio.create_task(asyncio.sleep(99))
        self.exit()

app = StrayTask()
run(app)
raise SystemExit(0 if app.stray.done() else 1)
"""
SPIN = """
from battleship_tui.cli import main
from battleship_tui.tui.app import BattleshipApp

def spin(app):
    print("spinning", file=__import__("sys").__stderr__, flush=True)
    while True:
        pass

BattleshipApp.action_next_theme = spin
main()
"""
ENDLESS_ADVICE = """
import sys, time
from battleship_tui.cli import main
from battleship_tui.coach.adviser import Adviser

Adviser.after = lambda *_: time.sleep(600)
sys.argv = ["battleship", "advise", "--size", "4", "--lengths", "2"]
main()
"""
CRASH = """
from battleship_tui.cli import main
from battleship_tui.tui.app import BattleshipApp

BattleshipApp.on_ready = lambda self: 1 / 0
main()
"""


def test_the_menu_leads_to_a_won_game(data_home, store):
    play(BATTLESHIP, data_home)
    assert [game.won for game in Games(store).history()] == [True]


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("play classic --opponent friend", "look away"),
        ("play classic", "Start"),
        ("advise", "Best"),
    ],
)
def test_a_screen_is_drawn_and_then_rests(data_home, command, shown):
    with Terminal([BATTLESHIP, *command.split()], data_home) as terminal:
        terminal.wait_for(shown)
        assert any(terminal.read(0.3) == 0 for _ in range(50))


@pytest.mark.parametrize("key", ["q", "\x03", None], ids=["q", "ctrl+c", "sigterm"])
def test_the_shell_comes_back_clean(data_home, key):
    with Terminal([BATTLESHIP, "play", "fleet"], data_home) as terminal:
        terminal.wait_for("Shot 1")
        terminal.send(MOUSE_MOVES + (key or ""))
        if key is None:
            terminal.process.send_signal(signal.SIGTERM)
        assert terminal.finish() == 0
        assert terminal.output.rindex(b"?25h") > terminal.output.rindex(b"?25l")  # the cursor
        for mode in (b"1000", b"1003", b"1006", b"1049"):  # the mouse, and the second screen
            assert terminal.output.rindex(b"?%bl" % mode) > terminal.output.rindex(b"?%bh" % mode)


def test_no_task_is_left_to_complain_at_exit(data_home):
    with Terminal([sys.executable, "-c", STRAY_TASK], data_home) as terminal:
        assert terminal.finish() == 0


def test_enter_before_the_first_screen_crashes_nothing(data_home):
    with Terminal([BATTLESHIP], data_home) as terminal:
        while b"Quit" not in terminal.output and terminal.process.poll() is None:
            terminal.send(ENTER)
            terminal.settle(0.02)
        terminal.send("q")
        assert terminal.finish() == 0


def test_bytes_that_are_not_utf_8_do_not_stop_the_game(data_home):
    latin_1, old_mouse_report = b"\xe4", b"\x1b[MC\x84("
    with Terminal([BATTLESHIP, "play", "solitaire"], data_home) as terminal:
        terminal.wait_for("Shot 1")
        os.write(terminal._master, latin_1 + ENTER.encode())
        terminal.wait_for("Shot 2")
        os.write(terminal._master, old_mouse_report + (RIGHT + ENTER).encode())
        terminal.wait_for("Shot 3")


def test_only_the_left_button_counts_as_the_left_button(data_home):
    with Terminal([sys.executable, "-c", FIRST_CLICK], data_home) as terminal:
        terminal.wait_for("ready")
        terminal.send("\x1b[<128;3;1M\x1b[<128;3;1m\x1b[<0;7;1M")
        assert terminal.finish() == 6


def test_the_app_ends_when_its_terminal_goes_away_without_a_signal(data_home):
    with Terminal([BATTLESHIP, "play", "solitaire"], data_home) as terminal:
        terminal.wait_for("Shot 1")
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), terminal._master)  # which closes the terminal's far end
        assert terminal.process.wait(30) == 129


def test_a_crash_has_a_status_that_says_so(data_home):
    with Terminal([sys.executable, "-c", CRASH], data_home) as terminal:
        assert terminal.finish() == 1
        assert b"ZeroDivisionError" in terminal.output


def test_with_standard_error_in_a_file_the_game_is_plain_and_its_prompts_show(data_home):
    command = ["sh", "-c", f"{BATTLESHIP} play hunt 2>/dev/null"]
    with Terminal(command, data_home) as terminal:
        terminal.wait_for("Board size (2-26): ")
        terminal.send(f"quit{ENTER}")
        assert terminal.finish() == 0


def test_a_terminal_without_utf_8_gets_ascii_and_an_empty_no_color_gets_colour(data_home):
    env = {"PYTHONIOENCODING": "latin-1", "NO_COLOR": ""}
    with Terminal([BATTLESHIP, "play", "solitaire"], data_home, env=env) as terminal:
        terminal.wait_for("Shot 1")
        assert b"\\u" not in terminal.output and b"38;2;" in terminal.output


@pytest.mark.parametrize(
    ("command", "ready", "status"),
    [("arena --bot easy --games 99999", "Playing", 130), ("play solitaire --plain", "Shot 1", 0)],
)
def test_ctrl_c_quits_a_game_and_interrupts_anything_else(data_home, command, ready, status):
    with Terminal([BATTLESHIP, *command.split()], data_home) as terminal:
        terminal.wait_for(ready)
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.finish() == status
        assert b"Traceback" not in terminal.output


def test_a_dumb_terminal_gets_plain_lines(data_home):
    with Terminal([BATTLESHIP, "play", "hunt"], data_home, env={"TERM": "dumb"}) as terminal:
        terminal.wait_for("Board size (2-26): ")
        assert b"\x1b" not in terminal.output


def test_a_killed_game_resumes_at_the_shot_that_was_shown(data_home):
    with Terminal([BATTLESHIP, "play", "solitaire"], data_home) as terminal:
        terminal.wait_for("Shot 1")
        terminal.send(ENTER)
        terminal.wait_for("Shot 2")
    with Terminal([BATTLESHIP, "resume"], data_home) as terminal:
        terminal.wait_for("1. e5")
        assert "Shot 2" in terminal.text


def test_sigterm_ends_an_app_that_spins_and_gives_the_terminal_back(data_home):
    with Terminal([sys.executable, "-c", SPIN], data_home) as terminal:
        terminal.wait_for("Quit")
        terminal.send("t")
        terminal.wait_for("spinning", raw=True)
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.finish() == 143
        assert terminal.output.rindex(b"?1049l") > terminal.output.rindex(b"?1049h")
        assert termios.tcgetattr(terminal._master)[3] & termios.ECHO


def test_quitting_does_not_wait_for_work_that_never_ends(data_home):
    with Terminal([sys.executable, "-c", ENDLESS_ADVICE], data_home) as terminal:
        terminal.wait_for("Best")
        terminal.send("m")
        terminal.settle(0.3)
        terminal.send("q")
        assert terminal.finish() == 0


def test_the_real_size_counts_whatever_the_shell_has_exported(data_home):
    with Terminal([BATTLESHIP], data_home, env={"COLUMNS": "50", "LINES": "18"}) as terminal:
        terminal.wait_for("Quit", "Needs")
        assert "Needs" not in terminal.text
