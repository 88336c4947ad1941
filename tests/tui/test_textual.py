"""What the game relies on in Textual, beyond what Textual's guide promises.

Run these before allowing a newer release. Where one that shows a fault of Textual's fails, the
fault is gone, and so can the code that works round it. `tests/cli/test_terminal.py` shows that the
replaced decoder is still the one in use.
"""

import asyncio
import re
import sys
from inspect import getsource
from pathlib import Path

import pytest
import textual
from rich.console import Console
from rich.segment import Segment
from textual import events
from textual._compositor import ChopsUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.widgets import Button

from battleship_tui.tui import process
from battleship_tui.tui.app import BattleshipApp
from battleship_tui.tui.inputs.shortcuts import means_nothing
from battleship_tui.tui.repainting import TrimmedUpdate
from battleship_tui.tui.screens.page import Page, State
from tests.games import start


def parsed(text):
    """The events that Textual makes of what a terminal sends."""
    parser = XTermParser()
    return [*parser.feed(text), *parser.feed("")]


class OneButton(Screen):
    def compose(self):
        yield Button()


def test_the_project_allows_only_the_minor_release_that_is_tested():
    major, minor = map(int, textual.__version__.split(".")[:2])
    pyproject = (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
    assert re.search(rf'"textual>={major}\.{minor}\.\d+,<{major}\.{minor + 1}"', pyproject)


def test_textual_takes_a_side_button_of_the_mouse_for_the_left_one():
    assert [event.button for event in parsed("\x1b[<128;3;1M")] == [1]


@pytest.mark.parametrize(
    "sent",
    ["\x1bh", "\x1bH", "\x1b[104;3u", "\x1b[57441;2u", "\x1b[57453u", "\x1b[57358;65u"],
    ids=["Alt+h", "Alt+H", "kitty's Alt+h", "Shift", "AltGr", "Caps Lock"],
)
def test_a_letter_with_alt_and_a_modifier_alone_mean_nothing(sent):
    assert [means_nothing(key) for key in parsed(sent)] == [True]


@pytest.mark.parametrize("sent", ["h", "H", "_", "\x1b[233;2;50u", "\x1b[9;2u", "\x03"])
def test_a_key_with_shift_or_ctrl_still_counts(sent):
    assert [means_nothing(key) for key in parsed(sent)] == [False]


@pytest.mark.skipif(sys.platform == "win32", reason="the forced end is for POSIX")
def test_the_forced_end_resets_every_mode_that_textual_sets():
    from textual.drivers import linux_driver

    modes = set(re.findall(r'(?<!# )write\("\\x1b\[\?(\d+)[hl]', getsource(linux_driver)))
    assert "1049" in modes
    assert modes <= set(re.findall(r"\d+", process._RESET.decode()))


async def test_textual_gives_no_focus_to_a_screen_that_opens_during_a_blur():
    async with App().run_test() as pilot:
        pilot.app.post_message(events.AppBlur())
        await pilot.pause()
        await pilot.app.push_screen(OneButton())
        await pilot.pause()
        assert pilot.app.focused is None


async def test_a_key_is_acted_on_in_full_before_the_next_is_delivered(playing):
    """The longest way is from a widget's binding, by its message, to the screen's request."""

    class Request(Message):
        pass

    class Asking(OneButton):
        async def on_button_pressed(self):
            await asyncio.sleep(0.05)
            self.post_message(Request())

    async with playing() as player:
        heard, app, deliver = [], player.app, player.app.inputs._deliver
        await app.push_screen(Asking())
        app.message_signal.subscribe(
            app, lambda message: isinstance(message, Request) and heard.append("request"), True
        )
        app.inputs._deliver = lambda event: heard.append(event.key) or deliver(event)
        await player.press("enter", "z")
        assert heard == ["enter", "request", "z"]


async def test_a_key_that_no_widget_takes_comes_back_to_the_app_as_forwarded():
    class Listening(App):
        async def on_event(self, event):
            if isinstance(event, events.Key):
                seen.append(event.is_forwarded)
            await super().on_event(event)

    seen = []
    async with Listening().run_test() as pilot:
        await pilot.press("z")
    assert seen == [False, True]


async def test_the_stylesheet_is_parsed_again_for_a_new_theme_but_not_on_starting(
    playing, monkeypatch
):
    asked, parsed_for = [], []
    own = BattleshipApp.refresh_css
    monkeypatch.setattr(
        BattleshipApp, "refresh_css", lambda app, **how: asked.append(app.theme) or own(app, **how)
    )
    monkeypatch.setattr(App, "refresh_css", lambda app, _: parsed_for.append(app.theme))
    async with playing() as player:
        await player.settle()
        assert asked and not parsed_for
        assert player.screen.styles.background.hex.lower() == player.app.current_theme.background
        await player.press("t")
        await player.settle()
        assert parsed_for == ["daylight"]


async def test_setting_a_pages_state_twice_draws_it_once(playing):
    class Counting(Page):
        count = State(0)

        def draw(self):
            drawn.append(self.count)

    drawn = []
    async with playing(Counting) as player:
        await player.settle()
        drawn.clear()
        player.screen.count, player.screen.count = 1, 2
        await player.settle()
        assert drawn == [2]


@pytest.mark.parametrize(
    ("update", "line", "sent"),
    [
        (ChopsUpdate, "abcdef", "\x1b[1;1Habcde"),
        (TrimmedUpdate, "abcdef", "\x1b[1;4Hde"),
        (TrimmedUpdate, "ab張ef", "\x1b[1;1Hab張e"),
    ],
    ids=["Textual's", "ours", "double width"],
)
def test_textual_repaints_a_line_from_its_widgets_left_edge(update, line, sent):
    chops, spans, ends = [{0: Strip([Segment(line)])}], [(0, 3, 5)], [[6]]
    assert update(chops, spans, ends).render_segments(Console()) == sent


def test_textual_writes_a_screens_updates_through_the_method_that_trims_them():
    assert "app._display(self, update)" in getsource(Screen._compositor_refresh)


async def test_an_update_that_textual_drops_in_a_batch_is_painted_afterwards(playing, monkeypatch):
    assert "if self._batch_count:\n                return" in getsource(App._display)
    async with playing() as player:
        repaints = []
        monkeypatch.setattr(player.screen, "refresh", lambda *_, **__: repaints.append(True))
        with player.app.batch_update():
            player.app._display(player.screen, "an update")
        assert repaints


async def test_a_change_to_the_hidden_menu_costs_the_screen_above_none_of_its_own(playing, store):
    assert "app.screen.refresh(*self._compositor._dirty_regions)" in getsource(Screen)
    async with playing(start(store, "hunt")) as player:
        await player.see("Shot 1")
        await player.until(lambda: not player.screen._repaint_required)
        player.screen.refresh(Region(0, 12, 80, 8))
        assert not player.screen._repaint_required
