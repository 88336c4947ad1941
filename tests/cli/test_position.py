import json
from pathlib import Path

import pytest

from battleship_tui.coach.adviser_saving import load_adviser
from battleship_tui.coach.practice import Mistake, Round

POSITION = "e5 miss\nf6 hit\nf7 sunk f6-f7\n"


def test_the_empty_classic_board_is_counted_exactly(battleship):
    odds = json.loads(battleship("odds --json").out)
    assert list(odds) == ["size", "exact", "layouts", "odds", "best"]
    assert (odds["size"], odds["exact"], odds["layouts"]) == (10, True, 15_046_987_768)
    assert odds["best"] == ["e5", "e6", "f5", "f6"]
    assert sum(map(sum, odds["odds"])) == pytest.approx(17)


def test_a_heat_map_stars_the_best_cells(battleship):
    out = battleship("odds --mode hunt").out
    assert "c  13  17 *20  17  13\n" in out
    assert "Exact, over 30 layouts.\nBest: c3 20.0%\n" in out


def test_a_position_reads_the_same_however_it_was_saved(battleship, file):
    file.write_text(POSITION)
    clean = battleship("odds file --json")
    file.write_bytes(b"\xef\xbb\xbf# mine\r\n\r\n E5  MISS \r\nf 6\thit\r\nf7 sunk F6-F7 # at last")
    assert battleship("odds file --json") == clean
    assert json.loads(clean.out)["odds"][5][5] == 1


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"e5 miss\n\ne6 splash", "Line 3"),
        (b"a1 hit\na2 miss\nb1 miss", "a1"),
        ("e5 miss".encode("utf-16"), "UTF-8"),
        (b"#" * 1_000_001, "1 MB"),
    ],
    ids=["malformed", "impossible", "utf-16", "too large"],
)
def test_a_bad_position_is_refused_with_the_reason(battleship, file, content, reason):
    file.write_bytes(content)
    run = battleship("odds file")
    assert run.status == 2
    assert reason in run.err


@pytest.mark.parametrize(
    ("text", "layouts", "best"),
    [
        ("1. E3: Hit!, G7 - missed", 2_470_251_691, "f3"),
        ("e3 hit\ne4 sunk destroyer\ng7 miss", 62_685_252, "f5"),
        (
            "..........\n" * 4 + "..##......\n..........\n......O...\n" + "..........\n" * 3,
            62_685_252,
            "f5",
        ),
    ],
    ids=["punctuation", "a ship by name", "a grid"],
)
def test_a_position_as_people_write_it_has_the_same_odds(battleship, file, text, layouts, best):
    file.write_text(text)
    odds = json.loads(battleship("odds file --json").out)
    assert (odds["layouts"], odds["best"]) == (layouts, [best])


def test_a_board_whose_wrecks_are_drawn_as_hits_is_told_to_mark_them(battleship, file):
    file.write_text("S S X\nX X -\n- - -")
    assert "mark its wreck with #" in battleship("odds file --size 3 --lengths 2,2").err


def test_letters_along_the_top_turn_the_board_but_not_its_names(battleship, file):
    file.write_text("a2 miss")
    out = battleship("odds file --mode hunt --letters columns").out.splitlines()
    assert (out[0].split(), out[2].split()[:2]) == (list("abcde"), ["2", "X"])
    flags = "odds file --mode hunt --json"
    assert battleship(f"{flags} --letters columns") == battleship(flags)


def test_odds_for_a_human_hider_say_so_and_count_the_same_layouts(battleship):
    plain, people = (
        json.loads(battleship(f"odds --mode hunt --json --hider {hider}").out)
        for hider in ("random", "people")
    )
    assert ("hider" in plain, people["hider"], people["layouts"]) == (False, "people", 30)
    assert people["odds"][0][0] > plain["odds"][0][0]


def test_the_adviser_takes_a_bare_answer_for_the_cell_that_it_advised(battleship):
    out = battleship("advise hunt --hider random", "hit", "oops", "c4 h", "c2 sunk").out
    assert "Best: c3 20.0%\nAnswer: hit\nNoted: c3 hit." in out
    assert "Answer: oops\nType miss, hit or sunk" in out
    assert out.count("Best: ") == 4
    assert "Noted: c2 sunk c2-c4." in out
    assert "Every ship is sunk, in 3 shots." in out


def test_the_adviser_opens_with_what_to_type_and_takes_an_answers_initial(battleship):
    out = battleship("advise hunt --hider random", "h", "m").out
    assert "Type miss, hit or sunk for the best shot" in out.partition("Answer: ")[0]
    assert "Answer: h\nNoted: c3 hit." in out
    assert "Answer: m\nNoted: b3 miss." in out


def test_the_adviser_asks_which_ship_only_when_it_cannot_tell(battleship):
    out = battleship("advise --size 6 --lengths 4,3,2", "c2 hit, c4 hit", "c3 sunk", "3").out
    assert "Which ship sank: c2-c3, c2-c4 or c3-c4?\n  c2-c3: 2-cell ship\n" in out
    assert "Noted: c3 sunk c2-c4." in out


def test_the_adviser_goes_on_with_its_position_unless_other_rules_are_named(battleship):
    battleship("advise hunt --letters columns", "a1 miss", "b2 miss", "undo")
    for again in ("advise", "advise hunt", "advise --hider random"):
        out = battleship(again).out
        assert "Going on after 1 answer" in out
        assert "\n1   X" in out
    assert "Going on" not in battleship("advise hunt --size 4").out
    battleship("advise", "new")
    assert "Going on" not in battleship("advise").out


def test_the_adviser_fixes_and_clears_earlier_answers_and_offers_to(battleship):
    lines = ("c2 miss", "a1 miss", "c3 sunk", "fix c2 hit", "Clear A1", "undo", "redo")
    out = battleship("advise --size 5 --lengths 2 --no-boards", *lines).out
    assert 'Check your answer at c2. To change one, type as in "fix c2 hit".' in out
    assert "Your answer c3 sunk c2-c3 now fits, and is noted." in out
    assert "Noted: a1 cleared." in out
    assert "Every ship is sunk, in 2 shots." in out
    assert "1 2 3 4 5" not in " ".join(out.split())
    assert json.loads(battleship("review 4 --json").out)["hider"] == "people"


def test_hidden_advice_gives_nothing_away(battleship):
    out = battleship("advise --size 6 --no-advice", "miss", "c3 hit carrier", "fleet").out
    assert ("Best" in out, "*" in out, out.count("Noted")) == (False, False, 1)
    assert "Noted: c3 hit carrier." in out
    assert "from a stranger: " in out


@pytest.mark.parametrize("command", ["advise salvo", "advise --salvo"])
def test_the_adviser_refuses_salvo_with_the_reason(battleship, command):
    assert "cannot follow Salvo" in battleship(command).err


def test_a_shot_fired_on_an_answer_that_was_later_corrected_is_not_graded(battleship, store):
    battleship(
        "advise --size 5 --lengths 3", "c3 hit", "c4 miss", "c2 miss", "b3 miss", "fix c4 hit"
    )
    battleship("advise --size 5 --lengths 3", "c5 sunk")
    shots = json.loads(battleship("review 1 --json").out)["shots"]
    assert [shot["cell"] for shot in shots if shot["grade"] is None] == ["c2", "b3"]
    assert shots[3]["cost"] == 0
    assert not {Mistake(1, 2), Mistake(1, 3)} & set(Round.start(store, 1).plan)


def test_undo_brings_back_the_board_that_new_emptied(battleship, store):
    battleship("advise --size 5 --lengths 3", "a1 miss", "b2 miss", "new", "undo")
    assert len(load_adviser(store).answers) == 2


def test_the_adviser_asks_how_long_a_destroyer_is_if_both_lengths_fit(battleship):
    out = battleship("advise", "e3 hit", "e4 hit", "e5 sunk destroyer", "e5 sunk 3").out
    assert "write its length" in out
    assert "Noted: e5 sunk e3-e5." in out
    assert "e5 sunk e4-e5." in battleship("advise", "new", "e4 hit", "e5 sunk destroyer").out


def test_a_board_from_a_game_gives_that_games_odds(battleship, file):
    rules = "--size 6 --lengths 3,2"
    played = battleship(f"play solitaire {rules} --seed 4", "a1", "a2", "c3").out
    file.write_text(played[played.rindex("  1 2 3") :])
    for flags in rules, "":
        assert "Best: d4 15.8%" in battleship(f"odds file {flags}").out
    assert "another board or fleet" in battleship("odds file --lengths 4,2").err


def test_an_export_is_read_from_inside_a_code_block(battleship, file):
    export = (Path(__file__).parents[1] / "fixtures" / "game-v1.json").read_text()
    file.write_text(f"```json\n{export}```")
    assert battleship("import file").status == 0


@pytest.mark.parametrize("text", ["", " \n\n", "```\n```", "# a comment"])
def test_a_file_with_no_shots_says_so(battleship, file, text):
    file.write_text(text)
    assert "no shots" in battleship("odds file").err
