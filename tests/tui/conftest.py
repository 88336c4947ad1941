from contextlib import asynccontextmanager

import pytest
from textual.css.stylesheet import Stylesheet

from battleship_tui.play.launch import AnySession
from battleship_tui.tui.app import BattleshipApp
from battleship_tui.tui.screens.battle import result, screen
from tests.tui import camera
from tests.tui.player import KeyboardPlayer, MousePlayer


@pytest.fixture(autouse=True, scope="session")
def stylesheets_parsed_once():
    """Lets every app use the rules that the first one parsed, which are slow to parse."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, *source, **options):
        key = (*source, *options.items(), frozenset(sheet._variables.items()))
        if key not in parsed:
            parsed[key] = parse(sheet, *source, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


@pytest.fixture
def playing(store, monkeypatch):
    """Opens the app on the menu, a session or a destination. Nothing in it pauses for effect."""
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")
    monkeypatch.setattr(screen, "PAUSE", 0)
    monkeypatch.setattr(result, "LAST_SHOT_SECONDS", 0.001)

    @asynccontextmanager
    async def open_app(first=None, *, by=KeyboardPlayer, size=(80, 24), animated=False, **options):
        is_session = isinstance(first, AnySession)
        opener = (lambda context: context.screen_for(first)) if is_session else first
        app = BattleshipApp(store, opener, **options)
        app.animation_level = "full" if animated else "none"
        async with app.run_test(size=size, notifications=True) as pilot:
            yield by(pilot)

    return open_app


@pytest.fixture(params=[KeyboardPlayer, MousePlayer], ids=["keys", "mouse"])
def by(request):
    return request.param


@pytest.fixture
def check_screen(snapshot, monkeypatch):
    """Compares the screen with its snapshot. A test that takes several gives each a name."""
    camera.stop_the_clock(monkeypatch)
    files = snapshot.use_extension(camera.TextFile)

    async def check(player, name=None, *, dialog=False):
        shown = await camera.capture_when_still(player)
        # Or an update would accept the wrong screen, once a key no longer opens the dialog.
        assert player.screen.is_modal or not dialog, f"No dialog in:\n{player.text}"
        camera.compare(shown, files, name)

    return check
