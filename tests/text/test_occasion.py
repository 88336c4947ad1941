from datetime import date

from battleship_tui.play import launch
from battleship_tui.text.occasion import Occasion
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from tests.games import start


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
    assert duel.is_fixed and not duel.has_par and "stars" in duel.aid_cost
