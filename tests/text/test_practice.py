from battleship_tui.coach.choice import Choice
from battleship_tui.coach.review import weigh_turn
from battleship_tui.engine import Chart, Rules, Shot
from battleship_tui.engine.modes import MODES
from battleship_tui.judge import judge
from battleship_tui.text.practice import tell_answer
from battleship_tui.text.review import tell_shot
from tests.games import cell


def after_one_hit():
    return judge(Chart(Rules()).after(Shot.parse("e5 hit", 10)), "random")


def test_an_answer_with_far_worse_odds_that_costs_little_is_not_called_close():
    assert tell_answer(Choice.of(after_one_hit(), cell("g7"))) == [
        "Good enough: g7 16.8%. The best is e6 44.2%.",
        "Your shot adds only about 0.08 shots to the game.",
    ]


def test_a_shot_that_is_graded_best_is_not_told_of_a_better_one():
    (step,) = weigh_turn(after_one_hit(), [Shot.parse("d5 miss", 10)])
    assert step.advised != step.cell
    assert tell_answer(step)[0] == "Right: d5 44.1%. No shot is better."
    assert tell_shot(step, MODES["classic"]) == ("Fired d5 (44.1% chance): miss", "")
