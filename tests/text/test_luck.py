import pytest

from battleship_tui.engine import Game, Resignation, Reveal
from battleship_tui.text.luck import tell_luck
from tests.games import finish, fire, rules_of, start

LUCKY = "A lucky win: most games take longer."


def luck(mode, fleet, shots, **options):
    return tell_luck(fire(Game.start(rules_of(mode, **options)), fleet, *shots.split()))


@pytest.mark.parametrize(
    ("shots", "told"),
    [
        ("c3", "A lucky win: 1 game in 9 is this quick."),
        ("a1 c3", LUCKY),
        ("a1 a1 c3", LUCKY),
        ("a1 a2 a3 c3", ""),
        ("a1 a2 a3 b1 c3", ""),
        ("a1 a1 a1 a1 c3", ""),
    ],
)
def test_a_quick_win_is_lucky_only_if_two_games_in_three_take_longer(shots, told):
    assert luck("quick", "c3", shots) == told


@pytest.mark.parametrize(
    ("ships", "misses", "told"),
    [
        (7, 0, "A lucky win: 1 game in 85,900,584 is this quick."),
        (7, 23, "A lucky win: about 1 game in 42 is this quick."),
        (7, 35, LUCKY),
        (7, 37, ""),
        (20, 0, LUCKY),
        (49, 0, ""),
    ],
)
def test_a_large_count_is_exact_or_says_that_it_is_not(store, ships, misses, told):
    assert tell_luck(finish(start(store, "fleet", ships=ships), misses).game) == told


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"size": 6, "ship_length": 4}, "Even perfect play loses this game 5 times in 12."),
        ({"size": 6, "ship_length": 3}, "Even perfect play loses this game about 9 times in 13."),
        ({"size": 4, "ship_length": 2}, "Even perfect play loses this game 3 times in 4."),
        ({"size": 12, "ship_length": 2}, "Even perfect play nearly always loses this game."),
        ({"size": 5, "ship_length": 2, "max_shots": 17}, ""),
    ],
)
def test_a_lost_hunt_says_how_often_perfect_play_loses(store, options, told):
    assert tell_luck(finish(start(store, "hunt", **options), misses=99).game) == told


def test_a_hunt_is_lucky_only_if_even_perfect_play_is_seldom_as_quick():
    assert luck("hunt", "c2-c4", "c3 c2 c4") == "A lucky win: 1 game in 30 is this quick."
    assert luck("hunt", "c2-c4", "a1 a2 c3 c2 c4") == ""


def test_nothing_is_said_where_it_would_not_be_true():
    assert luck("fleet", "a1 c3", "a1 c3", size=3, ships=2, touch=False) == ""
    fresh = Game.start(rules_of("quick"))
    assert tell_luck(fire(fresh.after(Reveal(0)), "c3", "c3")) == ""
    assert tell_luck(fresh.after(Resignation(0))) == ""
