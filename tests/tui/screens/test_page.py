"""What every page has: the bar of actions, its state, and a panel that keeps what matters."""

import re
from pathlib import Path

import pytest
from textual.binding import Binding
from textual.content import Content

from battleship_tui.tui.board.widget import Board
from battleship_tui.tui.screens.board_page import BoardPage
from battleship_tui.tui.screens.page import State
from battleship_tui.tui.widgets.text import Panel
from tests.games import cell
from tests.tui.player import labels


class Deck(BoardPage):
    """A page with more actions than a small terminal has room for."""

    BINDINGS = [
        Binding("r", "do('rare')", "Rarely wanted", show=False, tooltip="Seldom of any use"),
        ("a", "do('first')", "Weigh the anchor"),
        Binding("b,c", "do('second')", "Hoist the sails"),
        Binding("k", "do('key')", tooltip="Only a key"),
        Binding("s", "salute", "Salute"),
    ]

    done = State(())
    may_salute = State(False)

    def __init__(self, context):
        super().__init__(context)
        self.board, self.panel, self.drawings = Board(5, pixels=context.pixels), Panel(), 0

    def draw(self):
        self.drawings += 1
        self.panel.fill(
            [(0, f"Done: {' '.join(self.done)}."), (2, "\n".join(["Least"] * 10))],
            [(1, "\n".join(["Middling"] * 10))],
            [(0, lambda width: Content("=" * width))],
        )

    def offers(self, action):
        return action != "salute" or self.may_salute

    def action_do(self, deed):
        self.done += (deed,)
        self.may_salute = self.may_salute

    def action_salute(self):
        self.action_do("salute")


def bar_of(player):
    return player.text.splitlines()[-1].split()


async def test_the_bar_has_each_action_with_its_key_and_help_first(playing):
    async with playing(Deck, size=(120, 30)) as player:
        await player.see("Quit")
        assert " ".join(bar_of(player)) == (
            "? Help r Rarely wanted a Weigh the anchor b Hoist the sails esc Back q Quit"
        )


async def test_an_action_is_in_the_bar_only_while_its_key_works(playing):
    async with playing(Deck, size=(120, 30)) as player:
        await player.press("s")
        assert "Salute" not in player.text and player.screen.done == ()
        player.screen.may_salute, player.screen.primary = True, "salute"
        await player.see("Salute")
        assert bar_of(player)[:2] == ["s", "Salute"]
        await player.press("s")
        assert player.screen.done == ("salute",)


@pytest.mark.parametrize(
    ("width", "hidden"),
    [(80, ["Rarely wanted"]), (60, ["Rarely wanted", "Hoist the sails", "Quit"])],
)
async def test_rare_actions_go_behind_more_first_and_the_ways_out_never(playing, width, hidden):
    async with playing(Deck, size=(width, 24)) as player:
        await player.see("+ More")
        assert labels(player.screen.bar.behind_more) == hidden
        assert {"Help", "Back"} <= set(bar_of(player))


async def test_the_arrows_and_the_left_button_each_reach_what_is_behind_more(playing, by):
    async with playing(Deck, by=by, size=(60, 20)) as player:
        for label in ("Hoist the sails", "Weigh the anchor", "Rarely wanted"):
            await player.choose_button(label)
        await player.see("Done: second first rare.")


async def test_a_key_works_in_the_list_behind_more_and_a_click_outside_closes_it(playing):
    async with playing(Deck) as player:
        await player.press("plus")
        await player.see("Seldom of any use")
        await player.click_at((5, 5))
        assert not player.screen.is_modal
        await player.press("plus", "r")
        await player.see("Done: rare.")


async def test_a_page_is_drawn_once_however_much_of_its_state_is_set(playing):
    async with playing(Deck) as player:
        await player.settle()
        before = player.screen.drawings
        await player.press("k")
        assert player.screen.drawings == before + 1 and "Done: key." in player.text


async def test_a_panel_drops_blank_lines_and_then_what_matters_least(playing):
    def column():
        left, top, _, height = player.screen.panel.region
        return [line[left:].strip()[:5] for line in player.text.splitlines()[top : top + height]]

    async with playing(Deck, size=(80, 27)) as player:
        await player.see("Least")
        assert column() == ["Done:", *["Least"] * 10, "", *["Middl"] * 10, "", "====="]
        await player.pilot.resize_terminal(80, 26)
        await player.settle()
        assert column() == ["Done:", *["Least"] * 10, "", *["Middl"] * 10, "====="]
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        assert column()[:14] == ["Done:", "", *["Middl"] * 10, "", "====="]
        assert "=" * player.screen.panel.size.width in player.text


async def test_the_screen_that_the_manual_shows_how_to_add_works(playing, by):
    manual = (Path(__file__).parents[3] / "docs/architecture.md").read_text(encoding="utf-8")
    module = {"__package__": "battleship_tui.tui.screens", "__name__": __name__}
    exec(re.search(r"### A screen.*?```python(.*?)```", manual, re.DOTALL)[1], module)
    async with playing(module["BuoysScreen"], by=by) as player:
        await player.choose_cell(cell("b2"))
        await player.see("Buoys: 1")
        assert player.marks() == {"b2": "aim"}
        await player.choose_button("Clear")
        await player.see("Buoys: 0")
        assert "Clear" not in player.text


async def test_a_page_knows_its_size_before_it_is_first_drawn(playing, monkeypatch):
    seen = []
    monkeypatch.setattr(Deck, "draw", lambda page: seen.append(page.has_class("-wide", "-short")))
    async with playing(Deck, size=(120, 20)):
        assert seen[0]


@pytest.mark.parametrize("key", ["escape", "plus"])
async def test_the_list_behind_more_closes_by_key_and_leaves_the_page_open(playing, key):
    async with playing(Deck) as player:
        await player.press("plus")
        await player.see("Seldom of any use")
        await player.press(key)
        assert isinstance(player.screen, Deck) and player.screen.done == ()
