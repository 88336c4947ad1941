"""Plain mode as the guest of a host that the test plays by hand."""

import io
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from battleship_tui.engine import Fleet
from battleship_tui.network import greeting
from battleship_tui.plain import game
from tests.network.table import cells, table, until

__all__ = ["table"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


class Guest:
    """A plain game in a thread, with a pipe or a terminal for its keyboard."""

    def __init__(self, table, monkeypatch, *, starts, terminal=False):
        monkeypatch.setattr(greeting, "guest_starts", lambda *_: starts)
        self.host, self.session, self.proxy = table.pair_by_proxy()
        reading, self._keys = reversed(os.openpty()) if terminal else os.pipe()
        monkeypatch.setattr(sys, "stdin", table.enter_context(os.fdopen(reading)))
        # As on a terminal, part of a line shows only once it is flushed.
        self._screen = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", line_buffering=True)
        self._read_to = 0
        monkeypatch.setattr(sys, "stdout", self._screen)
        self.thread = threading.Thread(target=self._play, daemon=True)
        self.thread.start()
        table.callback(self._leave)

    @property
    def transcript(self):
        return self._screen.buffer.getvalue().decode()

    def type(self, line):
        os.write(self._keys, f"{line}\n".encode())

    def hang_up(self):
        with Path(os.devnull).open("w") as nothing:
            os.dup2(nothing.fileno(), self._keys)  # which closes the keyboard's end

    def hears(self, text):
        until(lambda: text in self.transcript[self._read_to :])
        self._read_to = self.transcript.index(text, self._read_to) + len(text)

    def sit_down(self):
        self.type("b1-b2")
        self.hears("Waiting for the other player to place their fleet.")
        self.host.place(Fleet.parse("a1-a2", self.host.match.game.rules))
        return self

    def _play(self):
        with suppress(EOFError):
            game.play(self.session)

    def _leave(self):
        with suppress(OSError):
            self.type("quit")
        os.close(self._keys)
        until(lambda: not self.thread.is_alive())


@pytest.fixture
def guest(table, monkeypatch):
    monkeypatch.setattr("battleship_tui.coach.grading.grade_latest", lambda *_, **__: None)
    return lambda **choices: Guest(table, monkeypatch, **choices).sit_down()


def test_a_player_at_the_prompt_hears_that_the_link_is_lost_and_back(guest):
    player = guest(starts=True)
    player.hears("Shot 1: ")
    player.proxy.go_down()
    until(lambda: "The host does not answer; still trying.\n" in player.transcript)
    player.hears("battleship resume --via ADDRESS\nShot 1: ")
    player.proxy.come_up()
    player.hears("It is your turn.\nShot 1: ")


def test_a_player_at_the_prompt_hears_a_resignation(guest):
    player = guest(starts=True)
    player.hears("Shot 1: ")
    player.host.resign()
    player.hears("Their fleet and answers are verified.")
    player.hears("Ada resigned.")
    player.hears("Play again? (y/n): ")


def test_a_player_who_places_first_and_fires_second_is_told_and_can_quit(guest):
    player = guest(starts=False)
    player.hears("It is Ada's turn.")
    player.type("quit")
    until(lambda: player.host.snapshot().link.gone)


def test_a_player_can_resign_off_turn(guest):
    player = guest(starts=False)
    player.hears("It is Ada's turn.")
    player.type("resign")
    player.hears("You resigned.")
    player.hears("Play again? (y/n): ")


def test_a_shot_typed_off_turn_is_kept_for_the_turn(guest):
    player = guest(starts=False)
    player.hears("It is Ada's turn.")
    player.type("a1")
    until(lambda: player.host.match.may_fire)
    player.host.fire(cells("c3"))
    player.hears("Ada fires at c3: miss.")
    player.hears("Hit.")


@posix
def test_quit_off_turn_leaves_whatever_was_typed_before_it(guest):
    player = guest(starts=False, terminal=True)
    player.hears("It is Ada's turn.")
    for line in ("", "help", "quit"):
        player.type(line)
    until(lambda: player.host.snapshot().link.gone)


@posix
def test_a_waiting_player_whose_terminal_goes_away_leaves(guest):
    player = guest(starts=False, terminal=True)
    player.hears("It is Ada's turn.")
    player.hang_up()
    until(lambda: player.host.snapshot().link.gone)


def test_a_pipes_quit_waits_behind_its_shot(guest):
    player = guest(starts=False)
    player.hears("It is Ada's turn.")
    player.type("a1\nquit")
    until(lambda: player.host.match.may_fire)
    player.host.fire(cells("c3"))
    player.hears("Hit.")
    until(lambda: player.host.snapshot().link.gone)


def test_a_network_game_gives_no_hint(guest):
    player = guest(starts=True)
    player.hears("Shot 1: ")
    player.type("hint")
    player.hears("Hints are off in this game.")


def test_a_waiting_player_who_is_left_is_told_how_to_go_on(guest):
    player = guest(starts=False)
    player.hears("It is Ada's turn.")
    player.host.close()
    player.hears("To go on later, both of you run: battleship resume")


def test_a_rematch_begins_only_when_the_other_player_agrees(guest):
    player = guest(starts=True)
    player.hears("Shot 1: ")
    player.type("resign\ny")
    player.hears("Play again? (y/n): ")
    player.hears("You asked for a rematch.")
    player.host.rematch()
    player.hears("Your fleet (")
    assert player.transcript.count("You resigned.") == 1
