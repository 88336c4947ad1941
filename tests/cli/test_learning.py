import json
import re

import pytest

from battleship_tui.plain.boards import ODDS_KEY
from tests.duels import played
from tests.games import finish, start


def test_a_review_grades_every_shot_of_a_saved_game_or_a_file(battleship, file):
    battleship("play hunt --size 5 --ship-length 3 --seed 1", "a1", "d2", "d3", "d4")
    review = json.loads(battleship("review 1 --json").out)
    assert [shot["cell"] for shot in review["shots"]] == ["a1", "d2", "d3", "d4"]
    assert review["shots"][0]["grade"] == "inaccuracy"
    table = re.findall(r"^ *([0-9]+) +([a-e][1-5]) ", battleship("review 1").out, re.MULTILINE)
    assert table == [("1", "a1"), ("2", "d2"), ("3", "d3"), ("4", "d4")]
    file.write_text(battleship("export 1").out)
    assert battleship("review file").out == battleship("review 1").out


def test_a_game_in_progress_is_not_reviewed_since_that_would_be_a_free_hint(battleship):
    battleship("play solitaire", "a1")
    assert "not over" in battleship("review 1").err


def test_a_review_accounts_for_every_shot_and_names_the_costliest_habit(battleship):
    battleship("play hunt --size 5 --ship-length 3 --seed 1", "a1", "d2", "a5", "d3", "d4")
    review = json.loads(battleship("review 1 --json").out)
    account, shots = review["account"], review["shots"]
    assert account["expected"] + account["choices"] + account["luck"] == pytest.approx(5)
    assert account["choices"] == pytest.approx(sum(shot["cost"] for shot in shots))
    assert (shots[2]["cost"], shots[2]["reason"]) == (
        1,
        "The ship hit at d2 is still afloat, and may go on to c2.",
    )
    assert shots[3]["reason"] is None
    assert "To work on: sink a ship you have hit" in battleship("review 1").out
    efficiency = json.loads(battleship("review 1 --json").out)["efficiency"]
    assert efficiency == pytest.approx(100 - 100 * sum(shot["cost"] for shot in shots) / len(shots))
    assert json.loads(battleship("history --json").out)[0]["efficiency"] == efficiency


def test_practice_sets_a_mistake_from_a_game_and_a_typing_slip_costs_nothing(battleship):
    battleship("play hunt --size 5 --ship-length 3 --seed 1", "c3", "d2", "a5", "d3", "d4")
    out = battleship("practice --seed 1", "z9", "d2", "d3", "quit").out
    assert "Question 1 of 10. From today's game of Hunt." in out
    assert "Right: d3 50.0%. No shot is better.\nThe hit ship can lie on d3" in out
    assert f"\n{ODDS_KEY}\nRight: " in out
    assert "1 of 1 right." in out


def test_a_round_of_practice_has_ten_questions(battleship):
    every_cell = [f"{row}{column}" for row in "abcdefghij" for column in range(1, 11)]
    out = battleship("practice --seed 1", *every_cell).out
    assert out.count("Question ") == 10
    assert " of 10 right.\nSearching: " in out


def test_a_duel_is_reviewed_from_either_side_and_for_either_hider(battleship, store):
    finish(start(store, "custom", opponent="easy", duel=True, size=5, lengths=(3,)), misses=1)

    def review(flags):
        data = json.loads(battleship(f"review 1 --json {flags}").out)
        return data["hider"], len(data["shots"]), data["shots"][0]["odds"]

    mine, as_people, theirs = map(review, ("", "--hider People", "--side theirs"))
    assert (mine[:2], as_people[:2], theirs[:2]) == (("random", 4), ("people", 4), ("random", 3))
    assert mine[2] != as_people[2]
    assert "people's liking" in battleship("review 1 --hider people").out


def test_a_solo_game_has_no_other_side(battleship, store):
    finish(start(store, "hunt"))
    assert "no other side" in battleship("review 1 --side theirs").err


def test_a_duels_review_has_the_chance_of_winning_for_the_side_reviewed(battleship, store):
    game = played(store, "hard", "easy", 1).game
    finish(start(store, "hunt"))
    mine, theirs, solo = (
        json.loads(battleship(f"review {which} --json").out)["win_chance"]
        for which in ("1", "1 --side theirs", "2")
    )
    assert (len(mine), mine[-1], solo) == (len(game.turns) + 1, 1, None)
    assert theirs == pytest.approx([1 - chance for chance in mine])
    assert "\nSkill decided it: you played better.\n" in battleship("review 1").out


def test_a_puzzles_id_is_not_taken_for_a_missing_file(battleship):
    assert "p1 is a puzzle" in battleship("review p1").err
