from dataclasses import replace
from random import Random

import pytest

from battleship_tui.coach.adviser import Adviser
from battleship_tui.coach.boards import PHONE_BOARDS
from battleship_tui.engine import BattleshipError, Fleet, Location, MoveError, Rules, Ship, Shot
from battleship_tui.engine.position import read_shots

SMALL = Rules(size=6, lengths=(4, 3, 2))


def told(line, rules=SMALL):
    adviser = Adviser(rules)
    for shot in read_shots(line, rules):
        adviser = adviser.after(shot)
    return adviser


@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_bare_answers_are_enough_to_clear_a_hidden_board(seed, touch):
    rules = replace(SMALL, touch=touch)
    adviser, fleet = Adviser(rules), Fleet.random(rules, Random(seed))
    while not adviser.finished:
        (shot,) = fleet.answer(adviser.chart, adviser.judgement().odds.best[:1])
        adviser = adviser.after(Shot(shot.cell, shot.answer))
    assert not fleet.afloat(adviser.chart)


def test_the_advice_is_for_a_fleet_that_a_person_hid_unless_told_otherwise():
    corner = Location(0, 0)
    assert (
        Adviser(SMALL).judgement().odds[corner] > Adviser(SMALL, "random").judgement().odds[corner]
    )


def test_a_sinking_names_its_ship_when_only_one_fits():
    adviser = told("a1 hit, a2 sunk")
    assert (str(adviser.answers[-1]), adviser.candidates) == ("a2 sunk a1-a2", ())
    assert adviser.chart.afloat == (4, 3)


def test_a_ship_that_would_leave_a_hit_unexplained_is_no_candidate():
    assert str(told("b1 miss, a1 hit, a2 hit, a3 sunk").answers[-1]) == "a3 sunk a1-a3"


def test_a_sinking_that_could_be_several_ships_asks_which():
    adviser = told("c2 hit, c4 hit, c3 sunk")
    assert list(map(str, adviser.candidates)) == ["c2-c3", "c2-c4", "c3-c4"]
    assert adviser.naming(adviser.candidates[1]).chart.afloat == (4, 2)
    assert list(map(str, adviser.naming(2).candidates)) == ["c2-c3", "c3-c4"]
    with pytest.raises(MoveError, match="not one of"):
        adviser.naming(Ship.parse("c3-d3", 6))


def test_a_vague_sinking_is_named_once_later_answers_show_its_ship():
    adviser = told("c2 hit, c4 hit, c3 sunk, b4 hit, a4 sunk a4-c4")
    assert adviser.chart.afloat == (4,)


def test_a_hit_can_be_corrected_to_a_sinking_and_undo_takes_back_one_answer():
    before = told("a1 hit, a2 hit")
    corrected = before.after(read_shots("a2 sunk a1-a2", SMALL)[0])
    assert corrected.chart.afloat == (4, 3)
    assert corrected.undo() == before
    assert told("a1-a3 sunk").undo().chart.shots == ()
    with pytest.raises(MoveError, match="nothing to undo"):
        Adviser(SMALL).undo()


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("a2 miss, b1 miss, a1 hit", "no ship could lie there"),
        ("a1 sunk", "no such ship"),
        ("a1 hit, a2 miss, b1 miss", "b1 cannot be a miss"),
        ("a1 hit, b1 miss, a3 miss, b2 miss, a2 hit", "a2 cannot be only a hit"),
        ("a1 miss, a1 hit", "undo"),
        ("a1-a2 sunk, a1 sunk", "undo"),
        ("a1-a2 sunk, c1-c2 sunk", "more ships of length 2"),
        ("a1-a2 sunk, c1-c3 sunk, e1-e4 sunk, f6 miss", "Every ship is sunk"),
    ],
)
def test_an_impossible_answer_is_refused_with_the_reason(line, reason):
    with pytest.raises(BattleshipError, match=reason):
        told(line)


def test_of_two_answers_that_clash_the_later_is_blamed():
    with pytest.raises(BattleshipError, match='"b2 hit" cannot be'):
        told("a1 hit, b2 hit", replace(SMALL, touch=False))


def test_the_position_is_kept_with_its_settings_and_can_still_be_undone(store):
    adviser = replace(told("f6 miss, a1-a3 sunk"), hider="random", letters="columns")
    adviser.keep(store)
    assert Adviser.kept(store) == adviser
    assert len(Adviser.kept(store).undo().chart.shots) == 1


@pytest.mark.parametrize(
    "damage", [{"hider": "cats"}, {"answers": ["a1 sunk"]}, {"answers": [1]}, {"rules": None}]
)
def test_a_kept_position_that_makes_no_sense_is_dropped(store, damage):
    told("f6 miss").keep(store)
    store.remember("adviser", store.recall("adviser", dict) | damage)
    assert Adviser.kept(store) is None


def test_a_board_that_was_cleared_comes_back_empty(store):
    told("a1-a2 sunk, c1-c3 sunk, e1-e4 sunk").keep(store)
    assert Adviser.kept(store) == Adviser(SMALL)


def test_the_phone_boards():
    assert [(b.rules().size, sum(b.rules().lengths), b.rules().touch) for b in PHONE_BOARDS] == [
        (8, 19, False),
        (9, 27, False),
        (10, 20, False),
    ]
