from dataclasses import replace
from random import Random

import pytest

from battleship_tui.coach.adviser import Adviser
from battleship_tui.coach.adviser_saving import board_under, load_adviser, save_adviser
from battleship_tui.coach.answers import ConflictError
from battleship_tui.coach.boards import PHONE_BOARDS, own_fleet
from battleship_tui.coach.grading import review_game
from battleship_tui.engine import BattleshipError, Fleet, Location, MoveError, Rules, Ship, Shot
from battleship_tui.notation.shots import read_shots
from battleship_tui.saves.export import read_record, write_record
from battleship_tui.saves.games import Games
from tests.games import cell

SMALL = Rules(size=6, lengths=(4, 3, 2))
CLASSIC = Rules(size=6)
CLEARED = "f6 miss, a1-a2 sunk, c1-c3 sunk, e1-e4 sunk"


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
    assert (str(adviser.chart.shots[-1]), adviser.candidates) == ("a2 sunk a1-a2", [])
    assert adviser.chart.afloat == (4, 3)


def test_a_ship_that_would_leave_a_hit_unexplained_is_no_candidate():
    assert str(told("b1 miss, a1 hit, a2 hit, a3 sunk").chart.shots[-1]) == "a3 sunk a1-a3"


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
    assert corrected.undo().chart == before.chart
    assert told("a1-a3 sunk").undo().chart.shots == ()
    with pytest.raises(MoveError, match="nothing to undo"):
        Adviser(SMALL).undo()


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("a2 miss, b1 miss, a1 hit", "no ship could lie there"),
        ("a1 sunk", "no such ship"),
        ("a1 hit, a2 miss, b1 miss", "b1 cannot be a miss"),
        ("a1 hit, b1 miss, a3 miss, b2 miss, a2 hit", "a2 cannot be only a hit: it would sink any"),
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
    with pytest.raises(BattleshipError, match="That answer at c3 does not fit"):
        told("a1 hit cruiser, c3 hit cruiser", CLASSIC)


def test_the_position_is_kept_with_its_settings_and_can_still_be_undone(store):
    adviser = replace(told("f6 miss, a1-a3 sunk"), hider="random", letters="columns")
    adviser = save_adviser(replace(adviser, asks_names=True, hides_advice=True), store)
    assert load_adviser(store) == replace(adviser, latest=None, past=())
    assert len(load_adviser(store).undo().chart.shots) == 1


@pytest.mark.parametrize(
    "damage", [{"hider": "cats"}, {"answers": ["a1 sunk"]}, {"answers": [1]}, {"rules": None}]
)
def test_a_kept_position_that_makes_no_sense_is_dropped(store, damage):
    save_adviser(told("f6 miss"), store)
    store.remember("adviser", store.recall("adviser", dict) | damage)
    assert load_adviser(store) is None


def test_a_board_that_was_cleared_comes_back_empty(store):
    save_adviser(told("a1-a2 sunk, c1-c3 sunk, e1-e4 sunk"), store)
    assert load_adviser(store) == Adviser(SMALL)


def test_the_phone_boards():
    assert [(b.rules().size, sum(b.rules().lengths), b.rules().touch) for b in PHONE_BOARDS] == [
        (8, 19, False),
        (9, 27, False),
        (10, 20, False),
    ]


def shot(text, rules=SMALL):
    return read_shots(text, rules)[0]


def listed(shots):
    return ", ".join(map(str, shots))


def test_an_answer_is_changed_or_cleared_in_place_and_the_later_ones_stay():
    adviser = told("a1 miss, c3 hit, f6 miss")
    assert listed(adviser.fixed(shot("a1 hit")).chart.shots) == "a1 hit, c3 hit, f6 miss"
    assert listed(adviser.cleared(cell("c3")).chart.shots) == "a1 miss, f6 miss"
    with pytest.raises(MoveError, match="b2 has no answer"):
        adviser.fixed(shot("b2 hit"))


def test_a_correction_overturns_what_was_deduced_of_a_later_sinking():
    adviser = told("b1 miss, a1 miss, a2 hit, a3 sunk")
    assert listed(adviser.chart.wrecks) == "a2-a3"
    assert listed(adviser.fixed(shot("a1 hit")).chart.wrecks) == "a1-a3"


def test_a_hit_cannot_be_cleared_from_under_its_wreck():
    with pytest.raises(ConflictError) as refusal:
        told("a1-a3 sunk").cleared(cell("a1"))
    assert listed(refusal.value.repairs) == "a3 sunk"


def test_undo_and_redo_go_through_corrections_too():
    first = told("a1 miss, f6 miss")
    second = first.fixed(shot("a1 hit"))
    assert second.undo().answers == first.answers
    assert second.undo().undo().redo().redo().answers == second.answers
    with pytest.raises(MoveError, match="nothing to redo"):
        second.undo().after(shot("c3 miss")).redo()


@pytest.mark.parametrize(
    ("line", "rules", "repairs"),
    [
        ("a1 hit, a2 miss, f6 miss, c1 miss, b1 miss", SMALL, "a1 miss, a2 hit"),
        ("c2 miss, f6 miss, e1 hit, c3 sunk", SMALL, "c2 hit"),
        ("a1 hit cruiser, f6 miss, c3 hit cruiser", CLASSIC, "a1 hit"),
        ("f6 miss, a1 sunk", SMALL, ""),
    ],
)
def test_a_conflict_names_the_answers_that_could_be_the_wrong_one(line, rules, repairs):
    with pytest.raises(ConflictError) as refusal:
        told(line, rules)
    assert listed(refusal.value.repairs) == repairs


def test_naming_a_hit_is_one_step_with_the_hit_and_is_kept(store):
    adviser = told("c3 hit", CLASSIC).naming(3, 3)
    assert adviser.undo().answers == ()
    save_adviser(adviser, store)
    assert load_adviser(store).chart == told("c3 hit submarine", CLASSIC).chart


def test_a_position_from_the_first_release_opens(store):
    old = {"rules": vars(SMALL), "hider": "people", "letters": "rows"}
    store.remember("adviser", old | {"answers": ["a1 hit", "a2 sunk a1-a2"]})
    assert load_adviser(store).chart.afloat == (4, 3)


def test_a_board_that_replaces_another_says_so_and_one_that_goes_on_does_not(store):
    mine = save_adviser(save_adviser(told("a1 miss"), store).after(shot("b2 miss")), store)
    save_adviser(load_adviser(store).undo().redo(), store)
    assert store.take_notice() is None
    save_adviser(told("f6 miss"), store)
    assert "replaced another" in store.take_notice()
    save_adviser(mine.after(shot("c3 miss")), store)
    assert "replaced another" in store.take_notice()


def test_a_board_waits_while_others_are_in_use(battleship, store):
    for mode, line in [("classic", "a1 miss"), ("russian", "b2 miss"), ("classic", "c3 miss")]:
        battleship(f"advise {mode}", line)
    battleship("advise phone8", "d4 miss")
    assert board_under(Rules(), store).chart.tried == {cell("a1"), cell("c3")}
    battleship("advise russian", "e5 miss")
    assert load_adviser(store).chart.tried == {cell("b2"), cell("e5")}


def test_a_cleared_board_is_an_aided_game_that_a_correction_replaces(store):
    adviser = save_adviser(told(CLEARED), store)
    (entry,) = Games(store).history()
    assert (entry.mode, entry.shots, entry.assisted, entry.won) == ("custom", 10, True, True)
    save_adviser(adviser.cleared(cell("f6")), store)
    assert [entry.shots for entry in Games(store).history()] == [9]


def test_a_board_that_is_reopened_and_cleared_again_is_still_one_game(store):
    save_adviser(save_adviser(told(CLEARED), store).undo(), store)
    save_adviser(load_adviser(store).after(shot("e1-e4 sunk")), store)
    assert len(Games(store).history()) == 1


def test_wrecks_that_can_be_read_two_ways_are_kept_as_one_of_them():
    adviser = told("a2 hit, b1 hit, a1 sunk, b2 sunk", Rules(size=4, lengths=(2, 2)))
    assert adviser.chart.wrecks == ()
    assert str(read_record(write_record(adviser.record())).fleets[0]) in (
        "a1-a2 b1-b2",
        "a1-b1 a2-b2",
    )


def test_shots_that_our_rules_forbid_are_left_out_of_the_game_with_a_word(store):
    save_adviser(
        told("a1-a2 sunk, b1 miss, c1-c3 sunk, e1-e4 sunk", replace(SMALL, touch=False)), store
    )
    assert (Games(store).history()[0].shots, "leaves out" in store.take_notice()) == (9, True)


@pytest.mark.parametrize(("seed", "hider"), [(0, "people"), (1, "random")])
def test_following_the_advice_with_named_hits_costs_nothing_in_the_review(store, seed, hider):
    adviser, fleet = Adviser(CLASSIC, hider), Fleet.random(CLASSIC, Random(seed))
    while not adviser.finished:
        (answer,) = fleet.answer(adviser.chart, adviser.judgement().best[:1])
        if ship := fleet.ship_at(answer.cell):
            answer = replace(answer, length=ship.length, identity=fleet.placed.index(ship))
        adviser = adviser.after(answer)
    record, _ = Games(store).load(save_adviser(adviser, store).game_id)
    assert (record.game.chart, record.fleets[0].placed) == (adviser.chart, fleet.placed)
    review = review_game(record, 0, store)
    assert (review.hider, review.account.choices) == (hider, 0)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("c1 hit submarine", "c1 hit carrier"),
        ("c1 hit submarine", "c1 hit cruiser"),
        ("people", "cats"),
    ],
)
def test_a_saved_game_with_a_false_name_or_hider_is_refused(true, false):
    line = "a1-a5 sunk, b1-b4 sunk, c1 hit submarine, c1-c3 sunk, d1-d3 sunk, e1-e2 sunk"
    text = write_record(told(line, CLASSIC).record())
    assert '"c1 hit"' in text  # which is all that the first release can read
    assert read_record(text).game.chart.shots[9].identity == 3
    with pytest.raises(BattleshipError, match=r"named|hider"):
        read_record(text.replace(true, false))


def test_each_fleet_to_copy_is_legal_and_new():
    rules = PHONE_BOARDS[0].rules()
    fleets = {own_fleet(rules) for _ in range(3)}
    assert len({Fleet.parse(str(fleet), rules) for fleet in fleets}) == 3
