"""The review and practice."""

import re
from dataclasses import replace

import pytest
from textual.geometry import Offset

from battleship_tui.coach.practice import Progress
from battleship_tui.coach.story import story_of
from battleship_tui.tui.screens import destinations
from battleship_tui.tui.screens.efficiency import efficiency_scale
from battleship_tui.tui.screens.practice import PracticeScreen
from tests.duels import played
from tests.games import cell, cells, finish, start
from tests.tui.player import MOST_STEPS, opener


async def test_a_review_accounts_for_the_shots_and_steps_through_them(playing, by, store):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing(by=by) as player:
        await player.choose_line("Record")
        await player.settle()  # once the game is graded, Practise comes first in the bar
        await player.choose_button("History")
        await player.choose_button("Open")
        for text in ("The coach averages", "Efficiency", "Shot 1 "):
            await player.see(text)
        await player.choose_button("Every shot")
        await player.see("Fired a1 (6.7% chance): miss")
        await player.click("c1  hit")
        await player.see("Shot 2 of 4")
        await player.choose_button("Worst")
        await player.see("Shot 3 of 4")


async def test_the_ships_that_could_lie_on_either_cell_are_drawn(playing, by, store):
    session = start(store, "hunt", "c1-c3")
    session.fire([cell("a1")])
    session.resign()
    async with playing(destinations.last_review, by=by) as player:
        await player.see("Shot 1 ")
        await player.press("enter")
        drawn = []
        for line in ("Way 1 of 2 through a1", "Way 1 of 6 through c3", "Way 2 of 2 through a1"):
            await player.choose_button("Ways")
            await player.see(line)
            drawn.append(sorted(player.hulls()))
        assert drawn == [["a1", "a2", "a3"], ["a3", "b3", "c3"], ["a1", "b1", "c1"]]
        await player.press("escape")
        await player.see("A ship can lie on a1 in 2 ways")


async def test_a_poor_shot_can_be_tried_again_with_the_odds_hidden(playing, store):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing() as player:
        await player.go_to("Review")
        await player.see("you took 4")
        await player.press("enter", "r")
        await player.see("Where would you fire?")
        assert not any(look.heat for look in player.screen.board.looks.values())
        await player.choose_cell(cell("c3"))
        await player.see("Right: c3 20.0%.")
        await player.press("enter")
        await player.see("Shot 1 of 4")


async def test_a_game_that_was_all_luck_gets_no_grade(playing, store):
    async with playing(finish(start(store, "fleet"), misses=3)) as player:
        await player.press("r")
        await player.see("Any new cell was as good as another")
        assert "blunder" not in player.text


async def test_practice_ends_with_a_score(playing, store, check_screen):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing(opener(PracticeScreen, 1)) as player:
        await player.see("From today's game of Hunt.")
        for number in range(1, 11):
            await player.see(f"Question {number} of 10")
            await player.see("Where would you fire?")
            question = player.screen.question
            ranked = question.judgement.advice(100)
            await player.choose_cell(ranked[-1 if number == 2 else 0])
            await player.see("No: " if number == 2 else "Right: ")
            await player.press("enter")
        await player.see("9 of 10 right.")
        await check_screen(player)
        await player.press("enter")
        await player.see("Where would you fire?")
        assert "Question 1 of 10" in player.text and player.screen.round.seed != 1
        await player.press("enter")  # the last round's aiming does not count for this question
        await player.see("Move to a cell first")
    assert (Progress.load(store).asked, Progress.load(store).right) == (10, 9)


async def test_a_duels_review_has_both_sides(playing, store):
    async with playing(finish(start(store, "custom", duel=True, size=4, lengths=(2,)))) as player:
        await player.press("r")
        await player.see("2 shots")
        await player.choose_button("Other side")
        await player.see("1 shot")


def careless(store):
    session = start(store, "hunt", "c2-c4", max_shots=20)
    for at in cells("a1 b2 c3 e5 c2 a5 c4"):
        session.fire([at])


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
async def test_a_costly_shot_opens_by_enter_or_by_a_click(playing, store, size):
    careless(store)
    async with playing(destinations.last_review, size=size) as player:
        await player.see("A ship can lie on a1 in")
        assert re.search(r"\b2\s.*?ways, and on c3 in 6", player.text, re.DOTALL)
        assert player.marks(player.screen.cards[0].board) == {"a1": "poor", "c3": "better"}
        await player.press("right", "enter")
        await player.see("Shot 4 of 7")
        assert "The ship hit at c3" in player.text
        await player.press("escape", "right")
        await player.click("The ship hit" if size[0] < 80 else "Shot 6")
        await player.see("Shot 6 of 7")


async def test_the_costly_shots_are_practised_turned_round_and_end_with_a_score(playing, store):
    careless(store)
    async with playing(destinations.last_review) as player:
        await player.see("To learn from")
        await player.choose_button("Practise these")
        for number in (1, 2):
            await player.see(f"Question {number} of 2")
            await player.see("turned or mirrored")
            await player.choose_cell(player.screen.question.judgement.best[0])
            await player.see("Right: ")
            await player.press("enter")
        await player.see("2 of 2 right.")
        await player.press("enter")
        await player.see("To learn from")


async def test_a_stray_enter_answers_nothing_and_a_cell_can_be_typed(playing, store):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing(opener(PracticeScreen, 1)) as player:
        await player.see("Where would you fire?")
        await player.press("enter")
        await player.see("Move to a cell first")
        await player.press("slash", "z", "9", "enter")
        await player.see("Choose a cell from a1 to e5.")
        assert Progress.load(store).asked == 0
        await player.press("backspace", "backspace", "c", "3", "enter")
        await player.see("Right: c3")


async def test_a_lessons_review_shows_its_slips_and_no_efficiency(playing, store, check_screen):
    session = start(store, "hunt", "c1-c4", ship_length=4, max_shots=20)
    session.record = replace(session.record, stage=2)
    for at in cells("c3 a1 c2 e5 c1 c4"):
        session.fire([at])
    async with playing(destinations.last_review) as player:
        await player.see("You made 2 slips.")
        assert "Efficiency" not in player.text
        await check_screen(player, "summary")
        await player.press("w")
        await player.see("Fired ")
        await check_screen(player, "slip")


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 44)], ids=["small", "usual", "large"])
async def test_a_duels_review_opens_with_its_graph_which_leads_to_a_turn(
    playing, store, check_screen, size
):
    session = start(store, "classic", opponent="medium", size=6, lengths=(4, 3, 2))
    story = story_of(finish(session, misses=5).record)
    turn = session.game.turns[story.turning_point]
    async with playing(destinations.last_review, size=size) as player:
        await player.see("estimated chance")
        await player.see("To learn from")
        await check_screen(player)
        await player.press("up", "enter")
        await player.see("Fired ")
        assert (player.screen.seat, player.screen.step.shot) == (turn.seat, turn.shots[0])
        await player.press("escape")
        await player.see("100%")
        await player.click("100%")
        await player.see("Your shot 1 of")


async def test_the_other_sides_turn_is_named_and_leaves_the_summary_as_it_was(playing, store):
    played(store, "easy", "hard", 3)
    async with playing(destinations.last_review) as player:
        await player.see("To learn from")
        await player.see("estimated chance")
        await player.press("up", *["left"] * MOST_STEPS, "right", "enter")
        await player.see("Hard's shot 1 of")
        await player.press("escape")
        await player.see("Your shots")
        await player.press("down", "down")
        assert player.screen.bar.has_focus


def test_the_bar_of_efficiency_passes_a_mark_only_when_the_figure_does():
    def is_mark_filled(efficiency):
        bar = efficiency_scale(efficiency, {"Medium": 89}, 30)
        at = bar.plain.index("|")
        return any(span.start == at and "reverse" in span.style for span in bar.spans)

    assert is_mark_filled(89) and not is_mark_filled(88)


async def test_a_click_opens_the_card_under_it_whichever_was_chosen(playing, store):
    careless(store)
    async with playing(destinations.last_review) as player:
        await player.see("A ship can lie on a1 in")
        await player.click("Shot 6")
        await player.see("Shot 6 of 7")


async def test_worst_goes_round_the_worst_shots_in_turn(playing, store):
    careless(store)
    async with playing(destinations.last_review) as player:
        await player.see("To learn from")
        await player.press("w")
        worst, visited = list(player.screen.review.worst), []
        for _ in range(len(worst) + 1):
            visited.append(player.screen.shots.index)
            await player.press("w")
        assert len(worst) > 1 and visited == [*worst, worst[0]]


async def test_a_click_on_the_graphs_first_column_opens_the_first_shot(playing, store):
    finish(start(store, "classic", opponent="easy", size=6, lengths=(4, 3, 2)), misses=12)
    async with playing(destinations.last_review, size=(60, 20)) as player:
        await player.see("To learn from")
        await player.click_at(await player.find("100%") + Offset(len("100% "), 0))
        await player.see("Fired ")
        assert (player.screen.seat, player.screen.shots.index) == (0, 0)
