import json


def test_a_review_grades_every_shot_of_a_saved_game_or_a_file(battleship, file):
    battleship("play hunt --size 5 --ship-length 3 --seed 1", "a1", "d2", "d3", "d4")
    review = json.loads(battleship("review 1 --json").out)
    assert [shot["cell"] for shot in review["shots"]] == ["a1", "d2", "d3", "d4"]
    assert review["shots"][0]["grade"] == "blunder"
    file.write_text(battleship("export 1").out)
    assert battleship("review file").out == battleship("review 1").out


def test_a_game_in_progress_is_not_reviewed_since_that_would_be_a_free_hint(battleship):
    battleship("play solitaire", "a1")
    assert "not over" in battleship("review 1").err
