"""Held keys, double clicks and the other ways in which people really press."""

import asyncio
import threading
import time

import pytest
from textual import events
from textual.binding import Binding
from textual.geometry import Offset, Size

from battleship_tui.cancelling import checkpoint
from battleship_tui.coach.adviser import Adviser
from battleship_tui.engine import Rules
from battleship_tui.play.challenge import Challenge
from battleship_tui.text.sharing import share_text
from battleship_tui.tui.board.widget import Board
from battleship_tui.tui.inputs import queue
from battleship_tui.tui.screens import destinations
from battleship_tui.tui.screens.adviser import AdviserScreen
from battleship_tui.tui.screens.battle import screen
from battleship_tui.tui.screens.dialogs import Dialog
from battleship_tui.tui.screens.page import Page
from battleship_tui.tui.screens.puzzle.editor import EditorScreen
from battleship_tui.tui.screens.review import summary
from battleship_tui.tui.screens.settings.game import SettingsScreen
from tests.games import cell, cells, finish, start
from tests.tui.player import MousePlayer, opener

CLASSIC = "a1-a5 c1-c4 e1-e3 g1-g3 i1-i2"


async def hold(player, key, delay=0.45, beat=0.035):
    """A press, the keyboard's pause, and then its repeats."""
    await player.press(key)
    player.clock += delay - beat
    await player.press(*[key] * 12, gap=beat)


async def drag(player, *spots, button=1):
    first, *rest = spots
    moves = [player.mouse(events.MouseMove, spot, button) for spot in rest]
    down = player.mouse(events.MouseDown, first, button)
    await player.send(down, *moves, player.mouse(events.MouseUp, spots[-1], button))


def advice():
    return opener(AdviserScreen, Adviser(Rules(size=6, lengths=(2,))))


class Canvas(Page):
    """A screen that paints on a board, and notes what it hears."""

    BINDINGS = (Binding("enter", "note"),)

    def compose_body(self):
        self.board, self.heard = Board(5, pixels=True), []
        yield self.board

    def action_note(self):
        self.heard.append("enter")

    def on_board_clicked(self, message):
        self.heard.append(f"click {message.cell}")

    def on_board_swept(self, message):
        self.heard.append((str(message.cell), message.first, message.right_button))


@pytest.mark.parametrize(
    ("delay", "beat"), [(0.25, 0.033), (0.5, 0.09), (0.75, 0.035), (0.5, 0.18), (0.75, 0.18)]
)
async def test_a_held_enter_fires_once(playing, store, delay, beat):
    async with playing(start(store, "quick", "a1")) as player:
        await hold(player, "enter", delay, beat)
        assert player.session.game.tries == (1,)


async def test_a_held_key_records_or_undoes_one_answer(playing):
    async with playing(advice()) as player:
        await player.see("Best")
        await player.press("m", "m", "m", gap=0.3)
        await hold(player, "m")
        assert len(player.screen.adviser.answers) == 4
        await hold(player, "backspace")
        assert len(player.screen.adviser.answers) == 3


async def test_a_held_arrow_keeps_moving_and_a_held_backspace_keeps_erasing(playing, store):
    async with playing(start(store, "solitaire")) as player:
        await hold(player, "left")
        assert player.screen.board.cursor == cell("e1")
        await player.press("/", *"a1111", gap=0.02)
        await hold(player, "backspace")
        assert player.screen.typed == ""


@pytest.mark.parametrize("gaps", [(0.5, 0.14), (0.5, 0.14, 0.18), (0.16, 0.16, 0.16)])
async def test_quick_presses_of_a_finger_are_not_taken_for_a_held_key(playing, gaps):
    async with playing() as player:
        await player.app.push_screen(Canvas(player.app.context))
        await asyncio.gather(*(player.press("enter", gap=gap) for gap in (1, *gaps)))
        assert player.screen.heard == ["enter"] * (1 + len(gaps))


async def test_the_keys_work_on_a_screen_that_opened_while_the_window_was_away(playing, store):
    async with playing() as player:
        await player.send(events.AppBlur())
        player.screen.go(opener(SettingsScreen, "hunt"))
        await player.see("Hunt · settings")
        await player.send(events.AppFocus())
        await player.press("right", "enter")
        assert player.session.rules.size == 6


@pytest.mark.parametrize("reported_first", [True, False])
async def test_the_click_that_gives_the_window_focus_does_nothing_else(
    playing, store, reported_first
):
    async with playing(start(store, "quick", "a1")) as player:
        spot = await player.spot(cell("c3"))
        await player.send(events.AppBlur(), *[events.AppFocus()] if reported_first else [])
        await player.click_at(spot, gap=0.05)
        assert player.session.game.tries == (0,)
        await player.click_at(spot)
        assert player.session.game.tries == (1,)


async def test_a_click_counts_once_the_window_has_had_the_focus_for_a_moment(playing, store):
    async with playing(start(store, "quick", "a1")) as player:
        await player.send(events.AppBlur(), events.AppFocus())
        await player.click_at(await player.spot(cell("c3")))
        assert player.session.game.tries == (1,)


async def test_a_press_that_is_dragged_away_fires_nothing_and_presses_nothing(playing, store):
    async with playing(start(store, "solitaire")) as player:
        a1, a2 = await player.spot(cell("a1")), await player.spot(cell("a2"))
        hint, odds = await player.find("Hint", "Reveal"), await player.find("Odds", "Reveal")
        for spots in ((a1, a2), (a1, hint), (hint, odds), (hint, a1)):
            await drag(player, *spots)
        assert player.session.game.events == ()
        await drag(player, a1, a1 + Offset(1, 1))
        assert player.session.game.chart.tried == {cell("a1")}


async def test_a_press_that_is_dragged_to_another_line_chooses_neither(playing):
    async with playing() as player:
        menu = player.screen
        await drag(player, await player.find(" Solo "), await player.find(" Duel "))
        assert player.screen is menu


async def test_ctrl_and_a_click_is_a_right_click(playing):
    async with playing(advice()) as player:
        await player.see("Best")
        spot = await player.spot(cell("a1"))
        halves = (events.MouseDown, events.MouseUp)
        await player.send(*(half(None, *spot, 0, 0, 1, False, False, True) for half in halves))
        assert player.screen.adviser.chart.hits == {cell("a1")}


@pytest.mark.parametrize("right", [False, True])
async def test_a_quick_drag_reports_every_cell_on_its_way_and_no_click(playing, right):
    async with playing(Canvas) as player:
        spots = [await player.spot(at) for at in cells("b1 b3")]
        await drag(player, *spots, button=3 if right else 1)
        assert player.screen.heard == [(at, at == "b1", right) for at in ("b1", "b2", "b3")]


@pytest.mark.parametrize("key", ["ctrl+c", "q"])
async def test_quitting_does_not_wait_for_the_keys_before_it(playing, key):
    async with playing() as player:
        quit_at, stuck = asyncio.Event(), asyncio.Event()
        player.app.exit, player.app.inputs._deliver = quit_at.set, lambda _: stuck.wait()
        for name in ("down", key):
            await player.app.on_event(events.Key(name, None))
        await player.until(quit_at.is_set)
        stuck.set()


async def test_a_q_that_waits_behind_a_slash_is_typed(playing, store, monkeypatch):
    monkeypatch.setattr(queue, "_QUIT_PATIENCE", 0)
    async with playing(start(store, "hunt", size=20)) as player:
        await player.press("down", "down", "/", *"q5", "enter")
        assert player.session.game.chart.tried == {cell("q5")}


async def test_a_held_enter_changes_the_screen_once(playing):
    async with playing() as player:
        await hold(player, "enter")
        await player.see("[No repeats ☆☆☆]")


async def test_a_held_enter_does_not_dismiss_the_result(playing, store):
    async with playing(start(store, "quick", "b2")) as player:
        await hold(player, "enter")
        await player.see("You won in 1 shot.")
        await player.press("enter")
        await player.see("Shot 1")


@pytest.mark.parametrize("gap", [0.15, 0.3, 0.6])
async def test_every_enter_at_a_persons_pace_counts_from_screen_to_screen(playing, gap):
    async with playing() as player:
        await player.press("down", "down", "enter", "enter", "enter", "enter", "enter", gap=gap)
        assert player.session.game.tries[0] == 1


@pytest.mark.parametrize("gap", [0.15, 0.45])
async def test_a_double_click_fires_once(playing, store, gap):
    async with playing(start(store, "quick", "a1")) as player:
        await player.click_at(await player.spot(cell("c3")), times=2, gap=gap)
        assert player.session.game.tries == (1,)


async def test_a_double_click_changes_the_screen_once(playing, store):
    start(store, "solitaire").fire([cell("a1")])
    async with playing() as player:
        await player.click("► Continue", times=2, gap=0.15)
        await player.see("Shot 2")
        assert player.session.game.tries == (1,)


@pytest.mark.parametrize(("mode", "size"), [("hunt", 5), ("fleet", 7), ("custom", 10)])
async def test_every_quick_click_on_an_arrow_counts(playing, mode, size):
    async with playing(opener(SettingsScreen, mode)) as player:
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
        await player.see("Medium is aiming")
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
        await player.until(lambda: player.screen.aids.judgement)
        assert player.session.game.tries == (1,)
        await player.press("down", "down", "down", " ")
        await player.see("Sink the hidden ship within 6 shots.")


async def test_nothing_is_fired_while_the_terminal_is_too_small(playing, store):
    async with playing(start(store, "hunt"), size=(40, 12)) as player:
        await player.see("Needs 60x20")
        await player.press("enter")
        await player.pilot.resize_terminal(80, 24)
        await player.see("Shot 1 of 6")


@pytest.mark.parametrize("over", ["nothing", "a dialog"])
async def test_two_resizes_of_different_sizes_in_one_queue_come_to_rest(playing, monkeypatch, over):
    async with playing() as player:
        if over == "a dialog":
            await player.app.push_screen(Dialog("Stay?", "Yes"))
        await player.settle()
        page, sizes, lay_out = player.screen, [], player.screen._screen_resized

        def lay_out_unless_spinning(size):
            sizes.append(size)
            if len(sizes) < 50:
                lay_out(size)

        monkeypatch.setattr(page, "_screen_resized", lay_out_unless_spinning)
        for size in (Size(90, 30), Size(70, 22)):
            page.post_message(events.Resize(size, size))
            page.call_later(lambda: None)  # or Textual would merge the two
        await player.settle()
        assert len(sizes) < 10 and page.size == player.app.size


async def test_the_text_of_share_can_be_pasted_as_a_board_code(playing, store):
    record = finish(start(store, "hunt", seed=77)).record
    shared = share_text(record, Challenge.of(record).code)
    async with playing(destinations.board_code) as player:
        await player.see("paste")
        await player.send(events.Paste(f"Beat this!\r\n{shared}\n"))
        await player.press("enter")
        await player.see("Shot 1 of 6")
        assert player.session.record.seed == 77


async def test_a_drag_that_leaves_a_prompts_field_lets_go_of_the_mouse(playing):
    async with playing(destinations.board_code) as player:
        await player.press(*"abcdef")
        spot = await player.find("abcdef")
        await drag(player, spot, spot + Offset(3, 0), spot + Offset(3, 1))
        assert player.app.mouse_captured is None
        await player.click("Cancel")
        await player.until(lambda: not player.screen.is_modal)


async def test_moves_of_the_mouse_that_are_waiting_are_merged(playing, store, monkeypatch):
    async with playing(start(store, "solitaire")) as player:
        spots = [await player.spot(each) for each in cells("a1 a2 a3 a4 a5")]
        visited, point_at = [], player.screen.board.point_at
        monkeypatch.setattr(
            player.screen.board, "point_at", lambda c: visited.append(c) or point_at(c)
        )
        await player.send(*(player.mouse(events.MouseMove, spot, 0) for spot in spots))
        assert visited == [cell("a5")]


async def test_shortcuts_work_from_the_keypad_and_on_other_layouts(playing, store):
    async with playing(start(store, "solitaire")) as player:
        await player.send(events.Key("divide", None))
        await player.see("Cell: _")
        await player.press("escape")
        await player.send(events.Key("ч", "ч"))  # the key that is x on a Latin layout
        await player.see("Resign?")
        ended = []
        player.app.exit = lambda: ended.append(True)
        await player.send(events.Key("ctrl+\u0441", None))
        assert ended


async def test_closing_a_screen_cancels_its_slow_work(playing, store, monkeypatch):
    began, stopped = threading.Event(), threading.Event()

    def endless(*_, **__):
        began.set()
        try:
            while True:
                checkpoint()
                time.sleep(0.005)
        finally:
            stopped.set()

    monkeypatch.setattr(summary, "review_game", endless)
    async with playing(
        opener(summary.ReviewScreen, finish(start(store, "hunt")).record, 1)
    ) as player:
        await player.until(began.is_set)
        await player.press("escape")
        await player.until(stopped.is_set)


async def test_alt_and_h_takes_no_hint(playing, store):
    async with playing(start(store, "solitaire")) as player:
        await player.send(events.Key("alt+h", "h"), events.Key("enter", "\r"))
        await player.see("Shot 2")
        assert not player.session.game.assisted


async def test_shift_on_its_own_between_plus_and_2_still_makes_12(playing):
    async with playing(EditorScreen) as player:
        await player.send(events.Paste("ships 2\n" + (". " * 15 + "?\n") * 15 + "? " * 15))
        keys = ("plus", "+"), ("left_shift", None), ("2", "2")
        await player.send(*(events.Key(*key) for key in keys))
        assert [line.total for line in player.screen.puzzle.counts if line] == [12]
