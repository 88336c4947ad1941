"""The menu, the help, the history and the statistics."""

import pytest

from battleship_tui.play.challenge import Challenge
from battleship_tui.saves.games import Games
from battleship_tui.voyage.stars import HOME
from tests.games import cell, finish, start


@pytest.mark.parametrize(
    ("unfinished", "home", "line"),
    [
        (False, False, "Voyage"),
        (True, False, "Continue"),
        (False, True, "Solo"),
        (True, True, "Continue"),
    ],
)
async def test_the_cursor_starts_on_what_comes_next(playing, store, unfinished, home, line):
    store.remember(HOME, home)
    if unfinished:
        start(store, "solitaire").fire([cell("a1")])
    async with playing() as player:
        await player.see(f"► {line}")
        assert ("Solitaire, at shot 2" in player.text) == unfinished


async def test_back_retraces_the_way_from_a_game_to_the_menu(playing, by):
    async with playing(by=by) as player:
        await player.go_to("Hunt")
        await player.choose_button("Back")
        await player.see("► Hunt")
        await player.choose_line("Hunt")
        await player.choose_button("Start")
        await player.win()
        await player.press("escape")
        await player.see("Your best: 3 shots")
        assert player.session is None
        await player.choose_button("Back")
        await player.see("► Solo")


async def test_review_opens_the_game_that_was_finished_last(playing, store):
    for mode in ("solitaire", "hunt"):
        finish(start(store, mode))
    async with playing() as player:
        await player.go_to("Review")
        await player.see("Review · Hunt")


async def test_continue_takes_up_the_unfinished_game(playing, store):
    session = start(store, "solitaire")
    session.fire([cell("a1")])
    async with playing() as player:
        await player.click("Continue")
        await player.see("Shot 2")
        assert player.session.record == session.record


async def test_a_theme_setting_that_is_no_theme_is_passed_over(playing, store):
    store.remember("theme", [])
    async with playing() as player:
        assert player.app.theme == "ocean"


async def test_a_theme_recolours_the_screen_and_is_remembered(playing):
    async with playing() as player:
        first, spot = player.app.theme, await player.find("Quick, Hunt, Fleet")
        ink = player.screen.get_style_at(*spot).color
        await player.press("t")
        await player.until(lambda: player.screen.get_style_at(*spot).color != ink)
        chosen = player.app.theme
    async with playing() as player:
        assert player.app.theme == chosen != first


async def test_the_help_has_this_games_rules_and_keys_and_only_its_marks(playing, store):
    async with playing(start(store, "fleet"), size=(60, 20)) as player:
        await player.press("?")
        await player.see("Sink all 7 hidden ships")
        await player.see("odds, in per cent")
        assert all(text in player.text for text in ("Type a cell", "click", "odds, in per cent"))
        assert not any(text in player.text for text in ("salvo", "afloat", "enemy"))


async def test_a_challenge_code_is_checked_and_then_played(playing, store):
    board = Challenge.of(start(store, "hunt").record)
    async with playing() as player:
        await player.go_to("Board code")
        await player.press(*board.code[:-1], "enter")
        await player.see("not a board code")
        await player.press(board.code[-1], "enter")
        await player.see("Shot 1 of 6")
        assert player.session.record.fleets == (board.fleet,)


async def test_a_narrow_history_drops_columns_rather_than_cut_the_results(playing, store):
    start(store, "solitaire").fire([cell("a1")])
    async with playing(size=(60, 20)) as player:
        await player.press("h")
        await player.see("Solitaire -        unfinished")
        assert "Shots" not in player.text and "…" not in player.text


async def test_deleting_a_game_asks_first(playing, store):
    for mode in ("hunt", "quick"):
        finish(start(store, mode))
    async with playing() as player:
        await player.press("h", "d", "enter")
        assert len(Games(store).history()) == 2
        await player.press("d", "right", "enter")
        await player.see("1 saved")
    assert [game.mode for game in Games(store).history()] == ["hunt"]


async def test_a_long_name_in_the_history_gives_way_to_the_other_columns(playing, store):
    start(store, "custom", size=26, ships=100, ship_length=1, touch=False).fire([cell("a1")])
    async with playing() as player:
        await player.press("h")
        await player.see("Custom (26x26")
        assert all(text in player.text for text in ("…", "unfinished", "Efficiency"))
        await player.see("no touching)")


async def test_a_damaged_database_is_left_alone_and_the_game_plays_on(playing, store):
    store.path.parent.mkdir(parents=True)
    store.path.write_bytes(b"not a database" * 100)
    async with playing() as player:
        await player.press("h")
        await player.see("is damaged")
        await player.press("escape")
        await player.go_to("Quick")
        await player.press("enter")
        await player.win()
    assert store.path.read_bytes() == b"not a database" * 100


async def test_a_modes_picture_is_of_the_board_that_was_last_chosen(playing, store):
    store.remember("settings fleet", {"size": 4, "ships": 8})
    async with playing() as player:
        await player.choose_line("Solo")
        await player.press("down", "down")
        await player.see("4x4 · eight one-cell ships")
        assert player.screen.query_one("Board").view.size == 4
