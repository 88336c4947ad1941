import re
from datetime import date
from threading import Event

import pytest

from battleship_tui.cancelling import checkpoint
from battleship_tui.play import launch
from battleship_tui.saves.games import Games, Grade
from battleship_tui.tui.screens.battle import aim, result
from battleship_tui.tui.screens.battle.report import log
from tests.duels import played
from tests.games import cell, cells, finish, ship_cells, start, water_cells
from tests.tui.player import MousePlayer

CLASSIC = "a1-a5 c1-c4 e1-e3 g1-g3 i1-i2"
OTHER = "j1-j5 b1-b4 d1-d3 f1-f3 h1-h2"


def heat(player):
    looks = player.screen.board.looks
    return {str(at): look.heat.figure for at, look in looks.items() if look.heat}


async def test_a_typed_cell_fires_and_a_bad_one_costs_nothing(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.type_cell("q9")
        await player.see("Choose a cell from a1 to e5.")
        await player.type_cell("A2")
        await player.see("Shot 2 of 6")
        assert player.marks() == {"a2": "hit"}
        assert "Shots left  ■ ■ ■ ■ ■ ·" in player.text


async def test_without_marks_only_the_latest_miss_shows_and_there_are_no_hints(playing, store):
    async with playing(start(store, "quick", "c3")) as player:
        for at in cells("a1 a2"):
            await player.choose_cell(at)
        await player.see("1,2 miss")
        assert player.marks() == {"a2": "miss"}
        assert "1,1" not in player.text
        assert "Hint" not in player.text


async def test_the_computers_fleet_is_never_drawn_before_the_end(playing, store):
    async with playing(start(store, "classic", CLASSIC, OTHER)) as player:
        for text in ("j1", "h1", "h2"):
            await player.type_cell(text)
        await player.see("You sank the destroyer!")
        await player.press("v")
        assert player.hulls() == {"h1", "h2"}
        assert len(player.hulls(player.screen.boards[1])) == 17
        await player.press("x", "right", "enter")
        await player.see("You resigned.")
        assert len(player.hulls()) == 17
        await player.choose_button("Fleets")
        await player.see("Your fleet")
        assert "a1" in player.hulls()
        await player.choose_button("Fleets")
        assert "h1" in player.hulls() and "Your fleet" not in player.text


async def test_revealed_ships_show_and_the_title_says_that_the_game_is_aided(playing, store):
    async with playing(start(store, "fleet", "b5 c3", ships=2)) as player:
        assert not player.hulls()
        await player.choose_button("Reveal")
        await player.see("Fleet · aided")
        assert player.hulls() == {"b5", "c3"}


async def test_a_salvo_is_marked_and_unmarked_before_it_is_fired(playing, store):
    async with playing(start(store, "salvo", CLASSIC, CLASSIC), by=MousePlayer) as player:
        for at in cells("j1 j2 j3 j2 i1 i2"):
            await player.choose_cell(at)
        await player.choose_button("Fire")
        assert player.session.game.turns == ()
        await player.choose_cell(cell("j9"))
        await player.press("enter")
        await player.see("You sank the destroyer! 2 hits.")
        assert player.session.game.turns[0].cells == cells("j1 j3 i1 i2 j9")


async def test_a_typed_salvo_replaces_the_marks_or_is_refused_whole(playing, store):
    async with playing(start(store, "salvo", CLASSIC, CLASSIC)) as player:
        await player.type_cell("a1")
        await player.type_cell("b1 b2 b3 b4 b1")
        await player.see("The salvo names b1 twice.")
        assert player.marks() == {"a1": "aim"}
        await player.type_cell("a1 b2 c3 d4 e5")
        assert player.screen.marks == cells("a1 b2 c3 d4 e5")


async def test_the_water_round_a_wreck_is_marked_where_ships_cannot_touch(playing, store):
    async with playing(start(store, "fleet", "a1 g7", ships=2, touch=False)) as player:
        await player.type_cell("a1")
        assert player.marks() == {"a1": "wreck", "a2": "clear", "b1": "clear", "b2": "clear"}


async def test_resigning_asks_first_and_rematches_keep_a_score(playing, store):
    async with playing(start(store, "classic", CLASSIC, CLASSIC)) as player:
        await player.press("x", "enter")
        assert player.session.game.outcome is None
        await player.press("x", "right", "enter")
        await player.see("You resigned.")
        await player.choose_button("Rematch")
        await player.choose_button("Start")
        await player.see("Medium leads 1-0 · Turn 1")
        await player.until(lambda: player.session.game.tries == (0, 1))


async def test_a_hint_aims_at_the_best_cell_and_goes_on_record(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.type_cell("a1")
        await player.press("h")
        await player.see("Best odds: a2 50.0%.")
        assert player.screen.board.cursor == cell("a2")
    assert Games(store).history()[0].assisted


async def test_the_heat_map_marks_the_game_as_aided_and_follows_the_cursor(playing, store):
    async with playing(start(store, "hunt")) as player:
        await player.press("o")
        await player.see("c3 20.0%")
        assert player.session.game.assisted
        await player.press("up")
        await player.see("b3 16.7%")
        await player.press("o")
        assert player.marks() == heat(player) == {}


async def test_the_odds_follow_each_shot_and_a_certain_hit_reads_as_certain(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.press("o")
        await player.type_cell("a1")
        await player.type_cell("b1")
        await player.until(lambda: heat(player).get("a2") == "100")
        assert heat(player)["e5"] == "-"
        await player.type_cell("b1")
        await player.see("already fired at b1")


async def test_a_hints_star_does_not_outlast_its_position(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.press("h")
        await player.until(lambda: player.marks() == {"c3": "best"})
        await player.type_cell("e5")
        assert player.marks() == {"e5": "miss"}


async def test_odds_that_nobody_will_see_are_not_counted(playing, store, monkeypatch):
    gate, counted, count = Event(), [], aim.judge_turn

    def slow_count(record):
        gate.wait(30)
        checkpoint()
        counted.append(len(record.game.chart.shots))
        return count(record)

    monkeypatch.setattr("battleship_tui.tui.screens.battle.screen.judge_turn", slow_count)
    async with playing(start(store, "fleet", "a1 a2", ships=2)) as player:
        await player.press("o")
        for text in ("g1", "g2", "g3"):
            await player.type_cell(text)
        await player.press("h", "h", "h")
        gate.set()
        await player.see("Best odds")
    assert counted == [3]


async def test_the_daily_board_has_no_reveal_or_settings_and_an_aid_asks_first(playing, store):
    async with playing(launch.daily(store, date(2027, 1, 1))) as player:
        await player.press("v", "s", "h", "4", "enter")
        await player.see("Daily board, 2027-01-01")
        assert player.session.game.events == ()
        assert "Reveal" not in player.text and "Settings" not in player.text
        await player.press("o", "right", "enter")
        await player.see("aided")


async def test_a_cleared_daily_board_leads_with_its_efficiency(playing, store, monkeypatch):
    monkeypatch.setattr("battleship_tui.play.challenge.Challenge.par", lambda *_: 20)
    async with playing(finish(launch.daily(store, date(2027, 1, 1)))) as player:
        await player.see("The Admiral took 20 (par)")
        assert player.text.index("Efficiency") < player.text.index("in 17 shots")
        await player.choose_button("Share")
        assert "% in 17 shots (par 20)" in player.app.clipboard
        await player.see("sent to the clipboard")
        assert "Copied" not in player.text


async def test_a_win_has_a_banner_the_margin_and_a_record(playing, store, monkeypatch):
    monkeypatch.setattr(result, "LAST_SHOT_SECONDS", 1000)
    finish(start(store, "hunt"), misses=2)
    async with playing(start(store, "hunt"), animated=True) as player:
        for at in ship_cells(player.session):
            await player.type_cell(str(at))
        await player.see("Your fewest shots yet!")
        await player.press("enter")  # the first only skips the last shot
        assert player.text.count("You won") == 1 and "3 shots to spare." in player.text
        assert player.screen.query_one("Banner").region.height >= 3


async def test_a_win_that_beats_nothing_has_its_efficiency_but_is_no_record(playing, store):
    finish(start(store, "hunt"))
    async with playing(finish(start(store, "hunt"), misses=1)) as player:
        await player.see("Efficiency 89%")
        assert "fewest shots" not in player.text and "Your best yet!" not in player.text


async def test_a_higher_efficiency_than_before_is_a_personal_best(playing, store):
    finish(start(store, "hunt"), misses=3)
    Games(store).keep_grade(1, Grade(3.0))  # half of its six shots were avoidable
    async with playing(finish(start(store, "hunt"))) as player:
        await player.see("Your best yet!")


@pytest.mark.parametrize("animated", [True, False])
async def test_a_shot_is_animated_unless_that_is_switched_off_and_any_key_skips_it(
    playing, store, monkeypatch, animated
):
    monkeypatch.setattr("battleship_tui.tui.board.widget.FRAME_SECONDS", 1000)
    async with playing(start(store, "hunt"), animated=animated) as player:
        await player.press("enter")
        assert bool(player.screen.board._cues) == animated
        await player.press("left")
        assert not player.screen.board._cues
        assert player.screen.board.cursor == cell("c2")


async def test_cancelled_settings_leave_the_game_as_it_was(playing, store):
    async with playing(start(store, "solitaire")) as player:
        await player.press("enter")
        before = player.session.record
        await player.press("s", "right", "escape")
        await player.see("Shot 2")
        assert player.session.record == before


async def test_escape_just_leaves_a_saved_game_and_continue_finds_it_as_it_was(playing, store):
    async with playing(start(store, "solitaire")) as player:
        await player.type_cell("a1")
        before = player.session.record
        await player.press("escape")
        assert player.session is None
        await player.press("c")
        await player.see("Shot 2")
        assert player.session.game == before.game


@pytest.mark.parametrize("key", ["escape", "m"])
async def test_leaving_a_game_that_could_not_be_saved_asks_first(playing, store, key):
    store.path.parent.mkdir(parents=True)
    store.path.write_bytes(b"not a database" * 99)
    async with playing(start(store, "solitaire")) as player:
        await player.type_cell("a2")
        await player.press(key)
        await player.see("It is not saved.")


async def test_a_hunt_says_when_the_ship_can_no_longer_be_sunk_in_time(playing, store):
    session = start(store, "hunt", "a1-a3")
    for miss in cells("e1 e2 e3"):
        session.fire([miss])
    async with playing(session) as player:
        await player.see("Your shot.")
        await player.type_cell("e4")
        await player.see("The ship can no longer be sunk")


async def test_a_board_that_does_not_fit_scrolls_with_the_cursor(playing, store):
    async with playing(start(store, "fleet", size=26)) as player:
        await player.type_cell("z26")
        assert player.screen.board.view.shows(cell("z26"))
        assert not player.screen.board.view.shows(cell("a1"))


async def test_an_own_ocean_that_does_not_fit_can_be_panned_through(playing, store):
    async with playing(start(store, "classic", CLASSIC, CLASSIC, size=20)) as player:
        own, seen = player.screen.boards[1], set()
        for _ in range(9):
            seen |= {(row, column) for row in own.view.rows for column in own.view.columns}
            await player.click_button("Pan")
        assert len(seen) == 400


async def test_with_ascii_the_whole_screen_is_ascii(playing, store):
    async with playing(finish(start(store, "classic"), misses=5), ascii_only=True) as player:
        for key, text in (
            ("", "You won"),
            ("r", "Efficiency"),
            ("e", "Fired"),
            ("?", "chance of a ship"),
        ):
            await player.press(*[key] if key else ())
            await player.see(text)
            assert player.text.isascii() and "?" not in re.sub(
                r"\? Help|\? the shot|\? (?=[ .*oX#])", "", player.text
            )


async def test_nemesis_says_what_it_noticed_and_a_hint_says_what_it_assumes(playing, store):
    finish(start(store, "classic", CLASSIC, OTHER))
    async with playing(start(store, "classic", CLASSIC, OTHER, opponent="nemesis")) as player:
        await player.press("h")
        await player.see("people's liking")
        await player.press("x", "right", "enter")
        await player.see("It has noticed: 5 of")


async def test_a_mistyped_cell_stays_open_to_be_corrected(playing, store):
    async with playing(start(store, "hunt", "a1-a3")) as player:
        await player.type_cell("a9")
        await player.see("Choose a cell from a1 to e5.")
        assert "Cell: a9_" in player.text
        await player.press("backspace", "2", "enter")
        assert player.marks() == {"a2": "hit"} and "Cell:" not in player.text


async def test_a_hint_marks_a_whole_salvo(playing, store):
    async with playing(start(store, "salvo", CLASSIC, OTHER)) as player:
        await player.press("h")
        await player.see("Best odds")
        marked = {at for at, mark in player.marks().items() if mark == "aim"}
        await player.press("f")
        assert set(map(str, player.session.game.turns[0].cells)) == marked


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_the_own_ocean_has_a_heading_and_the_salvo_log_is_whole(playing, store, size):
    session = start(store, "salvo", CLASSIC, OTHER, opponent="admiral")
    session.fire(cells("a1 a2 a3 a4 a5"))
    session.bot_fire(cells("a1 a2 a3 c1 i1"))
    session.fire(cells("b1 b2 b3 b4 j1"))
    session.bot_fire(cells("a4 c2 c3 e1"))
    async with playing(session, size=size) as player:
        await player.see("Admiral ×4")
        assert "Your fleet" in player.text.splitlines()[1] and "…" not in player.text


def test_a_sinking_is_good_news_and_a_loss_is_bad_news_until_the_next_shot(store):
    session = start(store, "classic", CLASSIC, OTHER)
    for ours, theirs in (("h1", "i1"), ("h2", "i2")):
        session.fire(cells(ours))
        session.bot_fire(cells(theirs))
    loss, sinking, *_ = (line(34) for _, line in log(session.snapshot()))
    assert "You have lost the destroyer." in loss.plain and "$error" in loss.spans[0].style
    assert "You sank the destroyer!" in sinking.plain and "$success" in sinking.spans[0].style
    session.fire(cells("a1"))
    assert "h2  sank destroyer" in [line(34).plain for _, line in log(session.snapshot())][2]


async def test_each_side_is_warned_of_a_last_ship(playing, store):
    session = start(store, "custom", "a1 c3", "a1 c3", duel=True, size=3, lengths=(1, 1))
    session.fire(cells("a1"))
    session.bot_fire(cells("b2"))
    async with playing(session) as player:
        await player.see("One to sink")
        assert "Last ship!" not in player.text
    session.fire(cells("b2"))
    session.bot_fire(cells("a1"))
    async with playing(session) as player:
        await player.see("Last ship!")


async def test_at_a_shared_keyboard_the_question_says_who_would_resign(playing, store):
    async with playing(played(store, "easy", "easy", 1, friend=True, turns=1)) as player:
        await player.press("x")
        await player.see("Player 2, resign?")


async def test_the_marks_of_a_salvo_are_gone_once_it_is_fired(playing, store):
    async with playing(played(store, "easy", "easy", 1, mode="salvo", turns=0)) as player:
        await player.type_cell("a1 b2 c3")
        await player.choose_button("Fire")
        await player.until(lambda: player.session.game.tries[1] and player.screen.now.may_fire)
        await player.settle()
        assert "aim" not in player.marks().values()


async def test_a_loss_shows_the_last_shot_and_then_the_ships_that_were_not_found(
    playing, store, monkeypatch
):
    monkeypatch.setattr(result, "LAST_SHOT_SECONDS", 1000)
    duels = (played(store, "easy", "medium", seed) for seed in range(20))
    lost = next(duel for duel in duels if duel.record.winner == 1)
    async with playing(lambda context: context.screen_for(lost, fresh=True)) as player:
        await player.see("Your fleet")
        await player.press("enter")
        await player.see("Enemy waters")
        assert player.session.game.outcome  # that Enter began no rematch


async def test_a_board_that_a_resize_leaves_too_tall_is_blank_below_its_last_row(playing, store):
    async with playing(start(store, "hunt")) as player:
        await player.see("Shot 1")
        board = player.screen.board
        below = range(board.view.extent.height, 100)
        assert not any(board.render_line(y).text.strip() for y in below)


async def test_a_resigned_games_efficiency_is_left_to_its_review(playing, store):
    session = start(store, "hunt")
    session.fire(water_cells(session)[:1])
    session.resign()
    async with playing(session) as player:
        await player.settle()
        assert "You resigned." in player.text and "Efficiency" not in player.text
        await player.press("r")
        await player.see("Efficiency")
