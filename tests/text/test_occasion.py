import re
from datetime import date

from battleship_tui.play import launch
from battleship_tui.text.occasion import Occasion
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from tests.games import start
from tests.puzzle.examples import small


def test_an_aid_costs_nothing_in_a_game_that_is_played_for_its_own_sake(store):
    solo, duel = (Occasion.of(start(store, mode).record) for mode in ("hunt", "classic"))
    assert solo == Occasion("Hunt", "Play again")
    assert duel == Occasion("Classic · against Medium", "Rematch")


def test_the_daily_board_has_a_par_and_an_aid_costs_the_streak(store):
    occasion = Occasion.of(launch.daily(store, date(2027, 1, 1)).record)
    assert occasion.has_par and occasion.is_fixed and "streak" in occasion.aid_cost


def test_a_stage_has_goals_and_an_aid_costs_its_stars(store):
    lesson, duel = (Occasion.of(sail(store, STAGES[n]).record) for n in (1, 5))
    assert lesson.ideas and not duel.ideas and duel.goals.startswith("★ Win")
    assert lesson.again == duel.again == "Again"
    assert duel.is_fixed and not duel.has_par and "stars" in duel.aid_cost


def test_an_aid_in_a_puzzle_costs_stars_on_the_voyage_and_otherwise_nothing(store):
    (stage,) = (stage for stage in STAGES if stage.mode == "puzzle")
    sailed, free = (Occasion.of_puzzle(s.record) for s in (sail(store, stage), small(store)))
    assert sailed.new_rule == stage.sentence and "stars" in sailed.aid_cost
    assert (free.again, free.aid_cost) == ("Another", "")


def test_a_stages_goals_are_times_in_a_puzzle_and_efficiencies_in_a_duel(store):
    puzzle, duel = (sail(store, STAGES[n]).record for n in (8, 5))
    assert re.search(r"\d:\d\d", Occasion.of_puzzle(puzzle).goals)
    assert re.search(r"\d\d%", Occasion.of(duel).goals)


def test_only_the_first_aid_costs_anything(store):
    games = launch.daily(store, date(2027, 1, 1)), sail(store, STAGES[1])
    for game in games:
        game.hint()
    puzzle = sail(store, STAGES[8])
    puzzle.check()
    assert [Occasion.of(game.record).aid_cost for game in games] == ["", ""]
    assert Occasion.of_puzzle(puzzle.record).aid_cost == ""
