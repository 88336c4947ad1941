"""Random keys, clicks and resizes. For a long run: MONKEYS=200 pytest -k monkey -n auto"""

import os
from random import Random

import pytest

from battleship_tui.engine.modes import MODES
from battleship_tui.play import remote
from tests.games import finish, start

STEPS = 100
KEYS = [*("up", "down", "left", "right", "enter") * 6, "escape", "escape", "tab", "backspace"]
KEYS += [*"/?[ a1cdfhmnoprstvwx", "home", "end", "pagedown"]
SIZES = [(80, 24), (80, 24), (60, 20), (70, 24), (160, 50), (200, 21), (40, 12), (10, 5)]


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    """The monkey may choose to host."""
    listen = remote.listen
    monkeypatch.setattr(remote, "listen", lambda *_: listen("127.0.0.1", 0))


async def act(player, rng):
    width, height = player.app.size
    spot = rng.randrange(width), rng.choice([rng.randrange(height)] * 3 + [height - 2])
    if rng.random() < 0.7:
        player.hesitate()
    kind = rng.random()
    if kind < 0.65:
        for key in rng.choices(KEYS, k=rng.choice([1, 1, 4])):  # a burst waits for no screen
            player.app.simulate_key(key)
        await player.pilot.pause()
    elif kind < 0.9:
        await player.pilot.click(offset=spot, button=rng.choice([1, 1, 1, 3]))
    elif kind < 0.95:
        await player.pilot.hover(offset=spot)
    else:
        await player.pilot.resize_terminal(*rng.choice(SIZES))


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", 3))))
async def test_a_monkey_crashes_nothing_and_spoils_no_saved_game(playing, store, seed):
    rng = Random(seed)
    finish(start(store, "hunt"), misses=1)
    mode = rng.choice(list(MODES))
    opponent = rng.choice(["easy", "friend"]) if MODES[mode].defaults.duel else None
    session = start(store, mode, opponent=opponent, size=4) if seed % 3 else None
    async with playing(session) as player:
        player.app.exit = lambda *_, **__: None  # or a click on Quit would end the run early
        for _ in range(STEPS):
            await act(player, rng)
        assert player.app.is_running
    for game in store.history():
        assert store.load(game.id)[0].game.tries[0] == game.shots
