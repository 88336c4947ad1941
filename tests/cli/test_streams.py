"""The installed command, with its streams closed, full, or in an old encoding."""

import os
import subprocess
import sys

import pytest

from battleship_tui.saves.games import Games, Grade
from tests.games import finish, start

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


def shell(command, **env):
    line = f"{sys.executable} -m battleship_tui {command}"
    return subprocess.run(line, shell=True, capture_output=True, env=os.environ | env, timeout=60)


@pytest.mark.parametrize("command", ["play hunt <&-", "history >&-", "history 2>&-"])
def test_a_closed_stream_is_a_quiet_end(command):
    run = shell(command)
    assert (run.returncode, run.stderr) == (0, b"")


def test_a_full_disk_under_the_output_is_one_line(store):
    finish(start(store, "hunt"))
    run = shell("export 1 >/dev/full")
    assert (run.returncode, run.stderr) == (1, b"Error: No space left on device.\n")


@pytest.mark.parametrize(
    ("command", "encoding"), [("stats", "cp1252"), ("stats", "ascii"), ("--ascii stats", "utf-8")]
)
def test_output_that_is_not_utf_8_is_ascii_throughout(store, command, encoding):
    finish(start(store, "hunt"))
    Games(store).keep_grade(1, Grade(0.0))
    out = shell(command, PYTHONIOENCODING=encoding).stdout
    assert out.isascii() and b"Trend      # (. is Easy" in out
