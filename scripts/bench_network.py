"""Measure joining a game, and playing one while strangers guess at its code. All on loopback.

    python -m scripts.bench_network [OTHER]

OTHER is the `battleship` command of another release, whose joining is then timed alongside.
The memory figures need Linux.
"""

import asyncio
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from spake2 import SPAKE2_A
from websockets import WebSocketException
from websockets.asyncio.client import connect

from battleship_tui.network.address import JoinCode
from battleship_tui.network.messages import VERSION, Hello
from battleship_tui.play import launch, remote
from battleship_tui.saves.store import Store

OURS = str(Path(sys.executable).with_name("battleship"))
JOINS, FLOOD_SECONDS, STRANGERS = 15, 10, 8
HOSTING = ("host", "--bind", "127.0.0.1", "--port", "0")


@contextmanager
def running(command: str, *arguments: str) -> Iterator[subprocess.Popen[str]]:
    """A game in plain mode, with a data folder of its own."""
    with TemporaryDirectory() as home:
        env = os.environ | {"XDG_DATA_HOME": home, "HOME": home, "PYTHONUNBUFFERED": "1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([command, *arguments, "--plain"], env=env, **pipes) as game:
            try:
                yield game
            finally:
                game.kill()


def code_of(host: subprocess.Popen[str]) -> str:
    return host.stdout.readline().removeprefix("Join code: ").strip()


def time_to_join(command: str) -> tuple[float, float]:
    """Seconds from starting `join` until it shows the rules, and the guest's CPU time for that."""
    with running(command, *HOSTING) as host:
        code = code_of(host)
        time.sleep(0.3)
        start, before = time.perf_counter(), os.times()
        with running(command, "join", code) as guest:
            next(line for line in guest.stdout if "10x10" in line)
            seconds = time.perf_counter() - start
        after = os.times()
    used = after.children_user + after.children_system
    return seconds, used - before.children_user - before.children_system


def flood(address: str) -> int:
    """Send wrong guesses as fast as the host takes connections, and return how many."""
    guess, end = str(Hello(VERSION, SPAKE2_A(b"wrong").start())), time.monotonic() + FLOOD_SECONDS

    async def stranger() -> int:
        guesses = 0
        while time.monotonic() < end:
            with suppress(OSError, WebSocketException):
                async with connect(f"ws://{address}", proxy=None) as connection:
                    await connection.send(guess)
                    guesses += 1
        return guesses

    async def crowd() -> int:
        return sum(await asyncio.gather(*(stranger() for _ in range(STRANGERS))))

    return asyncio.run(crowd())


def megabytes(process: subprocess.Popen[str]) -> float:
    return (
        int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1e3
    )


def seconds_until_our_turn(guest: remote.NetworkSession) -> float:
    start = time.perf_counter()
    while not (guest.match.may_fire and guest.snapshot().link.connected):
        assert time.perf_counter() < start + 30, "the game has stopped"
        time.sleep(0.001)
    return time.perf_counter() - start


def play_turns(guest: remote.NetworkSession, host: subprocess.Popen[str]) -> None:
    """Play a turn a second, and print how long they took and the host's memory after each."""
    times, memory = [], []
    for _ in range(FLOOD_SECONDS - 2):
        guest.fire(guest.match.game.chart.targets[:1])
        times.append(seconds_until_our_turn(guest))
        memory.append(f"{megabytes(host):.1f}")
        time.sleep(1)
    print(f"  a shot and its reply: {median(times):.3f} s, at worst {max(times):.3f} s")
    print(f"  the host's memory in MB: {' '.join(memory)}")


def play_through_a_flood() -> None:
    with TemporaryDirectory() as folder, running(OURS, *HOSTING) as host:
        store, code = Store(Path(folder) / "games.db"), code_of(host)
        shots = (f"{row}{column}" for row in "abcde" for column in range(1, 11))
        print("", *shots, sep="\n", file=host.stdin, flush=True)
        with (
            closing(remote.join(store, code, name="")) as guest,
            ProcessPoolExecutor(1, get_context("spawn")) as pool,
        ):
            guest.place(guest.suggest_fleet())
            seconds_until_our_turn(guest)
            print("With no strangers:")
            play_turns(guest, host)
            guesses = pool.submit(flood, str(JoinCode.parse(code).address))
            time.sleep(1)
            print("In the flood:")
            with closing(launch.resume(store)) as again:
                print(f"  getting back in: {seconds_until_our_turn(again):.3f} s")
                play_turns(again, host)
                print(f"  {guesses.result()} guesses; then {megabytes(host):.1f} MB")


def main() -> None:
    commands = [OURS, *sys.argv[1:]]
    rounds = [[time_to_join(command) for command in commands] for _ in range(JOINS)]
    for command, times in zip(commands, zip(*rounds, strict=True), strict=True):
        seconds, cpu = map(median, zip(*times, strict=True))
        print(f"Joining with {command}: {seconds:.3f} s, with {cpu:.2f} s of the guest's CPU")
    play_through_a_flood()


if __name__ == "__main__":
    main()
