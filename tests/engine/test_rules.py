import pytest

from battleship_tui.engine import Rules, RulesError
from tests.games import rules_of


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"size": 1}, "from 2 to 26"),
        ({"size": 27}, "from 2 to 26"),
        ({"lengths": ()}, "from 1 to 100"),
        ({"size": 26, "lengths": (1,) * 101}, "from 1 to 100"),
        ({"lengths": (3, 0)}, "from 1 to 10"),
        ({"size": 3, "lengths": (4,)}, "longer than the board"),
        ({"max_shots": 16}, "at least 17"),
        ({"duel": True, "max_shots": 50}, "solo games"),
        ({"duel": True, "marks": False}, "always marked"),
        ({"salvo": True}, "for duels"),
        ({"shoot_again": True}, "for duels"),
        ({"duel": True, "salvo": True, "shoot_again": True}, "exclude each other"),
        ({"sunk": "silent"}, "reveal or name"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(rules, reason):
    with pytest.raises(RulesError, match=reason):
        Rules(**rules)


def test_only_the_classic_fleet_has_names():
    assert Rules(lengths=(2, 3, 3, 4, 5)).ship_names[::4] == ("carrier", "destroyer")
    assert Rules(lengths=(5, 2)).ship_names == ("5-cell ship", "2-cell ship")


@pytest.mark.parametrize(
    ("mode", "rules"),
    [
        ("quick", Rules(size=3, lengths=(1,), marks=False)),
        ("hunt", Rules(size=5, lengths=(3,), max_shots=6)),
        ("fleet", Rules(size=7, lengths=(1,) * 7)),
        ("solitaire", Rules(size=10, lengths=(5, 4, 3, 3, 2))),
        ("custom", Rules()),
    ],
)
def test_a_solo_mode_starts_from_its_usual_rules(mode, rules):
    assert rules_of(mode) == rules


def test_the_shot_limit_of_a_hunt_follows_the_ship():
    assert rules_of("hunt", size=9, ship_length=7).max_shots == 14
    assert rules_of("hunt", max_shots=20).max_shots == 20


def test_a_default_shrinks_to_fit_the_board():
    assert rules_of("hunt", size=2).lengths == (2,)
    assert rules_of("fleet", size=2).lengths == (1,) * 4
    assert rules_of("custom", size=3).lengths == (3, 3, 2)


@pytest.mark.parametrize(
    ("mode", "options", "reason"),
    [
        ("quick", {"size": 5}, "from 2 to 4"),
        ("hunt", {"size": 3, "ship_length": 4}, "longer than the board"),
        ("fleet", {"size": 2, "ships": 5}, "cannot fit"),
        ("custom", {"size": 6, "ships": 9, "ship_length": 4}, "cannot fit"),
        ("fleet", {"size": 4, "ships": 5, "touch": False}, "cannot fit .* without touching"),
        ("custom", {"lengths": (3, 2), "ships": 2}, "not both"),
        ("hunt", {"duel": True}, "solo game"),
    ],
)
def test_a_choice_is_refused_and_never_changed(mode, options, reason):
    with pytest.raises(RulesError, match=reason):
        rules_of(mode, **options)


def test_a_shot_limit_may_leave_no_room_for_a_miss():
    assert Rules(lengths=(3, 2), max_shots=5).max_shots == 5
