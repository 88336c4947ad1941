"""The installed command, on a real pseudo-terminal."""

import signal

import pytest

pytest.importorskip("pty")

from scripts.play_installed import play
from scripts.terminal import BATTLESHIP, ENTER, Terminal

MOUSE_MOVES = "".join(f"\x1b[<35;{x};10M" for x in range(10, 40))


def test_the_menu_leads_to_a_won_game(data_home, store):
    play(BATTLESHIP, data_home)
    assert [game.won for game in store.history()] == [True]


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


def test_enter_before_the_first_screen_crashes_nothing(data_home):
    with Terminal([BATTLESHIP], data_home) as terminal:
        while b"Quit" not in terminal.output:
            terminal.send(ENTER)
            terminal.read(0.02)
        terminal.send("q")
        assert terminal.finish() == 0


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
        terminal.wait_for("You fire at e5")
        assert "Shot 2" in terminal.text
