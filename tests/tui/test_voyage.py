"""The voyage's map, its stages' endings, and its place on the menu."""

import re
from datetime import date

import pytest

from battleship_tui.engine.bitboard import ships_mask
from battleship_tui.play import launch
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.puzzle.attempt import Move
from battleship_tui.saves.history import history
from battleship_tui.tui.screens import destinations
from battleship_tui.tui.screens.voyage.screen import VoyageScreen
from battleship_tui.voyage import sailing
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from battleship_tui.voyage.stars import keep_stars
from tests.games import finish, ship_cells, start, water_cells

NAMED = {stage.name: stage for stage in STAGES}
HALF_WAY = dict(zip(STAGES, (3, 2, 3, 1, 2, 1), strict=False))


@pytest.fixture(autouse=True)
def same_boards(monkeypatch):
    monkeypatch.setattr(sailing, "next_seed", iter(range(1, 100)).__next__)


@pytest.mark.parametrize(
    ("theme", "options"),
    [
        ("ocean", {}),
        ("daylight", {"size": (160, 50)}),
        ("sonar", {"size": (60, 20)}),
        ("terminal", {"size": (60, 20), "ascii_only": True}),
    ],
    ids=["usual", "large", "small", "ascii"],
)
async def test_chart(playing, store, check_screen, theme, options):
    keep_stars(store, HALF_WAY)
    store.remember("theme", theme)
    async with playing(VoyageScreen, **options) as player:
        await check_screen(player)


async def test_lesson(playing, store, check_screen):
    async with playing(sail(store, NAMED["The line"])) as player:
        await check_screen(player, "start")
        session = player.session
        for cell in [*ship_cells(session)[:2], water_cells(session)[-1]]:
            await player.type_cell(str(cell))
        await check_screen(player, "slip")
        assert "better" in player.marks().values() and not session.game.assisted
        await player.win()
        await check_screen(player, "result")


async def test_smallest_lesson(playing, store, check_screen):
    session = sail(store, NAMED["Chequers"])
    for cell in water_cells(session)[:2]:
        session.fire([cell])
    async with playing(session, size=(60, 20), ascii_only=True) as player:
        await check_screen(player)
        await player.press("?")
        await check_screen(player, "help")


async def test_chequers_darkens_the_other_colour_except_while_a_hit_is_followed(playing, store):
    def shaded():
        return {sum(at) % 2 for at, look in player.screen.board.looks.items() if look.shaded}

    async with playing(sail(store, NAMED["Chequers"])) as player:
        assert not shaded()
        first = water_cells(player.session)[0]
        await player.type_cell(str(first))
        assert shaded() == {1 - sum(first) % 2}
        await player.type_cell(str(ship_cells(player.session)[0]))
        assert not shaded()


async def test_a_new_rule_is_told_before_the_first_shot(playing, store, check_screen):
    async with playing(sail(store, NAMED["Hard"])) as player:
        await check_screen(player)


async def test_a_duel_shows_its_efficiency_so_far_and_no_score(playing, store):
    async with playing(sail(store, NAMED["Easy"])) as player:
        await player.press("enter")
        await player.type_cell("c3")
        await player.see("Efficiency 100% (★ at 85, 93)")
        await player.win()
        assert "You 1" not in player.text and "Voyage 6: Easy" in player.text


async def test_restart_deals_a_new_board_and_leaves_no_game_in_the_history(playing, store, by):
    session = sail(store, NAMED["After a hit"])
    session.fire(water_cells(session)[:1])
    async with playing(session, by=by) as player:
        await player.choose_button("Restart")
        await player.see("Shot 1 ")
    assert history(store) == []


@pytest.mark.parametrize(
    ("stars", "options"),
    [(2, {}), (3, {"size": (120, 36)}), (2, {"size": (60, 20), "ascii_only": True})],
    ids=["usual", "every star", "ascii"],
)
async def test_ending(playing, store, check_screen, stars, options):
    keep_stars(store, dict.fromkeys(STAGES, 3) | {NAMED["Chequers"]: stars, NAMED["Hard"]: stars})
    async with playing(finish(sail(store, NAMED["Nemesis"])), **options) as player:
        await player.settle()
        await player.press("enter")
        await check_screen(player)
        await player.choose_button("Map")
        await player.choose_button("Ending")
        await player.see("your ship is home")
        await player.choose_button("Menu")
        await player.see("with all 36 stars" if stars == 3 else "34 of 36 stars")
        assert player.screen.query_one("Banner").is_starry == (stars == 3)


async def test_an_aided_win_against_nemesis_does_not_sail_home(playing, store):
    session = sail(store, NAMED["Nemesis"])
    session.place(session.suggest_fleet())
    session.hint()
    async with playing(finish(session)) as player:
        await player.see("0 stars of 3")
        assert "[p Again]" in player.text and "Sail home" not in player.text


@pytest.mark.parametrize("size", [(80, 24), (60, 20)], ids=["usual", "small"])
async def test_duel(playing, store, check_screen, size):
    async with playing(finish(sailing.sail(store, NAMED["Easy"]), misses=4), size=size) as player:
        await check_screen(player)


async def test_menu(playing, store, check_screen):
    keep_stars(store, HALF_WAY)
    for day in (date(2026, 12, 31), date(2027, 1, 1)):
        finish(launch.daily(store, day))
    start(store, "classic").place(start(store, "classic").suggest_fleet())
    async with playing(size=(60, 20), ascii_only=True) as player:
        await check_screen(player)


async def test_the_keys_lead_from_the_menu_through_a_stage_to_the_next(playing, store):
    async with playing() as player:
        await player.press("enter")
        await player.see("Voyage 1: No repeats")
        await player.press("enter")
        await player.win()
        await player.see("3 stars of 3")
        assert "[n Next]" in player.text
        await player.choose_button("Next")
        await player.see("[After a hit ☆☆☆]")
        await player.press("down", "right", "escape")
        await player.see("Stage 2, After a hit · 3 of 36 stars")


async def test_a_click_selects_a_stage_and_another_sails(playing):
    async with playing(VoyageScreen) as player:
        await player.click("Nemesis")
        await player.see("[Nemesis ☆☆☆]")
        assert player.session is None
        await player.click("[Nemesis")
        assert player.session.record.opponent == "nemesis"


async def test_again_deals_a_new_board_of_the_same_stage(playing, store, by):
    session = sailing.sail(store, NAMED["After a hit"])
    session.resign()
    async with playing(session, by=by) as player:
        await player.see("0 stars of 3")
        await player.choose_button("Again")
        await player.see("Shot 1 ")
        assert player.session.record.seed != session.record.seed


async def test_an_aid_asks_first_even_in_a_resumed_stage(playing, store):
    session = sailing.sail(store, NAMED["After a hit"])
    session.fire(water_cells(session)[:1])
    async with playing(destinations.resume) as player:
        await player.press("h")
        await player.see("This try will then earn no stars.")
        assert not player.session.game.assisted


@pytest.mark.parametrize("key", ["h", "c"], ids=["hint", "check"])
async def test_an_aid_in_the_puzzle_asks_first(playing, store, key):
    async with playing(sail(store, NAMED["Puzzle"])) as player:
        await player.see("★ Solve it  ★ Within 6:00  ★ 3:00")
        await player.press(key)
        await player.see("This try will then earn no stars.")
        assert not player.session.attempt.assisted
        await player.choose_button("Use it")
        await player.see("Voyage 9: Puzzle · aided")


async def test_puzzle(playing, store, check_screen, wait):
    session = sail(store, NAMED["Puzzle"])
    wait(200)
    session.play(Move(ship=ships_mask(session.attempt.solution.ships)))
    async with playing(session) as player:
        await check_screen(player)
        await player.press("enter")
        await player.see("[Hard ☆☆☆]")


async def test_the_menu_counts_a_try_that_was_killed_as_it_ended(playing, store):
    finish(sail(store, NAMED["No repeats"]))
    async with playing() as player:
        await player.see("3 of 36 stars")


async def test_the_menu_says_when_todays_puzzle_is_done(playing, store):
    session = PuzzleSession.daily(store, date.today())
    attempt = session.attempt
    session.play(Move(ship=ships_mask(attempt.solution.ships) & ~attempt.puzzle.start.cells))
    async with playing() as player:
        await player.see("Board to do · puzzle done")


async def test_in_the_smallest_terminal_the_map_keeps_the_stages_names_apart(playing):
    async with playing(VoyageScreen, size=(60, 20)) as player:
        await player.press("down")
        await player.see("[Open water")
        labels = next(line for line in player.text.splitlines() if "After a hit" in line)
        assert len(re.findall("☆☆☆[^A-Z]", labels)) == 4


async def test_sailing_to_a_stage_takes_up_the_try_that_was_left(playing, store):
    left, other = sail(store, STAGES[1]), sail(store, STAGES[2])
    for session in (left, other):
        session.fire(water_cells(session)[:1])
    async with playing(left) as player:
        await player.press("g", "enter")
        await player.see("Shot 2")
        assert player.session.record == left.record and len(history(store)) == 2


async def test_an_aided_duel_stops_counting_towards_its_stars(playing, store):
    session = sail(store, STAGES[5])
    session.place(session.suggest_fleet())
    session.fire(water_cells(session, 1)[:1])
    async with playing(session) as player:
        await player.see("★ at")
        await player.see("Your shot.")
        await player.press("h", "right", "enter")
        await player.see("aided")
        assert "★ at" not in player.text
