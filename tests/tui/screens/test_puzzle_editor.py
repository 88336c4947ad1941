import pytest
from textual import events
from textual.geometry import Offset

from battleship_tui.engine import Location
from battleship_tui.notation.puzzle import read_puzzle, write_puzzle
from battleship_tui.tui.screens.puzzle.editor import EditorScreen
from battleship_tui.tui.screens.puzzle.settings import PuzzleSettingsScreen
from tests.games import cell
from tests.puzzle.examples import AMBIGUOUS, SMALL, SMALL_LINK
from tests.tui.player import KeyboardPlayer


def typed(player):
    return write_puzzle(player.screen.puzzle)


async def paste(player, text):
    await player.send(events.Paste(text))


async def test_a_puzzle_is_typed_played_and_sent_on_as_a_link(playing):
    async with playing(PuzzleSettingsScreen) as player:
        await player.choose_button("Enter a puzzle")
        await player.see("Several solutions")
        await player.press(*["left"] * 4)
        await player.press(*"213112313012", *"..<", "down", "down", "right", "right", "O", gap=0.05)
        await player.see("One solution")
        assert typed(player) == SMALL
        await player.press("p")
        await player.see("To find")
        player.screen.action_share()
        assert player.app.clipboard.endswith(SMALL_LINK)


async def test_every_clue_can_be_set_by_arrows_and_enter_or_by_clicks(playing, by):
    async with playing(EditorScreen, by=by) as player:
        await paste(player, "ships 2\n" + ". . . . . ?\n" * 5 + "? ? ? ? ?")
        if by is KeyboardPlayer:
            await player.press("down", "right", "enter", "right", "enter", "enter", "enter")
        else:
            await player.click("►", beside="Ships of 1")
            above = Offset((await player.spot(cell("a2"))).x, player.screen.board.region.y)
            await player.click_at(above, times=3, gap=0.1)
        for _ in range(3):
            await player.choose_cell(cell("b1"))
        assert typed(player).splitlines()[::2] == [
            "ships 2 1",
            "< . . . . ?",
            ". . . . . ?",
            "? 2 ? ? ?",
        ]


async def test_the_form_stays_under_the_mouse_as_the_board_grows(playing):
    async with playing(EditorScreen) as player:
        arrow = await player.find("◄", beside="Size")
        await player.click("►", beside="Size", times=6)
        assert player.screen.puzzle.rules.size == 15
        await player.settle()
        assert player.text.splitlines()[arrow.y][arrow.x] == "◄"


async def test_a_count_can_be_large_skipped_or_erased(playing):
    async with playing(EditorScreen) as player:
        await player.press(*"+0.34", "backspace", "x", "5")
        assert player.screen.puzzle.columns[:5] == (10, None, 3, 5, None)
        await player.press("backspace")
        assert player.screen.puzzle.columns[:5] == (10, None, 3, None, None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SMALL_LINK, "One solution"),
        ("\ufeff" + SMALL.replace("\n", "\r"), "One solution"),
        (AMBIGUOUS, "Several solutions"),
        (SMALL.replace(". 0", ". 1"), "do not add up"),
        ("https://puzz.link/p?nurikabe/5/5/g", "another kind of"),
        ("https://puzz.link/p?battleship/16/16/zr" + "z" * 13 + "//c", "15x15"),
    ],
)
async def test_a_paste_gets_its_verdict(playing, text, words):
    async with playing(EditorScreen) as player:
        await paste(player, text)
        await player.see(words)


async def test_a_clue_that_cannot_be_right_is_pointed_at(playing):
    async with playing(EditorScreen) as player:
        await paste(player, SMALL.replace("2 1 3 1 1 2", "2 1 4 1 1 2"))
        await player.see("4!")
        await paste(player, SMALL.replace(". . . . . . 1", "~ . . . . . 1", 1))
        await player.see("b1")
        assert player.screen.board.picture.cells[Location(1, 0)].sign == "!"
        await player.choose_button("Play")
        await player.see("cannot be played")
        await player.press("escape")
        await paste(player, SMALL)
        await player.see("One solution")
        assert "!" not in player.text


async def test_nothing_is_lost_by_leaving_clearing_or_shrinking(playing):
    async with playing(EditorScreen) as player:
        await paste(player, SMALL)
    async with playing(EditorScreen) as player:
        await player.see("One solution")
        await player.press("left")
        assert player.screen.puzzle.rules.lengths == (2, 1, 1)
        await player.choose_button("Clear")
        assert not player.screen.puzzle.lines
        await player.press("u", "u", "u")
        assert player.screen.puzzle == read_puzzle(SMALL)


async def test_a_fleet_keeps_its_last_ship_and_is_cut_to_fit_the_board(playing):
    async with playing(EditorScreen) as player:
        await paste(player, "ships 6\n" + ". . . . . . ?\n" * 6 + "? ? ? ? ? ?")
        await player.press("left", "left", *["down"] * 5, "left")
        assert (player.screen.puzzle.rules.size, player.screen.puzzle.rules.lengths) == (5, (5,))


async def test_one_count_typed_quickly_several_times_is_no_held_key(playing):
    async with playing(EditorScreen) as player:
        await player.press(*"3333", gap=0.08)
        assert player.screen.puzzle.columns[:5] == (3, 3, 3, 3, None)


async def test_several_solutions_show_the_cells_at_which_two_differ(playing):
    def asked():
        return {str(spot) for spot, look in player.screen.board.picture.cells.items() if look.sign}

    async with playing(EditorScreen) as player:
        await player.see("Several solutions")
        assert not asked()
        await paste(player, AMBIGUOUS)
        await player.see("Two of them differ")
        assert asked() == {"a1", "a3", "c1", "c3"}
        await paste(player, SMALL)
        await player.see("One solution")
        assert not asked()


async def test_the_right_button_steps_a_clue_backwards(playing):
    async with playing(EditorScreen) as player:
        await player.click_at(await player.spot(cell("b1")), button=3)
        assert dict(player.screen.puzzle.givens) == {cell("b1"): "*"}
