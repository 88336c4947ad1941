"""A database that release 659db26 wrote, in the middle of a voyage.

It has three stars for Quick. It also has a win over Easy from the menu and the voyage's puzzle
solved in 200 seconds, neither counted yet; a try at Hunt, one hit in; and another puzzle, begun.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from battleship_tui.play.launch import resume
from battleship_tui.play.local import LocalSession
from battleship_tui.saves.games import Games
from battleship_tui.voyage.homecoming import Homecoming
from battleship_tui.voyage.old_stages import old_stars
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.scoring import collect_stars
from battleship_tui.voyage.stages import STAGES
from battleship_tui.voyage.stars import is_home
from tests.games import cells, finish, rules_of, start


@pytest.fixture(autouse=True)
def old_database(store):
    store.path.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "games-v1-voyage.db", store.path)


def alter(store, statement):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(statement)


def set_old_stars(store, stars):
    alter(store, f"UPDATE settings SET value = '{json.dumps(stars)}' WHERE key = 'stars'")


def earned(store):
    return {stage.number: stars for stage, stars in collect_stars(store).items() if stars}


def test_its_stars_stay_and_its_uncounted_wins_are_collected(battleship):
    stages = json.loads(battleship("voyage --json").out)["stages"]
    stars = {stage["number"]: stage["stars"] for stage in stages if stage["stars"]}
    assert stars == {1: 3, 6: 3, 9: 2}


def test_an_old_win_is_scored_to_a_tenth_of_a_shot_as_it_was_shown(store):
    hunt, win = STAGES[1], Games(store).history()[0]  # its goals were 4, 1.5 and 0.5 shots lost
    scores = (0.54, 0.56, 1.54, 1.56, 4.04, 4.06, None)
    stars = [old_stars(hunt, win._replace(shots_lost=score)) for score in scores]
    assert stars == [3, 2, 2, 1, 1, 0, 0]


def test_its_voyage_games_name_their_stages(battleship):
    games = json.loads(battleship("history --json").out)
    assert {game["id"]: game["stage"] for game in games} == {1: 1, 2: None, 3: 2}
    assert "Voyage 9: Puzzle" in battleship("history").out


def test_its_unfinished_stage_can_be_finished_for_stars(store):
    finish(resume(store, "3"))
    assert earned(store)[2] > 0


def test_the_old_rules_are_used_once_and_only_on_old_games(store):
    finish(start(store, "classic", opponent="hard"))
    assert 10 not in earned(store)
    alter(store, "DELETE FROM stars")
    assert earned(store) == {}


@pytest.mark.parametrize(("stage", "home"), [("Admiral", False), ("Nemesis", True)])
def test_an_old_star_at_the_last_stage_has_brought_the_ship_home(store, stage, home):
    set_old_stars(store, {stage: 1})
    assert is_home(store) == home


@pytest.mark.parametrize(("stage", "home"), [("Admiral", False), ("Nemesis", True)])
def test_an_uncounted_win_at_the_last_stage_brings_the_ship_home(store, monkeypatch, stage, home):
    monkeypatch.setattr("battleship_tui.coach.grading.grade", lambda *_: 0.0)
    alter(store, f"UPDATE games SET opponent = '{stage.lower()}' WHERE id = 2")
    assert (earned(store)[12 if home else 11], is_home(store)) == (3, home)


def test_an_old_try_is_not_scored_again_by_the_new_rules(store, monkeypatch):
    monkeypatch.setattr("battleship_tui.coach.grading.grade", lambda *_: None)
    set_old_stars(store, {})
    assert 1 not in earned(store)  # it has no slip, but its old goals need a grade


def test_a_database_that_cannot_be_read_is_left_as_it_is(store):
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = store.path.read_bytes()
    assert (Homecoming.of(store).days, store.path.read_bytes()) == (0, before)


@pytest.mark.parametrize("change", ["assisted = 1", "rules = json_set(rules, '$.size', 9)"])
def test_an_old_game_that_was_aided_or_at_no_stage_earns_nothing(store, change):
    alter(store, f"UPDATE games SET {change} WHERE id = 2")
    assert earned(store).keys() == {1, 9}


def test_its_puzzles_keep_their_marks_and_times(battleship, store):
    assert json.loads(battleship("stats --json").out)["puzzles"][0]["best"] == 200
    assert len(resume(store, "p2").attempt.moves) == 1


def test_an_export_of_its_stage_can_be_imported_but_not_under_another_number(battleship, tmp_path):
    exported, file = battleship("export 1").out, tmp_path / "game.json"
    file.write_text(exported)
    assert battleship(f"import {file}").status == 0
    file.write_text(exported.replace('"stage": 1', '"stage": 12'))
    assert "not the rules of stage 12" in battleship(f"import {file}").err


def test_a_stage_can_be_imported_under_its_old_rules_or_its_new_ones(battleship, store, tmp_path):
    for session in (resume(store, "3"), sail(store, STAGES[1])):
        file = tmp_path / "game.json"
        file.write_text(battleship(f"export {finish(session).snapshot().game_id}").out)
        assert battleship(f"import {file}").status == 0


def test_a_lesson_under_its_old_rules_is_told_those(battleship, store):
    rules = rules_of("fleet", size=5, ships=5, marks=False)
    LocalSession.start(store, "fleet", rules, seed=1, stage=3).fire(cells("a1"))
    out = battleship("resume").out
    assert "Voyage 3" in out and "all 5 hidden ships" in out and "never touch" not in out


def test_a_duel_under_its_old_rules_is_not_told_the_new_ones(battleship, store):
    session = LocalSession.start(store, "classic", rules_of("classic"), seed=1, stage=8)
    session.place(session.suggest_fleet())
    out = battleship("resume").out
    assert "Voyage 8" in out and "never touch" not in out and "Russian" not in out
