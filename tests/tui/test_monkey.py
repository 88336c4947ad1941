"""Random keys, clicks and resizes. For a long run: MONKEYS=200 pytest -k monkey -n auto"""

import asyncio
import os
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from battleship_tui.coach.adviser import Adviser
from battleship_tui.engine import Rules
from battleship_tui.engine.modes import MODES
from battleship_tui.play import remote
from battleship_tui.puzzle.techniques import TECHNIQUES
from battleship_tui.saves.games import Games
from battleship_tui.tui.screens.adviser import AdviserScreen
from battleship_tui.tui.screens.destinations import opener_of
from battleship_tui.tui.screens.dossier import DossierScreen
from battleship_tui.tui.screens.own_fleet import OwnFleetScreen
from battleship_tui.tui.screens.practice import PracticeScreen
from battleship_tui.tui.screens.puzzle.editor import EditorScreen
from battleship_tui.tui.screens.puzzle.help import TechniquesScreen
from battleship_tui.tui.screens.review.summary import ReviewScreen
from battleship_tui.tui.screens.settings.game import SettingsScreen
from battleship_tui.tui.screens.voyage.ending import EndingScreen
from battleship_tui.tui.screens.voyage.screen import VoyageScreen
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from tests.games import finish, start
from tests.puzzle.examples import small
from tests.tui.player import LISTS, opener

STEPS = 60
OPENINGS = (
    "menu",
    "game",
    "settings",
    "review",
    "practice",
    "adviser",
    "puzzle",
    "editor",
    "techniques",
    "voyage",
    "lesson",
    "stage duel",
    "stage puzzle",
    "stage result",
    "ending",
    "result",
    "list",
    "dossier",
    "lobby",
    "adrift",
    "record",
    "today",
    "own fleet",
)
KEYS = [*("up", "down", "left", "right", "enter") * 6, "escape", "escape", "tab", "backspace"]
KEYS += [*"/?[ a1cdefghlmnoprstuvwxH+", "home", "end", "pagedown"]
SIZES = [(80, 24), (80, 24), (60, 20), (70, 24), (160, 50), (200, 21), (120, 30), (10, 5)]


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    """The monkey may choose to host."""
    listen = remote.listen
    monkeypatch.setattr(remote, "listen", lambda *_: listen("127.0.0.1", 0))


async def act(player, rng):
    width, height = player.app.size
    spot = rng.randrange(width), rng.choice([rng.randrange(height)] * 3 + [height - 1])
    kind = rng.random()
    if kind < 0.65:
        await player.press(*rng.choices(KEYS, k=rng.choice([1, 1, 4])))
    elif kind < 0.9:
        await player.click_at(spot, rng.choice([1, 1, 1, 2, 3]))
    elif kind < 0.96:
        await player.send(player.mouse(events.MouseMove, spot, button=0))
    else:
        await resize_in_a_burst(player, rng)
    assert player.text  # every widget can draw itself


async def resize_in_a_burst(player, rng):
    """Resize several times, while a key that may change the screen is being acted on."""
    pressing = asyncio.ensure_future(player.press(rng.choice(["enter", "escape", "?"])))
    for size in rng.choices(SIZES, k=4):
        player.app.post_message(events.Resize(Size(*size), Size(*size)))
        await asyncio.sleep(rng.choice([0, 0.01]))
    await pressing
    await player.pilot.resize_terminal(*rng.choice(SIZES))


def network_game(store, *, guest_has_left):
    host = remote.host(store, "custom", Rules(size=4, lengths=(2,), duel=True), name="")
    if guest_has_left:
        remote.join(store, str(host.match.code), name="").close()
    return host


def opening(kind, store, rng):
    """Where the monkey starts."""
    if kind in ("lobby", "adrift"):
        return network_game(store, guest_has_left=kind == "adrift")
    finished = finish(start(store, "hunt"), misses=1)
    mode = rng.choice(list(MODES))
    opponent = rng.choice(["easy", "nemesis", "friend"]) if MODES[mode].defaults.duel else None
    return {
        "menu": None,
        "game": start(store, mode, opponent=opponent, size=4),
        "settings": opener(SettingsScreen, "custom", rng.choice(["computer", "friend", "network"])),
        "review": opener(ReviewScreen, finished.record, 1),
        "dossier": opener(DossierScreen, "classic", Rules(duel=True)),
        "voyage": VoyageScreen,
        "lesson": sail(store, rng.choice(STAGES[:5])),
        "stage duel": sail(store, STAGES[5]),
        "stage puzzle": sail(store, STAGES[8]),
        "stage result": finish(sail(store, rng.choice([STAGES[1], STAGES[5]]))),
        "ending": opener(EndingScreen, lambda: None),
        "result": finished,
        "list": opener_of(rng.choice([*LISTS, "History"])),
        "record": opener_of("Record"),
        "today": opener_of("Today"),
        "practice": opener(PracticeScreen, 1),
        "puzzle": small(store),
        "editor": EditorScreen,
        "techniques": opener(TechniquesScreen, rng.choice(TECHNIQUES)),
        "own fleet": opener(OwnFleetScreen, Adviser(Rules(size=5, lengths=(3, 2, 2)))),
        "adviser": opener(AdviserScreen, Adviser(Rules(size=5, lengths=(3, 2, 2)))),
    }[kind]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", len(OPENINGS)))))
async def test_a_monkey_crashes_nothing_and_spoils_no_saved_game(playing, store, seed):
    rng = Random(seed)
    first = opening(OPENINGS[seed % len(OPENINGS)], store, rng)
    async with playing(first, animated=rng.random() < 0.5) as player:
        player.app.exit = lambda *_, **__: None  # or a click on Quit would end the run early
        for _ in range(STEPS):
            await act(player, rng)
        assert player.app.is_running
    for game in Games(store).history():
        assert Games(store).load(game.id)[0].game.tries[0] == game.shots
