import pytest

from battleship_tui.coach.grading import review_game
from battleship_tui.coach.review import Account
from battleship_tui.text.review import tell_account, tell_figures, tell_habits, tell_verdict
from tests.games import cells, start


def reviewed(store, mode, fleet, shots, **options):
    session = start(store, mode, fleet, **options)
    for target in cells(shots):
        session.fire([target])
    return session.record, 0, review_game(session.record, 0, store)


@pytest.mark.parametrize(
    ("fleet", "shots", "verdict"),
    [
        ("c2-c4", "c3 c2 c4", "Well played, and lucky."),
        ("a1-a3", "c3 b2 d4 b4 d2 a3 a2 a4 a1", "Well played, and unlucky."),
        ("c2-c4", "c3 a1 e5 c2 c4", "You won, but left a hit open twice."),
    ],
)
def test_a_verdict_says_how_the_game_was_played(store, fleet, shots, verdict):
    assert tell_verdict(*reviewed(store, "hunt", fleet, shots, max_shots=20)) == verdict


@pytest.mark.parametrize(
    ("shots", "verdict"),
    [("a1 b1 c3", "No shot was wasted"), ("a1 a1 c3", "You won, but fired at a tried cell once.")],
)
def test_a_game_of_luck_is_judged_by_its_repeats(store, shots, verdict):
    assert tell_verdict(*reviewed(store, "quick", "c3", shots, marks=False)).startswith(verdict)


def test_a_game_resigned_at_once_earns_no_praise(store):
    session = start(store, "hunt", "c2-c4")
    session.fire(cells("c3"))
    session.resign()
    review = review_game(session.record, 0, store)
    assert tell_verdict(session.record, 0, review) == "There are too few shots to judge."


def test_luck_is_told_in_hits_only_where_it_cannot_be_told_in_shots(store):
    assert "hit" not in tell_figures(reviewed(store, "hunt", "c2-c4", "c3 c2 c4")[2])
    assert tell_figures(reviewed(store, "hunt", "c2-c4", "c3")[2]).endswith("the odds gave 0.2.")


def test_no_advice_sends_a_player_away_from_the_rim_where_people_hide(store):
    (advice,) = tell_habits(reviewed(store, "hunt", "c2-c4", "a1 e5")[2])
    assert "cramped water (twice" in advice
    assert "rim" not in advice


@pytest.mark.parametrize(
    ("account", "figures"),
    [
        (Account(61, 44.4, 3.4), "44 expected, 3 lost to choices, 14 to luck."),
        (Account(43, 44.6, 1.6), "45 expected, 2 lost to choices, 4 saved by luck."),
        (Account(6, 7.1, 0.44), "7.1 expected, 0.4 lost to choices, 1.5 saved by luck."),
        (Account(30, None, 2.04), "2 lost to choices."),
    ],
)
def test_the_figures_of_an_account_add_up_as_printed(account, figures):
    assert tell_account(account) == f"{account.shots} shots: about {figures}"
