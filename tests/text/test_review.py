import pytest

from battleship_tui.coach.grading import review_game
from battleship_tui.text.review import tell_review, tell_skill
from tests.games import cell, start


@pytest.mark.parametrize(
    ("shots", "opening"),
    [("a1 b1 c3", "This game was all luck"), ("a1 a1 c3", "But for the repeats")],
)
def test_a_game_of_luck_is_not_called_all_luck_if_it_had_repeats(store, shots, opening):
    session = start(store, "quick", "c3", marks=False)
    for name in shots.split():
        session.fire([cell(name)])
    review = review_game(session.record, 0, store, None)
    assert tell_review(review)[0].startswith(opening)
    assert tell_skill(session.record, 0, review).startswith(opening)
