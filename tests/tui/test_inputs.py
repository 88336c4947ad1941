"""Held keys, double clicks and the other ways in which people really press."""

import pytest
from textual import events

from battleship_tui.tui.screens.battle import screen
from battleship_tui.tui.screens.routes import Settings
from tests.games import cell, cells, start
from tests.tui.player import MousePlayer

CLASSIC = "a1-a5 c1-c4 e1-e3 g1-g3 i1-i2"


async def hold_enter(player):
    """A press, the keyboard's pause, and then its repeats."""
    await player.press("enter")
    player.clock += 0.45
    await player.press(*["enter"] * 12, gap=0.035)


async def test_a_held_enter_fires_once(playing, store):
    async with playing(start(store, "quick", "a1")) as player:
        await hold_enter(player)
        assert player.session.game.tries == (1,)


async def test_a_held_enter_changes_the_screen_once(playing):
    async with playing() as player:
        await hold_enter(player)
        await player.see("Quick · settings")


async def test_a_held_enter_does_not_dismiss_the_result(playing, store):
    async with playing(start(store, "quick", "b2")) as player:
        await hold_enter(player)
        await player.see("You won in 1 shot.")
        await player.press("enter")
        await player.see("Shot 1")


@pytest.mark.parametrize("gap", [0.15, 0.3, 0.6])
async def test_every_enter_at_a_persons_pace_counts_from_screen_to_screen(playing, gap):
    async with playing() as player:
        await player.press("right", "enter", "enter", "enter", "enter", gap=gap)
        assert player.session.game.tries[0] == 1


async def test_a_double_click_fires_once(playing, store):
    async with playing(start(store, "quick", "a1")) as player:
        await player.click_at(await player.spot(cell("c3")), times=2, gap=0.15)
        assert player.session.game.tries == (1,)


async def test_a_double_click_changes_the_screen_once(playing, store):
    start(store, "solitaire").fire([cell("a1")])
    async with playing() as player:
        await player.click("Continue your", times=2, gap=0.15)
        await player.see("Shot 2")
        assert player.session.game.tries == (1,)


@pytest.mark.parametrize(("mode", "size"), [("hunt", 5), ("fleet", 7), ("custom", 10)])
async def test_every_quick_click_on_an_arrow_counts(playing, mode, size):
    async with playing(Settings(mode)) as player:
        arrow = await player.find("►", beside="Board size")
        for _ in range(5):
            await player.click_at(arrow, gap=0.1)
            await player.pilot.pause()
        assert player.screen.choices.rules().size == size + 5


async def test_a_shot_chosen_in_the_computers_pause_hurries_it_and_then_fires(
    playing, store, monkeypatch
):
    monkeypatch.setattr(screen, "PAUSE", 1000)
    async with playing(start(store, "classic", CLASSIC, CLASSIC), by=MousePlayer) as player:
        for at in cells("b1 b2 b3 b4 b5 b6 b7 b8"):
            await player.choose_cell(at)
        await player.until(lambda: player.session.game.tries[0] == 8)
        assert player.session.game.charts[0].tried == set(cells("b1 b2 b3 b4 b5 b6 b7 b8"))


async def test_enter_on_the_cell_just_fired_at_only_skips_the_pause(playing, store, monkeypatch):
    monkeypatch.setattr(screen, "PAUSE", 1000)
    async with playing(start(store, "classic", CLASSIC, CLASSIC)) as player:
        await player.press("enter")
        await player.see("The computer is aiming")
        await player.press("enter")
        await player.see("Your shot.")
        assert player.session.game.tries == (1, 1)


@pytest.mark.parametrize("mode", ["quick", "hunt", "classic", "salvo"])
async def test_down_once_too_often_and_enter_spoils_nothing(playing, store, mode):
    session = start(store, mode, *[CLASSIC] * 2 if mode in ("classic", "salvo") else ())
    async with playing(session) as player:
        await player.press(*["down"] * 12, "right", "right", "up", "down", "enter")
        assert session.game.events == ()


@pytest.mark.parametrize("button", [2, 3])
async def test_only_the_left_button_fires(playing, store, button):
    async with playing(start(store, "hunt")) as player:
        await player.click_at(await player.spot(cell("a1")), button)
        assert player.session.game.turns == ()


async def test_a_cell_can_be_pasted(playing, store):
    async with playing(start(store, "solitaire")) as player:
        await player.press("/")
        await player.send(events.Paste("B7\n"))
        await player.press("enter")
        assert player.session.game.chart.tried == {cell("b7")}


async def test_a_salvo_of_twelve_can_be_typed_and_a_huge_paste_is_refused(playing, store):
    session = start(store, "salvo", ships=12, ship_length=1)
    session.place(session.suggest_fleet())
    salvo = " ".join(f"{row}10" for row in "abcdefghij") + " a1 b1"
    async with playing(session) as player:
        await player.send(events.Paste("a1 " * 1000))
        await player.see("too long")
        await player.type_cell(salvo)
        await player.press("enter")
        assert session.game.turns[0].cells == cells(salvo)


async def test_caps_lock_changes_no_key_and_space_is_enter(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.press(" ", "O")
        await player.until(lambda: player.screen.aids.odds)
        assert player.session.game.tries == (1,)
        await player.press("down", "down", "down", " ")
        await player.see("Sink the hidden ship within 6 shots.")


async def test_nothing_is_fired_while_the_terminal_is_too_small(playing, store):
    async with playing(start(store, "hunt"), size=(40, 12)) as player:
        await player.see("Needs 60x20")
        await player.press("enter")
        await player.pilot.resize_terminal(80, 24)
        await player.see("Shot 1 of 6")
