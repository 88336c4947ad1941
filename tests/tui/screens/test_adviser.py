"""The adviser, beside a game on paper."""

from dataclasses import replace
from functools import reduce

from battleship_tui.coach.adviser import Adviser
from battleship_tui.coach.adviser_saving import load_adviser
from battleship_tui.engine import Fleet, Rules
from battleship_tui.engine.shot import write_shot
from battleship_tui.notation.shots import read_shots
from battleship_tui.tui.screens import own_fleet as screen
from battleship_tui.tui.screens.adviser import AdviserScreen
from tests.games import cell
from tests.tui.player import opener

SMALL = Adviser(Rules(size=5, lengths=(3, 2)), hider="random")
BOXED = Adviser(Rules(size=7), hider="random", asks_names=True)


def told(line, adviser=SMALL):
    return opener(AdviserScreen, reduce(Adviser.after, read_shots(line, adviser.rules), adviser))


def answers(player):
    adviser = player.screen.adviser
    return ", ".join(write_shot(shot, adviser.rules) for shot in adviser.answers)


async def answer(player, at, word):
    await player.click_at(await player.spot(cell(at)))
    await player.click_button(word)


async def test_a_click_on_the_board_records_nothing(playing):
    async with playing(told("c3 hit")) as player:
        await player.see("Best")
        for at in ("a1", "c3"):
            await player.click_at(await player.spot(cell(at)))
        await player.see("Change c3 hit?")
        assert answers(player) == "c3 hit"


async def test_a_double_click_on_an_answer_records_one(playing):
    async with playing(opener(AdviserScreen, SMALL)) as player:
        await player.see("Best")
        await player.click("Miss", beside="Help", times=2, gap=0.15)
        assert answers(player) == "c3 miss"


async def test_the_left_button_corrects_a_slip_and_leads_to_the_review(playing, check_screen):
    async with playing(told("a1 miss, e5 miss, c1-c3 sunk")) as player:
        await answer(player, "a2", "Sunk")
        await check_screen(player, "conflict")
        await answer(player, "a1", "Hit")
        await check_screen(player, "cleared")
        await player.click_button("Review")
        await player.see("aided")


async def test_keys_answer_clear_undo_and_redo_and_the_position_is_kept(playing, store):
    async with playing(opener(AdviserScreen, SMALL)) as player:
        await player.see("Best")
        await player.press("m")
        await player.aim(cell("a1"))
        await player.press("enter", "right", "enter")
        await player.aim(cell("c3"))
        await player.press("c", "u")
        assert answers(player) == "c3 miss, a1 hit"
        await player.press("y")
        assert answers(player) == "a1 hit"
        assert load_adviser(store).answers == player.screen.adviser.answers
        assert store.take_notice() is None


async def test_a_setting_asks_which_ship_was_hit(playing, check_screen):
    async with playing(told("a1-a5 sunk, g1-g4 sunk", BOXED)) as player:
        await answer(player, "d4", "Hit")
        await check_screen(player, "ship")
        await player.click("Submarine")
        await check_screen(player, "named")
        assert answers(player).endswith("d4 hit submarine")


async def test_a_wrong_name_is_offered_as_the_cause_of_a_conflict(playing):
    async with playing(told("d4 hit carrier", BOXED)) as player:
        await answer(player, "d5", "Sunk")
        await player.see("Check your answer at d4.")


async def test_a_refused_name_blames_its_own_cell_and_leaves_the_cursor_there(playing):
    async with playing(told("a3 hit carrier", BOXED)) as player:
        await answer(player, "e5", "Hit")
        await player.see("Not said")
        await player.click("Carrier")
        await player.see("That answer at e5")
        await player.see("Change e5 hit?")


async def test_a_sinking_that_could_be_several_ships_asks_which(playing, check_screen):
    async with playing(told("a4 miss, d2 miss, b2 hit, c3 hit")) as player:
        await answer(player, "c2", "Sunk")
        await check_screen(player)
        await player.press("down", "enter")
        await player.see("Noted: c2 sunk b2-c2")


async def test_the_settings_can_hide_the_advice(playing, check_screen):
    async with playing(told("b2 hit", replace(SMALL, letters="columns"))) as player:
        await player.press("r", *["down"] * 9, "right")
        await check_screen(player, "settings")
        await player.press("enter")
        await player.see("The advice is hidden.")
        await check_screen(player, "hidden")


async def test_the_smallest_screen_has_the_answers_and_the_fleet(playing, check_screen):
    position = told("a1-a5 sunk, j1-j4 sunk, e5 hit cruiser", Adviser(Rules()))
    async with playing(position, size=(60, 20), ascii_only=True) as player:
        await check_screen(player)


async def test_a_fleet_to_copy_takes_no_answers(playing, check_screen, monkeypatch):
    fleets = iter(Fleet.parse(text, SMALL.rules) for text in ("a1-a3 d5-e5", "c1-e1 b4-b5"))
    monkeypatch.setattr(screen, "own_fleet", lambda _: next(fleets))
    async with playing(told("c3 miss")) as player:
        await player.see("Best")
        await player.press("f")
        await check_screen(player)
        await player.press("f", "h")
        await player.click_at(await player.spot(cell("a1")), button=3)
        assert player.hulls() == {"c1", "d1", "e1", "b4", "b5"}
        await player.press("escape")
        assert (player.hulls(), answers(player)) == (set(), "c3 miss")
