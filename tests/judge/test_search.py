import pytest

from battleship_tui.engine import Chart, Rules
from battleship_tui.engine.ship import all_berths
from battleship_tui.judge import search


# From docs/OPTIMAL_PLAY.md of github.com/Canon-Regularis/mayflower: the mean of all the shots, hits
# included, that best play needs to sink one ship that is equally likely to lie on each berth.
@pytest.mark.parametrize(
    ("size", "length", "berths", "shots"), [(3, 2, 12, 4.5), (4, 3, 16, 5.625)]
)
def test_best_play_takes_as_many_shots_as_was_published(size, length, berths, shots):
    layouts = {(ship,): 1.0 for ship in all_berths(size, length)}
    costs = search.shots_to_finish(Chart(Rules(size=size, lengths=(length,))), layouts)
    assert (len(layouts), min(costs.values())) == (berths, pytest.approx(shots))
