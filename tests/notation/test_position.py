import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship_tui.engine import (
    BattleshipError,
    Chart,
    Fleet,
    NotationError,
    Rules,
    Shot,
)
from battleship_tui.notation import grid as grids
from battleship_tui.notation import shots
from battleship_tui.notation.position import read_chart
from battleship_tui.notation.shots import identity_of, read_shots
from tests.games import cells

CLASSIC = Rules()
SMALL = Rules(size=4, lengths=(3, 2))


def listed(text, rules=CLASSIC, letters="rows"):
    return ", ".join(map(str, read_chart(text, rules, letters).shots))


@pytest.mark.parametrize(
    "text",
    [
        "e3: Hit.\ng7: Miss.",
        "E.3 Hit!\nG7 - missed",
        "1. e3 hit\n2) g7 miss",
        "Shot 1: e3 hit\nShot 2: g7 miss",
        "- e3 → hit\n- g7 (miss)",
        "hit e3\nMiss at G7",
        "e3 h\ng7 m",
        "```text\ne3 hit\ng7 miss\n```",
        "3ehit\ng7miss",
        "e3 hit, g7 miss",
        "e3 h g7 m",
        "hit e3, miss g7",
        "You fire at e3: hit.\nYou fire at g7: miss.",
        "Game 3 with Ada, 2026-10-05\n----------\ne3 hit\ng7 miss",
        "row,col,result\n5,3,hit\n7,7,miss",
        'turn;cell;result\n1;e3;hit\n2;"g7";"miss"',
        "cell,answer,note\ne3,hit,near e4, I think\n\n# so far, so good\ng7,miss,#N/A",
        'Time;Note;Cell;Result\n9:15;"a hit;\nat last";e3;hit\n9:16;;g7;miss\n;;;',
        "#\tplayer\trow\tcol\tresult\n1\tAda\t5\t3\thit\n2\tAda\t7\t7\tmiss",
        "note,cell,result\n,e3,hit\n# not fired yet,a1,hit\n,g7,miss",
        "note,cell,result\n#N/A,e3,hit\n#SPILL!,g7,miss",
        "turn,cell,result\n#1,e3,hit\n#2,g7,miss",
        "turn,cell,result\ne3 hit\ng7 miss",
        "##########\n# . . X\ne3 hit\ng7 miss # . . .",
    ],
)
def test_shots_are_read_in_everyday_words_and_punctuation(text):
    assert listed(text) == "e3 hit, g7 miss"


@pytest.mark.parametrize(
    "text",
    [
        "e3 hit\ne4 sunk e3-e4\ng7 miss",
        "e4 sunk e3-e4\ne3 hit\ng7 miss",
        "e4 sunk e3-e4, g7 miss",
        "e3 hit\ne4 hit\ne4 sunk e3 to e4\ng7 miss",
        "e3-e4 sunk\ng7 miss",
        "sunk e3-e4\ng7 miss",
    ],
)
def test_a_wrecks_cells_imply_its_hits_in_any_order(text):
    assert listed(text) == "e3 hit, e4 sunk e3-e4, g7 miss"


@pytest.mark.parametrize(
    ("sinking", "meaning"),
    [
        ("e4 sunk destroyer", "e4 sunk 2"),
        ("e4: hit. Destroyer sunk!", "e4 sunk 2"),
        ("e4 sank the 2-cell ship", "e4 sunk 2"),
        ("e4: Hit and sunk.", "e4 sunk"),
    ],
)
def test_a_sinking_may_name_its_ship_and_never_eats_the_next_shot(sinking, meaning):
    assert listed(f"e3 hit, {sinking}, h7 miss") == f"e3 hit, {meaning}, h7 miss"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("e3 hti\ng7 miss", "Line 1: .*miss, hit or sunk"),
        ("k1 hti\ng7 miss", "Line 1"),
        ("First: e3 hti\ng7 miss", "Line 1"),
        ("ee miss\ng7 miss", "Line 1"),
        ("e3 hit\nand that is all", "Line 2"),
        ("only a title", "Line 1"),
        ("а1 miss", "Cyrillic"),
        ('{"shots": ["e3 hit"]}', "JSON"),
        ('[\n {"cell": "e3"}\n]', "JSON"),
        ("col,row,result\n3,5,hit", "column first"),
        ("#,col,row,result\n1,3,5,hit", "column first"),
        ("e3 hit\n#N/A,miss", "Line 2: #N/A"),
        ("cell,result\ne3,hit\n#N/A,miss", "Line 3: #N/A"),
        ("e3 hit\ne4,sunk,#REF!", "Line 2: #REF!"),
        ('cell,answer,note\ne3,hit,"a\nb"\ne4,hti,', "Line 4"),
        ('cell,answer,note\ne3,hit,"oh\ng7,miss,', "Line 2: .*quotes"),
        ("player,cell,answer\nAda,e3,hit\nBo,g7,miss", "several players"),
        ("e3-e4 hit", "Line 1"),
        ("e3-e4 sunk carrier", "2 cells"),
        ("e4 sunk e3-e4\ne3 miss", "second time"),
        ("e4 sunk e3-e4\ne3 sunk", "second time"),
        ("e4 sunk e3-e4\n" + "e3 hit\n" * 300, "more shots"),
        (". . X . O\ne3 hit", "Line 1"),
    ],
    # An id with an escape in it changes when it is collected again, and then mutmut loses it.
    ids=lambda value: " ".join(re.findall("[A-Za-z0-9]+", value[:20])),
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, reason):
    with pytest.raises(NotationError, match=reason):
        read_chart(text, CLASSIC)


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("Patrol Boat", "destroyer"),
        ("patrolboat", "destroyer"),
        ("patrol", "destroyer"),
        ("PT-boat", "destroyer"),
        ("sub", "submarine"),
        ("my sub", "submarine"),
        ("battle ship", "battleship"),
        ("aircraft carrier", "carrier"),
    ],
)
def test_a_ship_may_go_by_its_name_in_another_edition(name, ours):
    for line in (f"e4 sunk {name}", f"e4 {name} sunk", f"e4 hit {name}, g7 miss"):
        assert CLASSIC.ship_names[read_shots(line, CLASSIC)[0].identity] == ours
    assert CLASSIC.ship_names[identity_of(name, CLASSIC)] == ours


def test_beside_a_patrol_boat_the_destroyer_is_three_cells_long():
    destroyer = "e3 hit, e4 hit, e5 sunk Destroyer"
    assert read_chart(f"{destroyer}\na1 hit Patrol Boat", CLASSIC).afloat == (5, 4, 3, 2)
    assert read_chart(f"{destroyer}\na1 hit cruiser", CLASSIC).afloat == (5, 4, 3, 3)


@pytest.mark.parametrize(
    "text",
    [
        "e5 hit\ne6 hit\ne7 sunk destroyer",
        "e5 hit, e6 hit, e7 sunk Destroyer # not the patrol boat",
        "e5 hit destroyer",
    ],
)
def test_a_destroyer_that_could_have_either_length_is_asked_about(text):
    with pytest.raises(NotationError, match="write its length"):
        read_chart(text, CLASSIC)


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("e6 hit, e7 sunk destroyer", 2),
        ("e6-e7 sunk destroyer", 2),
        ("e5-e7 sunk destroyer", 3),
        ("e5 hit destroyer, e6 hit destroyer, e7 sunk destroyer", 3),
        ("a3 miss, b1 miss, a1 hit destroyer", 2),
    ],
)
def test_a_destroyer_has_the_only_length_that_fits(text, length):
    assert read_chart(text, CLASSIC).shots[-1].length == length


@pytest.mark.parametrize(
    ("start", "junk", "reason"),
    [
        ("", "junk", "Line 1: Write a cell"),
        ("Mine\ne3 hit\n", "junk", "Line 3: Write a cell"),
        ("", "x", "Line 1: Write a cell"),
        ("", "..", "Line 1: Each row needs 4"),
        ("", "....", "Line 5: The board has only 4 rows"),
        ("Mine, today\n" + "....\n" * 4, "what next", "Line 6: .* is not a mark"),
    ],
)
def test_a_long_text_is_refused_at_its_first_bad_line(monkeypatch, start, junk, reason):
    read = []
    for module, step in (grids, "_cells"), (shots, "_tidy"):
        real = getattr(module, step)
        monkeypatch.setattr(module, step, lambda *a, real=real: read.append(a) or real(*a))
    with pytest.raises(NotationError, match=reason):
        read_chart(start + f"{junk}\n" * 20_000, SMALL if "." in start + junk else CLASSIC)
    assert len(read) < 5000


def test_a_position_may_follow_many_comments_and_a_hundred_titles():
    top = "# a note\n\n" * 300 + "A long title\n" * 100
    for written in "a2 hit", ".H..\n....\n....\n....":
        assert listed(top + written, SMALL) == "a2 hit"


def test_only_the_classic_fleet_has_named_ships():
    with pytest.raises(NotationError, match="no names"):
        read_chart("a1 hit\na2 sunk destroyer", SMALL)


@pytest.mark.parametrize("text", ["hit e3", "e3 h", "e3: Hit.", "e4 sunk destroyer", "e3-e4 sunk"])
def test_saves_and_messages_keep_to_the_one_form_of_a_shot(text):
    with pytest.raises(NotationError):
        Shot.parse(text, 10)


@pytest.mark.parametrize(
    "grid",
    [
        ".H..\n....\n...O\n....",
        "```\n.H..\n....\n...O\n....\n```",
        "~ s ~ ~\n~ ~ ~ ~\n~ ~ ~ m\n~ ~ ~ ~",
        "Enemy waters:\n  1 2 3 4\na - S - -\nb - - - -\nc - - - X\nd - - - -",
        "# mine\nA .X..  # got one\nB ....\n\nC ...O\nD ....",
        ",1,2,3,4\na,.,H,.,.\nb,.,.,.,.\nc,.,.,.,M\nd,.,.,.,.",
        "uhuu\nuuuu\nuuum\nuuuu",
        ",1,2,3,4\na,,H,,\nb,,,,\nc,,,,M\nd,,,,",
        "\tA\tB\tC\tD\t\n1\t\t\t\t\t\n2\tH\t\t\t\t\n3\t\t\t\t\t\n4\t\t\tO\t\t",
        "  A B C D\n1 . . . .\n2 H . . .\n3 . . . .\n4 . . O .",
        "A B C D\n. . . .\nH . . .\n. . . .\n. . O .",
    ],
)
def test_a_grid_is_read_with_or_without_labels_and_spaces(grid):
    assert listed(grid, SMALL) == "c4 miss, a2 hit"


def test_letters_say_how_a_grid_is_read_unless_it_has_labels():
    assert listed(".H..\n....\n....\n....", SMALL, "columns") == "b1 hit"
    assert listed("a .H..\nb ....\nc ....\nd ....", SMALL, "columns") == "a2 hit"


def test_a_row_that_starts_with_a_wreck_is_no_comment():
    assert listed("#...\n#...\n....\n....", SMALL) == "a1 hit, b1 sunk a1-b1"
    assert listed("#.\n#.", Rules(size=2, lengths=(2,))) == "a1 hit, b1 sunk a1-b1"
    assert listed("####\n# a comment\n####", SMALL) == ""


def test_wrecks_that_touch_are_split_into_the_fewest_ships():
    assert list(map(str, read_chart("###.\n#...\n#...\n....", SMALL).wrecks)) in (
        ["a1-a3", "b1-c1"],
        ["a1-c1", "a2-a3"],
    )
    chart = read_chart("#####\n" + ".....\n" * 4, Rules(size=5, lengths=(5, 3, 2)))
    assert chart.afloat == (3, 2)


def test_wrecks_that_could_be_different_ships_are_not_guessed():
    with pytest.raises(NotationError, match="told apart"):
        read_chart("######\n" + "......\n" * 5, Rules(size=6, lengths=(4, 3, 3, 2)))


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        (".X..\n....\n....\n....", "write H for a hit and O for a miss"),
        (".X..\n.H..\n.O..\n....", "X could be"),
        (".H..\n...\n....\n....", "Line 2: Each row needs 4"),
        (".H..\n....\n....", "4 rows, but the grid has 3"),
        (".H..\n..?.\n....\n....", "Line 2: .*marks are"),
        ("a .H..\nc ....\nb ....\nd ....", "Line 2: .*label"),
        ("#...\n....\n....\n....", "no whole ships"),
        ("....\nshh.\n..m.\n....", "S could be a sinking"),
        ("□ ■ □ □\n" * 4, "Line 1: '□' is not a mark. .*marks are"),
        ("Mine\n  1 2 3 4\na □■□□\nb □□□□\nc □□□□\nd □□□□", "Line 3: '□' is not a mark"),
        (",1,2,3,4.0\n" + "....\n" * 4, "Line 1: .*from 1 to 4"),
        ("  0 1 2 3\n0 .H..\n1 ....\n2 ....\n3 ....", "Line 1: .*count from 0"),
        ("  a b c d\n0 .H..\n1 ....\n2 ....\n3 ....", "Line 2: .*count from 0"),
        (".,H,.,.\n#N/A,.,.,.\n.,.,.,.\n.,.,.,.", "Line 2: #N/A"),
        ("a,,H,,\nb,,,\nc,,,,\nd,,,,", "Line 2: Each row needs 4"),
    ],
)
def test_a_grid_that_is_unclear_is_refused_with_the_way_out(grid, reason):
    with pytest.raises(NotationError, match=reason):
        read_chart(grid, SMALL)


@given(st.lists(st.sampled_from([*"ab12 \n.#xo-,", "hit", "sunk", "miss", "....\n"]), max_size=30))
def test_any_text_is_a_position_on_the_board_or_is_refused(pieces):
    try:
        chart = read_chart("".join(pieces), SMALL)
    except BattleshipError:
        return
    assert len(chart.tried) == len(chart.shots)
    assert all(cell.is_on(4) for cell in chart.tried)


def test_a_chart_is_drawn_as_a_grid():
    chart = read_chart("a1-a2 sunk, b3 miss, c4 hit", SMALL)
    assert str(chart) == "  1 2 3 4\na # # . .\nb . . O .\nc . . . H\nd . . . .\n4x4, ships 3 2"


def test_wrecks_that_a_grid_would_misread_are_listed_under_it():
    chart = read_chart("a1-a3 sunk, a4-a5 sunk", CLASSIC)
    assert read_chart(str(chart), CLASSIC) == chart


@pytest.mark.parametrize("sunk", ["reveal", "name"])
@pytest.mark.parametrize(("size", "lengths"), [(2, (1, 1)), (5, (4, 3, 2, 2, 1)), (12, (5, 3, 2))])
def test_a_drawn_chart_reads_back_as_the_same_position(sunk, size, lengths):
    rules, rng = Rules(size=size, lengths=lengths, sunk=sunk), Random(1)
    for _ in range(25):
        chart = Chart(rules)
        fired = rng.sample(chart.targets, rng.randint(0, size**2))
        chart = chart.after(*Fleet.random(rules, rng).answer(chart, fired))
        read = read_chart(str(chart), rules)
        for known in ("tried", "hits", "open_hits", "afloat"):
            assert getattr(read, known) == getattr(chart, known)


def test_a_hit_that_a_vague_sinking_could_claim_is_not_known_to_be_live():
    chart = read_chart("a1 hit\na3 hit\na2 sunk 2\ne5 hit", Rules(sunk="name"))
    assert chart.live_hits == set(cells("e5"))


@pytest.mark.parametrize(
    ("text", "advice"),
    [("A1 A5 C1 C4 E1 E3 G1 G3 I1 I2", "with a dash"), ("a1 a5", "dash"), ("a1-a5", "one line")],
)
def test_a_fleet_written_another_way_is_told_how_to_write_it(text, advice):
    with pytest.raises(BattleshipError, match=advice):
        Fleet.parse(text, CLASSIC)
