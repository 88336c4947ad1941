"""Where the stylesheet puts a battle's parts, in terminals of many sizes."""

from itertools import combinations

import pytest

from battleship_tui.tui.screens.battle import screen
from tests.games import cell, cells, ship_cells, start, water_cells
from tests.tui.player import MousePlayer

CLASSIC = "a1-a5 c1-c4 e1-e3 g1-g3 i1-i2"
TERMINALS = [(60, 20), (76, 23), (80, 24), (80, 50), (116, 24), (120, 33), (200, 21), (160, 50)]


def duel(store, mode="classic", **options):
    session = start(store, mode, **options)
    while session.snapshot().to_place is not None:
        session.place(session.suggest_fleet())
    return session


@pytest.mark.parametrize("mode", ["quick", "hunt", "fleet"])
async def test_a_small_game_fills_the_height_of_the_usual_terminal(playing, store, mode):
    async with playing(start(store, mode)) as player:
        await player.see("Aim with the arrows")
        assert player.screen.board.size.height >= player.screen.query_one("#body").size.height - 1


async def test_the_classic_oceans_fill_their_room_in_pixels_side_by_side(playing, store):
    widths = {(60, 20): (3, 2), (80, 24): (4, 2), (120, 30): (4, 4), (160, 50): (8, 4)}
    async with playing(duel(store)) as player:
        enemy, own = player.screen.boards
        for terminal, expected in widths.items():
            await player.pilot.resize_terminal(*terminal)
            await player.settle()
            assert (enemy.view.cell.width, own.view.cell.width) == expected
            assert enemy.view.is_whole and own.view.is_whole and own.view.cell.pixels
            assert enemy.region.y == own.region.y


@pytest.mark.parametrize(("size", "ascii_only"), [(6, False), (10, True), (15, False), (26, False)])
async def test_nothing_of_a_duel_overlaps_or_leaves_the_screen(playing, store, size, ascii_only):
    session = duel(store, "custom", duel=True, size=size, lengths=(3, 2))
    async with playing(session, ascii_only=ascii_only) as player:
        page = player.screen
        for terminal in TERMINALS:
            await player.pilot.resize_terminal(*terminal)
            await player.settle()
            parts = [
                part.region for part in (*page.boards, *page.headings, page.corner, page.panel)
            ]
            assert all(page.query_one("#body").region.contains_region(p) for p in parts), terminal
            assert not any(a.overlaps(b) for a, b in combinations(parts, 2)), terminal
            assert all(board.size == board.view.extent for board in page.boards), terminal
            assert page.corner.size.width >= 5 and page.panel.size.height >= 2, terminal
            assert "Your shot." in player.text, terminal


async def test_a_board_is_centred_in_a_tall_terminal(playing, store):
    async with playing(duel(store), size=(160, 50)) as player:
        await player.settle()
        body, board = player.screen.query_one("#body").region, player.screen.board.parent.region
        assert board.y - body.y == body.bottom - board.bottom > 0


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_a_run_of_enemy_shots_leaves_the_players_own_in_the_log(playing, store, size):
    session = duel(store, "russian", opponent="hard")
    mine = water_cells(session)[0]
    session.fire([mine])
    for target in [*ship_cells(session, 1)[:9], None]:
        last = target or water_cells(session, 1)[0]
        session.bot_fire([last])
    async with playing(session, size=size) as player:
        await player.see(f"You  {mine!s:3} miss")
        await player.see(f"Hard {last!s:3} miss")


async def test_the_ocean_in_play_is_the_large_one_after_a_pause(playing, store, monkeypatch):
    monkeypatch.setattr(screen, "PAUSE", 1000)
    session = start(store, "classic", CLASSIC, CLASSIC, opponent="friend")
    async with playing(session, by=MousePlayer) as player:
        large, small = player.screen.boards
        await player.choose_cell(cell("a1"))
        assert player.marks(large) == {"a1": "hit"}
        await player.choose_cell(cell("j9"))  # in the pause, so it is no shot
        assert [turn.cells for turn in session.game.turns] == [cells("a1")]
        assert (player.marks(large), player.marks(small)) == ({}, {"a1": "hit"})
        assert large.cursor == cell("e5")
        await player.press("enter", "enter")  # a key ends the pause, and counts
        assert [turn.cells for turn in session.game.turns][1:] == [cells("e5"), cells("j9")]


async def test_two_oceans_of_one_size_keep_their_places(playing, store):
    session = start(store, "classic", CLASSIC, CLASSIC, opponent="friend")
    async with playing(session, by=MousePlayer, size=(120, 30)) as player:
        await player.settle()
        for at in cells("a1 j9"):
            await player.choose_cell(at)
        assert list(map(player.marks, player.screen.boards)) == [{"a1": "hit"}, {"j9": "miss"}]
