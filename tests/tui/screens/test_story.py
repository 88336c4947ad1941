"""The story of a duel, on its result."""

from dataclasses import replace
from threading import Event

import pytest

from battleship_tui.coach.story import story_of
from battleship_tui.saves.record import CHEATED, UNVERIFIED
from battleship_tui.tui.screens.battle import result
from tests.duels import played


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 44)])
async def test_the_graph_follows_the_result_without_moving_anything(
    playing, store, monkeypatch, size
):
    worked_out = Event()
    monkeypatch.setattr(result, "story_of", lambda record: worked_out.wait(30) and story_of(record))
    async with playing(played(store, "easy", "hard", 3), size=size) as player:
        await player.until(lambda: "Efficiency" in player.text)
        before = player.text
        worked_out.set()
        await player.see("A lucky win")
        assert "You won in 21 shots." in before and "chance" not in before
        assert all(was in (" ", now) for was, now in zip(before, player.text, strict=True))


async def test_a_click_on_the_graph_opens_the_review(playing, store):
    async with playing(played(store, "easy", "hard", 3)) as player:
        await player.see("Turning point")
        await player.click("Turning point")
        await player.see("Review ·")


@pytest.mark.parametrize("verdict", [CHEATED, UNVERIFIED])
async def test_a_game_whose_answers_may_be_false_loses_its_graph(playing, store, verdict):
    async with playing(played(store, "easy", "hard", 3)) as player:
        await player.see("A lucky win")
        now = player.screen.now
        player.screen.now = replace(now, record=replace(now.record, verdict=verdict))
        await player.until(lambda: "lucky" not in player.text)


async def test_the_story(playing, store, check_screen):
    views = {
        "lucky": (("easy", "hard", 3), {}),
        "small": (("hard", "hard", 4), {"size": (60, 20)}),
        "ascii": (("easy", "hard", 1), {"ascii_only": True}),
    }
    for name, (duel, options) in views.items():
        async with playing(played(store, *duel), **options) as player:
            await check_screen(player, name)
