import pytest

from battleship_tui.tui.screens import destinations
from battleship_tui.tui.screens.keys import listed_keys
from battleship_tui.tui.screens.practice import PracticeScreen
from battleship_tui.tui.screens.voyage.screen import VoyageScreen
from tests.games import start
from tests.tui.player import opener


@pytest.mark.parametrize(
    "destination",
    [destinations.adviser, opener(PracticeScreen, 1), VoyageScreen],
    ids=["adviser", "practice", "voyage"],
)
async def test_the_smallest_help_cuts_nothing_off(playing, destination):
    async with playing(destination, size=(60, 20)) as player:
        brief, bindings = player.screen.in_brief, listed_keys(player.screen)
        await player.press("?")
        for line in (*brief, *(b.tooltip for b in bindings), "A cell, a line or a button"):
            await player.see(line)


async def test_help_gives_each_marks_glyph_beside_its_picture(playing, store):
    session = start(store, "russian")
    session.place(session.suggest_fleet())
    async with playing(session) as player:
        await player.press("?")
        for line in ("○  miss", "#  sunk", "~  known to be water", "X  hit"):
            await player.see(line)


async def test_the_themes_name_covers_only_the_title(playing, store):
    session = start(store, "classic")
    session.place(session.suggest_fleet())
    async with playing(session) as player:
        await player.see("Your shot.")
        before = player.text.splitlines()
        for theme in ("daylight", "sonar", "colour-safe"):
            await player.press("t")
            await player.see(f"Theme: {theme}")
            await player.settle()
            assert player.text.splitlines()[1:] == before[1:]
