"""What a lesson counts as a slip."""

import pytest

from battleship_tui.coach.lessons import ideas_at, slip
from battleship_tui.engine import Game, Rules
from battleship_tui.engine.modes import MODES
from battleship_tui.notation.position import read_chart
from battleship_tui.text.reasons import tell_reason
from battleship_tui.voyage.stages import STAGES
from scripts.measure_voyage import lesson_players, star_shares, try_lesson
from tests.games import cell, cells, fire

NAMED = {stage.name: stage for stage in STAGES}


@pytest.mark.parametrize(
    "stage", [s for s in STAGES if s.is_lesson and s.rules.marks], ids=lambda stage: stage.name
)
def test_a_lesson_rewards_its_sentence_and_nothing_less(stage):
    def shares(player):
        tries = [try_lesson(stage, lesson_players(stage)[player], seed) for seed in range(8)]
        return star_shares(tries)

    assert shares("follower") == [1, 1, 1]
    assert shares("earlier")[2] < 0.15
    assert shares("random")[0] < 0.15


@pytest.mark.parametrize(
    ("name", "position", "shot", "told"),
    [
        ("After a hit", "", "a1", None),
        ("After a hit", "c2 hit", "e5", "The ship hit at c2 is still afloat, and may go on to b2."),
        ("After a hit", "c2 hit, c3 hit", "b2", None),  # the line has not been taught yet
        ("Room to fit", "a3 miss, c1 miss", "a1", "No ship that is still afloat fits at a1."),
        (
            "The line",
            "c2 hit, c3 hit, c1 miss",
            "b2",
            "The hits at c2 and c3 line up, and point to c4.",
        ),
        ("The line", "", "a1", None),  # nor has open water
        ("Open water", "", "a1", "A ship can lie on a1 in 6 ways, and on d4 in 20."),
        ("Open water", "", "b2", None),
        ("Chequers", "c3 miss", "d4", None),
        (
            "Chequers",
            "c3 miss",
            "e4",
            "The search began at c3. b2 is on its colour, and e4 is not.",
        ),
        ("Chequers", "c3 hit", "c4", None),  # a hit is followed on either colour
    ],
)
def test_a_slip_breaks_this_lesson_or_an_earlier_one(name, position, shot, told):
    stage = NAMED[name]
    reason = slip(stage.ideas, read_chart(position, stage.rules), cell(shot))
    assert (reason and tell_reason(reason, MODES[stage.mode])) == told


def test_the_better_cell_after_a_slip_is_the_one_between_two_hits():
    misses = map(str, cells("d3 d5 f3 f5 g4 e3 e5"))
    game = fire(Game.start(Rules(size=8, lengths=(3,))), "d4-f4", "d4", "f4", *misses)
    assert slip(ideas_at(5), game.chart, cell("a1")).best.cell == cell("e4")
