import threading
import time
from datetime import date, timedelta

import pytest
from textual import events
from textual.geometry import Offset

from battleship_tui.cancelling import checkpoint
from battleship_tui.engine.bitboard import cells_of, ships_mask
from battleship_tui.notation.puzzle import read_puzzle
from battleship_tui.play.puzzle import PuzzleSession
from battleship_tui.puzzle.attempt import Attempt, Move
from battleship_tui.puzzle.position import Position
from battleship_tui.puzzle.techniques import TECHNIQUES
from battleship_tui.text.deductions import presses
from battleship_tui.tui.screens.puzzle.help import TechniquesScreen
from battleship_tui.tui.screens.puzzle.making import MakingDialog
from battleship_tui.tui.screens.puzzle.settings import PuzzleSettingsScreen
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from tests.games import cell
from tests.puzzle.examples import (
    SMALL_FLEET,
    Monday,
    advance,
    cells,
    crowded,
    recipe,
    small,
    stuck_at,
)
from tests.tui.player import MousePlayer, making, opener

pytestmark = pytest.mark.usefixtures("wait")


@pytest.fixture
def session(store):
    return small(store)


async def drag(player, *path, button=1):
    spots = [await player.spot(cell(name)) for name in path]
    moves = [(events.MouseDown, spots[0]), *((events.MouseMove, spot) for spot in spots[1:])]
    moves.append((events.MouseUp, spots[-1]))
    for kind, spot in moves:
        await player.send(player.mouse(kind, spot, button))


async def hint(player):
    await player.choose_button("Hint")
    await player.settle()


async def test_a_first_timer_solves_an_easy_6x6_and_can_share_it(playing, by):
    async with playing(PuzzleSettingsScreen, by=by) as player:
        await player.choose_button("Start")
        await player.see("Each number counts")
        attempt = player.screen.session.attempt
        assert (attempt.recipe.difficulty, attempt.puzzle.rules.size) == ("easy", 6)
        ships = cells(str(attempt.solution)) & ~attempt.marks.ship
        for spot in cells_of(ships):
            await player.choose_cell(spot)
            await player.choose_cell(spot)
        await player.see("Solved in 0:00, with no hints.")
        await player.see("Its hardest technique")
        assert player.text.count("Solved") == 1
        await player.choose_button("Share")
        assert f"--size 6 --seed {attempt.recipe.seed}" in player.app.clipboard
        assert read_puzzle(player.app.clipboard) == attempt.puzzle
        await player.choose_button("Close")
        await player.choose_button("Another")
        await player.see("To find")
        assert "Each number counts" not in player.text
        assert player.screen.session.attempt.recipe.seed != attempt.recipe.seed


async def test_two_quick_presses_or_clicks_both_count(playing, session):
    async with playing(session) as player:
        await player.press("enter", "enter", gap=0.1)
        await player.click_at(await player.spot(cell("f2")), times=2, gap=0.1)
        assert session.attempt.marks.ship == cells("a3 c6 c3 f2")
        await player.click_at(await player.spot(cell("f2")))
        assert session.attempt.marks.ship == cells("a3 c6 c3")


async def test_a_key_and_the_right_button_mark_a_ship_at_once(playing, session):
    async with playing(session) as player:
        await player.press("s")
        await player.click_at(await player.spot(cell("f2")), button=3)
        assert session.attempt.marks.ship == cells("a3 c6 c3 f2")


async def test_a_drag_paints_round_other_marks_and_is_undone_as_one(playing, session):
    session.play(Move(ship=cells("c3")))
    async with playing(session) as player:
        await drag(player, "c2", "c6")
        assert session.attempt.marks == (cells("a3 c3 c6"), cells("c2 c4 c5"))
        await drag(player, "f2", "f3", button=3)
        assert session.attempt.marks.ship == cells("a3 c3 c6 f2-f3")
        await player.press("u", "u")
        assert session.attempt.marks == (cells("a3 c3 c6"), 0)


async def test_choosing_a_met_count_fills_its_line(playing, session):
    session.play(Move(ship=cells("a4")))
    async with playing(session) as player:
        await player.press("left", "left", "left", "enter")
        await player.see("That count is not met")
        await player.press("down", "enter")
        assert session.attempt.marks.water == cells("d1-d6")
        await player.click_at(
            await player.spot(cell("a4")) * (1, 0) + Offset(0, player.screen.board.region.y)
        )
        assert session.attempt.marks.water == cells("d1-d6 b4-f4")


async def test_a_broken_count_and_touching_ships_show_without_colour(playing, session):
    session.play(Move(ship=cells("d5")))
    async with playing((session), ascii_only=True, size=(60, 20)) as player:
        await player.see("0!")
        assert player.text.count("!") == 4  # the count, two cells, and the words


async def test_check_offers_the_last_right_position(playing, session, by):
    for move in (Move(ship=cells("a4")), Move(water=cells("a5")), Move(water=cells("d1"))):
        session.play(move)
    async with playing((session), by=by) as player:
        await player.choose_button("Check")
        await player.see("1 mark is wrong")
        await player.choose_button("Go back there")
        await player.until(lambda: len(session.attempt.moves) == 1)
        await player.choose_button("Check")
        await player.see("Every mark is right")


async def test_continue_takes_the_puzzle_up(playing, session):
    session.play(Move(water=cells("a1")))
    async with playing(by=MousePlayer) as player:
        await player.click("Continue")
        await player.see("To find")
        assert player.screen.session.attempt.marks == session.attempt.marks


async def test_a_solved_puzzle_is_in_the_history_and_the_statistics(playing, session):
    session.play(Move(ship=cells(SMALL_FLEET)))
    async with playing() as player:
        await player.press("s", "a")
        await player.see("Your own puzzle, 6x6")
        await player.press("escape", "h", "enter")
        await player.see("Solved in 0:00")
        await player.press("escape", "d")
        await player.choose_button("Delete")
        await player.see("No games yet.")


async def test_settings_are_remembered_and_the_fleet_follows_the_size(playing):
    async with playing(PuzzleSettingsScreen) as player:
        await player.press("right")
        await player.see("8 (5-15)")
        await player.press("down", "left", "left", "left")
        await player.see("Ships of 2, 1 and 1 cells.")
        await player.press("down", "down", "down", "right", "enter")
        await player.see("Puzzle · medium")
        assert player.screen.session.attempt.puzzle.rules.lengths == (2, 2, 1, 1)
    async with playing(PuzzleSettingsScreen) as player:
        await player.see("Ships of 2, 2, 1 and 1 cells.")


async def test_settings_that_allow_no_puzzle_say_so(playing):
    async with playing(making(recipe("hard", ships=1))) as player:
        await player.see("No hard puzzle was found")
        await player.press("enter")
        await player.see("Solitaire")


async def test_the_daily_puzzle_is_on_the_menu(playing, monkeypatch):
    monkeypatch.setattr("battleship_tui.tui.screens.today.date", Monday)
    async with playing() as player:
        await player.choose_line("Today")
        await player.choose_line("Puzzle")
        await player.see("Daily puzzle · easy")


@pytest.mark.parametrize(
    ("path", "painted"),
    [
        ("e1 e3 d4 d5", "e1-e5"),
        ("e1 d1 d4", "e1-e4"),
        ("e1 e6 e2", "e1-e2"),
        ("f1 d1 d3", "d1-f1"),
        ("e4 e6 e2", "e2-e4"),
    ],
)
async def test_a_stroke_keeps_to_its_line_and_shortens_when_dragged_back(
    playing, session, path, painted
):
    async with playing(session) as player:
        await drag(player, *path.split())
        assert session.attempt.moves == (Move(water=cells(painted)),)


async def test_a_trial_is_tried_dropped_and_kept(playing, session, by):
    async with playing(session, by=by) as player:
        for name, end in (("a1", "Drop"), ("d1", "Keep")):
            await player.choose_button("Try")
            await player.choose_cell(cell(name))
            await player.see("New marks are in pencil")
            assert player.screen.board.picture.cells[cell(name)].pencil
            await player.choose_button(end)
        assert session.attempt.marks.water == cells("d1") and "aided" not in player.text
        assert not player.screen.board.picture.cells[cell("d1")].pencil


async def test_restart_and_give_up(playing, session, by):
    session.play(Move(water=cells("a1")))
    async with playing(session, by=by) as player:
        await player.choose_button("Restart")
        await player.until(lambda: not session.attempt.marks.water)
        await player.choose_button("Give up")
        await player.see("cannot be undone")
        assert not session.attempt.finished
        await player.choose_button("Give up")
        await player.see("Given up after 0:00.")
        assert player.screen.board.picture.cells[cell("f2")].piece


async def test_the_clock_stops_while_the_board_is_hidden_and_only_then(playing, wait, session, by):
    async with playing(session, by=by) as player:
        await player.choose_button("Help")
        wait(100)
        await player.choose_button("Back")
        await player.choose_button("Pause")
        await player.see("Paused")
        assert "To find" not in player.text
        wait(100)
        await player.choose_button("Resume")
        await player.press("plus")
        await player.settle()
        wait(65)
        await player.press("escape")
        await player.see("1:05 · 1 of 6 ships")
        wait(1)
        await player.see("1:06 · 1 of 6 ships")


async def test_the_clock_stays_hidden_until_it_is_asked_for(playing, session):
    async with playing(session) as player:
        await player.choose_button("Hide clock")
        await player.until(lambda: "0:00" not in player.text)
    async with playing(session) as player:
        await player.see("1 of 6 ships")
        assert "0:00" not in player.text
        await player.choose_button("Show clock")
        await player.see("0:00")


async def test_the_finish_says_when_the_time_is_a_personal_best(playing, store, wait):
    for seed, seconds, is_best in ((1, 50, False), (2, 20, True), (3, 30, False)):
        session = PuzzleSession.start(store, recipe(seed=seed))
        wait(seconds)
        session.play(Move(ship=ships_mask(session.attempt.solution.ships)))
        async with playing(session) as player:
            await player.see(f"Solved in 0:{seconds}")
            assert ("personal best" in player.text) == is_best


async def test_the_daily_puzzles_finish_gives_the_streak(playing, store):
    for day in date.today() - timedelta(1), date.today():
        session = PuzzleSession.daily(store, day)
        session.play(Move(ship=ships_mask(session.attempt.solution.ships)))
    async with playing(session) as player:
        await player.see("2 days running")


async def test_another_after_the_daily_puzzle_is_no_daily_puzzle(playing, store):
    session = PuzzleSession.daily(store, Monday.today())
    session.play(Move(ship=ships_mask(session.attempt.solution.ships)))
    async with playing(session) as player:
        await player.choose_button("Another")
        await player.see("To find")
        assert player.screen.session.attempt.recipe.daily is None


async def test_the_cursors_cell_is_named_with_what_is_given_there(playing, session):
    async with playing(session) as player:
        await player.see("Cursor: c3")
        await player.press("up", "up")
        await player.see("Cursor: a3, left end")
        await player.press("up")
        await player.see("Cursor: column 3")


async def test_a_supposition_takes_one_step_a_press_and_one_hint_in_all(playing, store, by):
    session = stuck_at(store, "hard", "suppose", seed=29)
    before = session.attempt.marks
    async with playing(session, by=by) as player:
        await hint(player)
        await player.see("Hint: Suppose")
        looks = player.screen.board.picture.cells
        assert [str(spot) for spot, look in looks.items() if look.sign or look.pencil] == ["g10"]
        for number in range(1, 5):
            await hint(player)
            await player.see(f"Suppose · {number} of 4")
        await player.choose_button("Undo")
        await player.see("Suppose · 3 of 4")
        looks = player.screen.board.picture.cells
        assert looks[cell("g10")].pencil and looks[cell("g1")].lit
        await hint(player)
        assert session.attempt.marks == before
        await hint(player)
        assert session.attempt.marks.water == before.water | cells("g10")
        assert session.attempt.hints == 1
        await hint(player)
        await player.see("Hint: Overlap")


async def test_a_slow_hint_holds_no_key_up_and_is_dropped_if_the_player_moves_on(
    playing, session, monkeypatch
):
    may_finish, find = threading.Event(), Attempt.hint
    monkeypatch.setattr(Attempt, "hint", lambda attempt: may_finish.wait(10) and find(attempt))
    async with playing(session) as player:
        await player.press("h", "w")
        assert session.attempt.marks.water == cells("c3")
        may_finish.set()
        await player.settle()
        assert not (session.hint or session.attempt.assisted)


async def test_a_wrong_mark_shows_though_its_cell_is_a_full_block(playing, store):
    session = PuzzleSession.start(store, recipe())
    session.play(Move(ship=cells("d1-f1 e3 e2")))
    async with playing(session) as player:
        await hint(player)
        await player.see("Look again at the lit cells.")
        assert "The lit cell" not in player.text and player.text.count("*") == 3
        await hint(player)
        await player.see("The lit cell is marked as ship")
        assert player.text.count("*") == 1 and "!" not in player.text


async def test_counts_of_two_figures_read_apart_in_the_narrowest_columns(playing, store):
    rows = "\n".join(". " * 14 + ("1" if row not in (5, 11, 13) else "0") for row in range(14))
    text = f"ships 5 5 1\n{rows}\n0 11 {'0 ' * 12}"
    async with playing(PuzzleSession.outside(store, read_puzzle(text)), size=(60, 20)) as player:
        await player.see("To find")
        lines = player.text.splitlines()
        assert lines[1].split()[:3] == ["0", "↓", "0"]
        assert lines[16].index("11") == lines[1].index("↓")


async def test_help_opens_the_techniques_at_that_of_the_hint(playing, store, by):
    async with playing(stuck_at(store, "hard", "tight line", seed=4), by=by) as player:
        await hint(player)
        await player.choose_button("Help")
        await player.see("Each number counts")
        await player.choose_button("Techniques")
        await player.see("Tight line · hard")
        await player.press("enter", "enter")
        await player.see("Way 1 of 2")


async def test_every_technique_fits_the_smallest_screen(playing):
    async with playing(opener(TechniquesScreen, TECHNIQUES[0]), size=(60, 20)) as player:
        for technique in TECHNIQUES:
            puzzle = read_puzzle(technique.example)
            step = technique.apply(Position(puzzle, puzzle.start))
            for press, slide in enumerate(presses(step)):
                await player.settle()
                shown = " ".join(" ".join(line[25:] for line in player.text.splitlines()).split())
                assert slide.words in shown and (press or technique.advice in shown)
                await player.press("enter")
            await player.press("down")


async def test_a_stage_that_earned_no_star_offers_again_and_not_next(playing, store):
    (stage,) = (stage for stage in STAGES if stage.mode == "puzzle")
    session = sail(store, stage)
    session.give_up()
    async with playing(session) as player:
        await player.see("[p Again]")
        assert "Next" not in player.text
        await player.press("enter")
        await player.see(" ".join(stage.sentence.split()[:3]))
        assert not player.session.attempt.finished


async def test_the_clock_stops_while_the_terminal_is_too_small(playing, session, wait):
    async with playing(session) as player:
        for size, shown, seconds in (((40, 10), "Enlarge", 100), ((80, 24), "To find", 7)):
            await player.pilot.resize_terminal(*size)
            await player.see(shown)
            wait(seconds)
        assert session.seconds == 7


async def test_fill_marks_the_routine_water_as_one_move(playing, session, by):
    async with playing(session, by=by) as player:
        await player.choose_button("Fill")
        await player.until(lambda: session.attempt.moves)
        assert session.attempt.moves == (Move(water=cells("a2 b2-b6 c5 d1-d6")),)
        assert "aided" not in player.text


async def test_a_hint_in_the_daily_puzzle_says_first_that_it_costs_the_streak(playing, store):
    session = PuzzleSession.daily(store, Monday.today())
    async with playing(session) as player:
        await player.press("h")
        await player.see("not count for your")
        await player.press("enter")
        assert not session.attempt.assisted


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_the_blocks_of_a_crowded_board_are_lettered_beside_the_whole_reason(
    playing, store, size
):
    session = PuzzleSession.outside(store, crowded("11b"))
    step = advance(session, "room for only so many")
    async with playing(session, size=size) as player:
        await hint(player)
        await hint(player)
        signs = {look.sign for look in player.screen.board.picture.cells.values()} - {"", "?"}
        assert len(step.finding.cover.blocks) - len(signs) in (0, 1)  # a ? may hide a letter
        panel = player.screen.panel.region
        shown = " ".join(line[panel.x :] for line in player.text.splitlines())
        assert presses(step)[1].words in " ".join(shown.split())


async def test_a_puzzle_that_is_slow_to_make_says_so_and_can_be_left(playing):
    def endless():
        while True:
            checkpoint()
            time.sleep(0.01)

    async with playing(opener(MakingDialog, endless)) as player:
        await player.see("Making the puzzle... 1 s")
        await player.press("escape")
        await player.see("Quit")
        assert "Making" not in player.text


async def test_a_puzzle_that_was_given_up_is_not_compared_with_earlier_times(playing, store, wait):
    solved = PuzzleSession.start(store, recipe(seed=1))
    wait(50)
    solved.play(Move(ship=ships_mask(solved.attempt.solution.ships)))
    session = PuzzleSession.start(store, recipe(seed=2))
    session.give_up()
    async with playing(session) as player:
        await player.see("Given up")
        assert "0:50" not in player.text


async def test_fill_is_no_aid_so_the_daily_puzzle_does_not_ask_first(playing, store):
    session = PuzzleSession.daily(store, Monday.today())
    async with playing(session) as player:
        await player.press("f")
        assert session.attempt.moves and not session.attempt.assisted
