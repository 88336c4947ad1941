"""The review, practice and the adviser."""

from battleship_tui.coach.adviser import Adviser
from battleship_tui.coach.practice import Progress
from battleship_tui.engine import Rules, Shot
from battleship_tui.tui.screens.routes import Advice, Landmark, Practice
from tests.games import cell, finish, start

SMALL = Adviser(Rules(size=5, lengths=(3, 2)), hider="random")


def answers(player):
    return [str(shot) for shot in player.screen.adviser.answers]


async def test_a_review_accounts_for_the_shots_and_steps_through_them(playing, by, store):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing(by=by) as player:
        await player.choose_line("History")
        await player.choose_button("Open")
        await player.see("Costliest habit")
        assert all(
            text in player.text for text in ("You won, but", "4 shots: ", "blunder", "0 ───")
        )
        await player.choose_button("Shot by shot")
        await player.see("Fired a1 6.7%: miss")
        await player.click("c1  hit")
        await player.see("Shot 2 of 4")
        await player.choose_button("Worst")
        await player.see("Shot 3 of 4")


async def test_the_ships_that_could_lie_on_a_poor_shot_and_on_the_best_are_drawn(
    playing, by, store
):
    session = start(store, "hunt", "c1-c3")
    session.fire([cell("a1")])
    session.resign()
    async with playing(Landmark.LAST_REVIEW, by=by) as player:
        await player.see("Costliest habit")
        await player.choose_button("Worst shot")
        drawn = []
        for line in ("Way 1 of 2 through a1", "Way 1 of 6 through c3", "Way 2 of 2 through a1"):
            await player.choose_button("Ships")
            await player.see(line)
            drawn.append(sorted(player.hulls()))
        assert drawn == [["a1", "a2", "a3"], ["a3", "b3", "c3"], ["a1", "b1", "c1"]]
        await player.press("escape")
        await player.see("A ship could lie here in 2 ways")


async def test_a_poor_shot_can_be_tried_again_with_the_odds_hidden(playing, store):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing() as player:
        await player.choose_line("Review")
        await player.see("4 shots: ")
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
        await player.see("every cell was as good as any other")
        assert "blunder" not in player.text


async def test_a_round_of_practice_starts_with_an_own_mistake_and_ends_with_a_score(playing, store):
    finish(start(store, "hunt", "c1-c3"), misses=1)
    async with playing(Practice(seed=1)) as player:
        await player.see("where you fired at c2")
        await player.until(lambda: str(player.screen.board.cursor) == "c2")
        for number in range(1, 11):
            await player.see(f"Question {number} of 10")
            question = player.screen.question
            ranked = question.judgement.advice(100)
            await player.choose_cell(ranked[-1 if number == 2 else 0])
            await player.see("No: " if number == 2 else "Right: ")
            await player.press("enter")
        await player.see("9 of 10 right.")
    assert (Progress.load(store).asked, Progress.load(store).right) == (10, 9)


async def test_the_adviser_takes_one_key_an_answer_and_keeps_the_position(playing):
    async with playing(Advice(SMALL)) as player:
        await player.see("Best: c3")
        await player.press("m", "h", "u", "h")
        recorded = answers(player)
        assert recorded == [
            "c3 miss",
            f"{SMALL.after(player.screen.adviser.answers[0]).judgement().best[0]} hit",
        ]
    async with playing() as player:
        await player.choose_line("Adviser")
        await player.see("2 shots")
        assert answers(player) == recorded


async def test_the_adviser_takes_one_click_an_answer_on_any_cell(playing):
    async with playing(Advice(SMALL)) as player:
        clicks = zip(["e5", "a1", "a2", "a2", "c1", "c2", "c3"], (1, 3, 3, 1, 3, 3, 2), strict=True)
        for text, button in clicks:
            await player.click_at(await player.spot(cell(text)), button)
        await player.see("Every ship is sunk, in 6")
        assert answers(player)[:4] == ["e5 miss", "a1 hit", "a2 hit", "a2 sunk a1-a2"]


async def test_the_adviser_refuses_an_impossible_answer_and_asks_only_when_it_must(playing):
    async with playing(Advice(SMALL)) as player:
        await player.see("Best: ")
        await player.press("s")
        await player.see("cannot be")
        for text, key in (("b2", "h"), ("c3", "h"), ("c2", "s")):
            await player.aim(cell(text))
            await player.press(key)
        await player.see("Which ship sank")
        await player.click("c2-c3", beside="Not sure")
        await player.see("Noted: c2 sunk c2-c3.")


async def test_the_adviser_lists_a_sinking_of_unknown_length_as_sunk(playing):
    adviser = Adviser(Rules(size=5, lengths=(3, 2)), hider="random")
    for answer in ("b2 hit", "b3 hit", "c4 hit", "b4 sunk"):
        adviser = adviser.after(Shot.parse(answer, 5))
    async with playing(Advice(adviser)) as player:
        await player.see("Also sunk: 1, of unknown length.")


async def test_the_adviser_says_what_it_is_for_and_what_it_assumes(playing):
    async with playing(Advice(Adviser(Rules(size=5, lengths=(3, 2))))) as player:
        await player.see("like the rim")
        await player.press("question_mark")
        await player.see("The adviser finds the best shot")


async def test_the_adviser_turns_the_board_for_letters_along_the_top(playing):
    async with playing(Advice(SMALL)) as player:
        await player.press("r", *["down"] * 7, "right", "enter")
        await player.see("Best: ")
        assert player.text.splitlines()[1].split() == list("abcde")
        await player.click_at(await player.spot(cell("a5")))  # the top right corner
        await player.see("Noted: e1 miss.")
        assert player.marks()["a5"] == "miss"


async def test_a_phone_board_is_one_choice(playing):
    async with playing(Advice(Adviser(Rules(), hider="random"))) as player:
        await player.press("r", "right", "enter")
        await player.see("Best: ")
        assert player.screen.rules == Rules(size=8, lengths=(4, 3, 3, 3, 2, 2, 2), touch=False)


async def test_a_duels_review_has_both_sides(playing, store):
    async with playing(finish(start(store, "custom", duel=True, size=4, lengths=(2,)))) as player:
        await player.press("r")
        await player.see(" 2 shots: ")
        await player.choose_button("Other side")
        await player.see(" 1 shot: ")
