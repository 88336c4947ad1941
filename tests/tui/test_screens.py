"""The menu, the settings, the history, the statistics and the review."""

import pytest
from textual.geometry import Offset

from battleship_tui.play.challenge import Challenge
from battleship_tui.tui.looks import Hull, Look
from battleship_tui.tui.sprites import SCALES, draw
from tests.games import cell, finish, start


async def test_enter_enter_starts_a_game_even_with_one_to_continue(playing, store):
    start(store, "solitaire").fire([cell("a1")])
    async with playing() as player:
        assert all(name in player.text for name in ("Continue", "Quick", "Hunt", "Fleet"))
        await player.press("enter", "enter")
        assert player.session.snapshot().mode.name == "quick"


async def test_continue_takes_up_the_unfinished_game(playing, store):
    session = start(store, "solitaire")
    session.fire([cell("a1")])
    async with playing() as player:
        await player.click("Continue")
        await player.see("Shot 2")
        assert player.session.record == session.record


async def test_a_double_click_on_continue_does_not_fire(playing, store):
    start(store, "solitaire").fire([cell("a1")])
    async with playing() as player:
        spot = player.screen.query_one("Picker").region.offset + Offset(10, 0)
        await player.pilot.click(offset=spot)
        await player.see("Shot 2")
        assert await player.pilot.click("Board", offset=spot - player.screen.board.region.offset)
        assert player.session.game.tries == (1,)


async def test_the_settings_reach_the_engine_and_are_remembered(playing):
    async with playing() as player:
        await player.choose_line("Hunt")
        await player.press("right", "right")
        await player.click("◄", after="Ship length")
        await player.see("Taking the best odds wins")
        await player.press("enter")
        assert (player.session.rules.size, player.session.rules.lengths) == (7, (2,))
    async with playing() as player:
        await player.press("down", "enter", "enter")
        assert player.session.rules.size == 7


async def test_impossible_settings_say_why_they_cannot_start(playing):
    async with playing() as player:
        await player.choose_line("Hunt")
        await player.press("down", "right", "up", "left", "left", "enter")
        await player.see("The ship is longer than the")
        assert player.session is None


async def test_a_list_of_lengths_is_typed(playing):
    async with playing() as player:
        await player.choose_line("Custom")
        await player.choose_line("Length list")
        await player.press(*"4,2,2", "enter")
        await player.see("3 ships, 8 cells.")


async def test_the_theme_is_remembered(playing):
    async with playing() as player:
        first = player.app.theme
        await player.press("t")
        chosen = player.app.theme
    async with playing() as player:
        assert player.app.theme == chosen != first


async def test_the_help_lists_the_keys_of_the_screen_and_the_marks(playing, store):
    async with playing(start(store, "solitaire"), size=(60, 20)) as player:
        await player.press("?")
        assert all(text in player.text for text in ("Type a cell", "click", "beside a wreck"))


@pytest.mark.parametrize("scale", SCALES)
def test_every_mark_has_its_own_glyphs_as_well_as_its_own_colour(scale):
    looks = [Look(mark) for mark in ("water", "miss", "hit", "wreck", "aim")]
    looks += [Look(cursor=True), Look("ship", Hull(1, 3, across=True))]
    shapes = {tuple(dot.glyph for line in draw(look, scale) for dot in line) for look in looks}
    assert len(shapes) == len(looks)


async def test_a_challenge_code_is_checked_and_then_played(playing, store):
    board = Challenge.of(start(store, "hunt").record)
    async with playing() as player:
        await player.click_button("Code")
        await player.press(*board.code[:-1], "enter")
        await player.see("not a challenge code")
        await player.press(board.code[-1], "enter")
        await player.see("Shot 1 of 6")
        assert player.session.record.fleets == (board.fleet,)


async def test_the_daily_board_shows_its_par(playing):
    async with playing() as player:
        await player.click("Daily")
        await player.see("Daily streak: 0 days.")
        assert "Par " in player.text


async def test_a_game_in_the_history_opens_in_the_review(playing, by, store):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing(by=by) as player:
        await player.choose_button("History")
        await player.choose_button("Open")
        await player.see("Fired a1 6.7%: miss")
        assert "blunder" in player.text
        assert "Skill: " in player.text
        await player.choose_button("Next")
        await player.see("Shot 2 of 4")
        await player.choose_button("Worst")
        await player.see("Shot 3 of 4")


async def test_a_game_that_was_all_luck_gets_no_grade(playing, store):
    async with playing(finish(start(store, "fleet"), misses=3)) as player:
        await player.press("r")
        await player.see("This game was all luck")
        assert "best" not in player.text


async def test_deleting_a_game_asks_first(playing, store):
    for mode in ("hunt", "quick"):
        finish(start(store, mode))
    async with playing() as player:
        await player.press("h", "d", "enter")
        assert len(store.history()) == 2
        await player.press("d", "right", "enter")
        await player.see("1 saved")
    assert [game.mode for game in store.history()] == ["hunt"]


async def test_a_long_name_in_the_history_gives_way_to_the_other_columns(playing, store):
    start(store, "custom", size=26, ships=100, ship_length=1, touch=False).fire([cell("a1")])
    async with playing() as player:
        await player.press("h")
        assert all(text in player.text for text in ("custom (26x26", "…", "unfinished", "Skill"))


async def test_the_statistics_plot_the_skill_of_finished_games(playing, store):
    for misses in (0, 1):
        finish(start(store, "hunt"), misses)
    async with playing() as player:
        await player.press("s")
        await player.see("Skill over 2 games")
        assert "3.5" in player.text


async def test_a_damaged_database_is_left_alone_and_the_game_plays_on(playing, store):
    store.path.parent.mkdir(parents=True)
    store.path.write_bytes(b"not a database" * 100)
    async with playing() as player:
        await player.press("h")
        await player.see("is damaged")
        await player.press("escape", "enter", "enter")
        await player.win()
    assert store.path.read_bytes() == b"not a database" * 100
