"""Random keys, clicks and resizes. For a long run: MONKEYS=200 pytest -k monkey -n auto"""

import asyncio
import os
import pkgutil
from importlib import import_module
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from battleship_tui.coach.adviser import Adviser
from battleship_tui.engine import Rules, RulesError
from battleship_tui.engine.modes import MODES
from battleship_tui.play import remote
from battleship_tui.puzzle.techniques import TECHNIQUES
from battleship_tui.saves.games import Games
from battleship_tui.tui import screens
from battleship_tui.tui.screens.adviser import AdviserScreen
from battleship_tui.tui.screens.destinations import board_code, last_review, opener_of
from battleship_tui.tui.screens.dossier import DossierScreen
from battleship_tui.tui.screens.history import FiguresScreen
from battleship_tui.tui.screens.own_fleet import OwnFleetScreen
from battleship_tui.tui.screens.page import View
from battleship_tui.tui.screens.practice import PracticeScreen
from battleship_tui.tui.screens.puzzle.editor import EditorScreen
from battleship_tui.tui.screens.puzzle.help import TechniquesScreen
from battleship_tui.tui.screens.puzzle.making import MakingDialog
from battleship_tui.tui.screens.settings.advice import AdviceSettingsScreen
from battleship_tui.tui.screens.settings.game import SettingsScreen
from battleship_tui.tui.screens.voyage.ending import EndingScreen
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from tests.duels import played
from tests.games import finish, play_like, start
from tests.puzzle.examples import small
from tests.tui.player import LISTS, opener

STEPS = 33
BASES = {  # of other screens, and never shown themselves
    "AimingPage",
    "BoardPage",
    "FormPage",
    "Page",
    "SessionPage",
    "StoredPage",
    "TablePage",
    "TwoBoardPage",
}
KEYS = [*("up", "down", "left", "right", "enter") * 6, "escape", "escape", "tab", "backspace"]
KEYS += [*"/?[ a1cdefghlmnoprstuvwxykH+", "home", "end", "pagedown"]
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
    # Every widget can draw itself. A worker may just have opened a screen that is not laid out yet.
    await player.until(lambda: player.text)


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


def placed(session):
    while session.snapshot().to_place is not None:
        session.place(session.suggest_fleet())
    return session


def any_game(store, rng):
    mode = rng.choice(list(MODES))
    opponent = rng.choice(["easy", "nemesis"]) if MODES[mode].defaults.duel else None
    return placed(start(store, mode, opponent=opponent, **small_board(mode)))


def small_board(mode):
    return {"size": 6, "lengths": (3, 2)} if MODES[mode].defaults.duel else {"size": 4}


def duel(store, rng, opponent):
    mode = rng.choice(["classic", "salvo"])
    return start(store, mode, opponent=opponent, **small_board(mode))


def ranked_record(store, rng):
    for _ in range(5):
        play_like(store, rng.uniform(0, 2))
    return opener_of("Record")


def adviser():
    return Adviser(Rules(size=5, lengths=(3, 2, 2)))


def no_puzzle():
    raise RulesError("These settings allow no puzzle.")


# Where the monkey starts. Each name begins with a screen's class. Its value is a function that
# gives what the app opens on, followed by any pairs of words to wait for and a key to press.
OPENINGS = {
    "MenuScreen": (lambda *_: None,),
    "ChoosingPage": (lambda _, rng: opener_of(rng.choice(list(LISTS))),),
    "SettingsScreen": (
        lambda _, rng: opener(
            SettingsScreen, "custom", rng.choice(["computer", "friend", "network"])
        ),
    ),
    "Prompt": (lambda *_: board_code,),
    "PlacementScreen": (lambda store, rng: duel(store, rng, "easy"),),
    "CurtainScreen": (lambda store, rng: duel(store, rng, "friend"),),
    "BattleScreen": (any_game,),
    "SharedBattle": (lambda store, rng: placed(duel(store, rng, "friend")),),
    "HelpScreen": (any_game, ("Help", "?")),
    "Dialog": (any_game, ("Help", "x")),
    "MoreList": (lambda store, _: small(store), ("More", "plus")),
    "ResultScreen": (lambda store, _: finish(start(store, "hunt"), misses=1),),
    "ResultScreen with a graph": (lambda store, _: played(store, "easy", "medium", 3),),
    "ReviewScreen": (lambda *_: last_review,),
    "ReviewScreen with a graph": (
        lambda store, _: played(store, "easy", "medium", 3),
        ("Turning point", "r"),
    ),
    "ShotsScreen": (lambda *_: last_review, ("Efficiency", "e")),
    "RoundScreen": (lambda *_: last_review, ("Efficiency", "e"), ("Fired", "r")),
    "PracticeScreen": (lambda *_: opener(PracticeScreen, 1),),
    "DossierScreen": (lambda *_: opener(DossierScreen, "classic", Rules(duel=True)),),
    "RecordScreen": (ranked_record,),
    "HistoryScreen": (lambda *_: opener_of("History"),),
    "FiguresScreen": (lambda *_: FiguresScreen,),
    "TodayScreen": (lambda *_: opener_of("Today"),),
    "AdviserScreen": (lambda *_: opener(AdviserScreen, adviser()),),
    "AdviceSettingsScreen": (lambda *_: opener(AdviceSettingsScreen, adviser(), lambda _: None),),
    "OwnFleetScreen": (lambda *_: opener(OwnFleetScreen, adviser()),),
    "NetworkScreen": (lambda *_: opener_of("Network"),),
    "LobbyScreen": (lambda store, _: network_game(store, guest_has_left=False),),
    "PlacementScreen adrift": (lambda store, _: network_game(store, guest_has_left=True),),
    "PuzzleSettingsScreen": (lambda *_: opener_of("Puzzle"),),
    "MakingDialog": (lambda *_: opener(MakingDialog, no_puzzle),),
    "PuzzleScreen": (lambda store, _: small(store),),
    "PuzzleHelp": (lambda store, _: small(store), ("Help", "?")),
    "PauseScreen": (lambda store, _: small(store), ("Help", "p")),
    "TechniquesScreen": (lambda _, rng: opener(TechniquesScreen, rng.choice(TECHNIQUES)),),
    "EditorScreen": (lambda *_: EditorScreen,),
    "VoyageScreen": (lambda *_: opener_of("Voyage"),),
    "LessonScreen": (lambda store, rng: sail(store, rng.choice(STAGES[:5])),),
    "StageDuel": (lambda store, _: placed(sail(store, STAGES[5])),),
    "StagePuzzle": (lambda store, _: sail(store, STAGES[8]),),
    "StageResult": (lambda store, rng: finish(sail(store, rng.choice([STAGES[1], STAGES[5]]))),),
    "EndingScreen": (lambda *_: opener(EndingScreen, lambda: None),),
}


def test_the_monkey_starts_on_every_screen():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)

    def kinds_of(base):
        return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]

    ours = {
        kind.__name__
        for kind in kinds_of(View)
        if kind.__module__.startswith(f"{screens.__name__}.")
    }
    assert ours - BASES == {opening.split()[0] for opening in OPENINGS}


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", len(OPENINGS)))))
async def test_a_monkey_crashes_nothing_and_spoils_no_saved_game(playing, store, seed):
    rng, opening = Random(seed), list(OPENINGS)[seed % len(OPENINGS)]
    make_first, *keys = OPENINGS[opening]
    finish(start(store, "hunt"), misses=1)
    async with playing(make_first(store, rng), animated=rng.random() < 0.5) as player:
        player.app.exit = lambda *_, **__: None  # or a click on Quit would end the run early
        for words, key in keys:
            await player.see(words)
            await player.press(key)
        await player.until(lambda: type(player.screen).__name__ == opening.split()[0])
        if opening != "MoreList":  # on every other screen, Down leads to the actions
            await player.press_until("down", lambda: player.screen.bar.has_focus)
        for _ in range(STEPS):
            await act(player, rng)
        assert player.app.is_running
    for game in Games(store).history():
        assert Games(store).load(game.id)[0].game.tries[0] == game.shots
