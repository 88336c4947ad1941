"""Keys and clicks whose effect a snapshot cannot show."""

from textual import events

from battleship_tui.coach.adviser import Adviser
from battleship_tui.engine import Rules, Shot
from battleship_tui.saves.games import Games
from battleship_tui.tui.screens.adviser import AdviserScreen
from battleship_tui.tui.screens.battle.summary import is_victory
from battleship_tui.tui.screens.history import HistoryScreen
from tests.games import cell, cells, start
from tests.tui.player import opener


def save_games(store, *modes):
    for mode in modes:
        start(store, mode).fire([cell("a1")])


async def test_the_history_deletes_the_selected_game(playing, store):
    save_games(store, "hunt", "fleet", "solitaire")
    async with playing(HistoryScreen) as player:
        await player.press("down", "d", "right", "enter")
        await player.see("2 saved")
    assert [game.mode for game in Games(store).history()] == ["solitaire", "hunt"]


async def test_the_history_opens_the_selected_game(playing, store):
    save_games(store, "hunt", "fleet", "solitaire")
    async with playing(HistoryScreen) as player:
        await player.press("down", "enter")
        assert player.session.record.mode == "fleet"


async def test_a_long_list_scrolls_with_the_wheel(playing, store):
    save_games(store, "fleet", *["hunt"] * 24)
    async with playing(HistoryScreen) as player:
        spot = await player.find("Hunt")
        assert "fleet" not in player.text
        await player.send(*(player.mouse(events.MouseScrollDown, spot, 0) for _ in range(8)))
        await player.see("Fleet")


async def test_backspace_takes_back_the_last_letter_of_a_cell(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.press("/", "a", "5", "backspace", "2", "enter")
        assert player.marks() == {"a2": "hit"}


async def test_shots_left_that_are_too_many_to_draw_are_counted(playing, store):
    session = start(store, "custom", "a1-a2", size=6, lengths=(2,), max_shots=30)
    session.fire(cells("f6"))
    async with playing(session) as player:
        await player.see("Shots left  29")


async def test_revealed_ships_can_be_hidden_again(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.press("v")
        assert player.hulls()
        await player.press("v")
        assert not player.hulls()


async def test_a_click_on_the_last_label_scrolls_a_large_board_that_way(playing, store):
    async with playing(start(store, "fleet", size=26)) as player:
        await player.type_cell("a1")
        await player.click("▼")
        assert not player.screen.board.view.shows(cell("a1"))


async def test_shuffle_lays_another_fleet(playing, store):
    async with playing(start(store, "classic")) as player:
        first = player.hulls()
        await player.press("s")
        assert player.hulls() != first


async def test_a_new_board_in_the_adviser_has_no_answers(playing):
    adviser = Adviser(Rules(size=5, lengths=(3, 2)), hider="random")
    for answer in ("a1 miss", "c3 hit"):
        adviser = adviser.after(Shot.parse(answer, 5))
    async with playing(opener(AdviserScreen, adviser)) as player:
        await player.press("n", "right", "enter")
        await player.see("0 shots")


def test_between_two_friends_the_second_players_win_is_a_victory_too(store):
    session = start(store, "classic", opponent="friend")
    for _ in range(2):
        session.place(session.suggest_fleet())
    session.resign()
    assert session.game.outcome.winner == 1
    assert is_victory(session.snapshot())
