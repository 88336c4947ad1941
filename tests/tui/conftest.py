from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from battleship_tui.tui import guard
from battleship_tui.tui.app import BattleshipApp
from battleship_tui.tui.screens import battle
from tests.tui.player import KeyboardPlayer, MousePlayer


@pytest.fixture
def playing(store, monkeypatch):
    """Opens the app, on the menu or on a session, against a computer that replies at once."""
    clock = SimpleNamespace(now=1.0)
    monkeypatch.setattr(guard, "monotonic", lambda: clock.now)
    monkeypatch.setattr(battle, "BEAT", 0)

    @asynccontextmanager
    async def open_app(session=None, *, by=KeyboardPlayer, size=(80, 24), **options):
        async with BattleshipApp(store, session, **options).run_test(size=size) as pilot:
            await pilot.pause()
            yield by(pilot, clock)

    return open_app


@pytest.fixture(params=[KeyboardPlayer, MousePlayer], ids=["keys", "mouse"])
def by(request):
    return request.param
