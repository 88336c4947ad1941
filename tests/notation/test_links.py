import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship_tui.engine import BattleshipError, Location, Rules
from battleship_tui.notation.links import write_link
from battleship_tui.notation.puzzle import read_puzzle, write_puzzle
from battleship_tui.puzzle.puzzle import Puzzle, usual_fleet
from battleship_tui.puzzle.solving import solve
from tests.puzzle.examples import SMALL, SMALL_LINK

SITE = "https://puzz.link/p?"
WORKED = {
    SMALL_LINK: SMALL,
    f"{SITE}battleship/6/6/g131123g3012h3i.p6x//c": (
        SMALL.replace(". . . . . . 1", "* . . . . . ?", 1).replace("2 1 3 1 1 2", "? 1 3 1 1 2")
    ),
    f"{SITE}battleship/5/5/1110130001g5x0j/2/11g/31s": (
        "ships 3 1\n. # . . . 3\n. . . . . 0\n. . . . . 0\n. . . . . 0\n~ . . . . 1\n1 1 1 0 1"
    ),
}


@st.composite
def puzzles(draw):
    size = draw(st.integers(2, 26))
    own_fleet = st.lists(st.integers(1, size), min_size=1, max_size=12).map(tuple)
    rules = Rules(size=size, lengths=draw(st.just(usual_fleet(size)) | own_fleet), touch=False)
    counts = st.lists(st.none() | st.integers(0, size), min_size=size, max_size=size).map(tuple)
    cell = st.builds(Location, st.integers(0, size - 1), st.integers(0, size - 1))
    givens = draw(st.dictionaries(cell, st.sampled_from("~o<>^v#*")))
    return Puzzle(rules, draw(counts), draw(counts), tuple(sorted(givens.items())))


@given(puzzles())
def test_any_puzzle_comes_back_from_its_link_and_from_its_text(puzzle):
    assert read_puzzle(write_link(puzzle)) == puzzle == read_puzzle(write_puzzle(puzzle))


@pytest.mark.parametrize(("link", "text"), WORKED.items())
def test_links_are_read_and_written_as_puzz_link_does(link, text):
    assert write_puzzle(read_puzzle(link)) == text
    assert write_link(read_puzzle(text)) == link


def test_a_ship_may_stand_upright_in_the_fleet():
    puzzle = read_puzzle(f"{SITE}battleship/5/5/1110130001g5x0j/2/11g/13s")
    assert str(solve(puzzle).fleet) == "a1-a3 e5"


@pytest.mark.parametrize(
    "text",
    [
        SMALL_LINK.replace("https://puzz.link/p", "http://example.org/play/p.html"),
        SMALL_LINK.removeprefix("https://"),
        SMALL_LINK.replace("battleship", "battleship_edit"),
        SMALL_LINK.replace("/6/6/", "%2F6%2F6%2F") + "=&from=chat",
        f"Try this one, 3 2 1 go: <{SMALL_LINK}>\r\n",
        f"It is at {SMALL_LINK}.",
        f"From {SITE}nurikabe/5/5/g\n{SMALL}",
    ],
)
def test_a_link_is_found_however_it_was_sent(text):
    assert write_puzzle(read_puzzle(text)) == SMALL


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("nurikabe/5/5/g5k2o1k3g", "another kind of puzzle, nurikabe"),
        ("battleship/6/5/21311231301h3t6r//c", "must be square, and this link's is 6x5"),
        ("battleship/6/6/213112313012h7t6x//c", "not straight"),
        ("battleship/5/5/1110130001g5x0j/2/11g/22e", "not straight"),
        ("battleship/6/6/213112313012h3t6x//p", "not straight"),
        ("battleship/6/6/213112313012h3t", "cut short"),
        ("battleship/6/6/213112313012h3t6x", "cut short"),
        ("battleship/5/5/1110130001g5x0j/2/11g", "cut short"),
        ("battleship/30/30/zzz", "from 2 to 26"),
    ],
)
def test_a_link_that_cannot_be_played_gets_one_line(rest, message):
    with pytest.raises(BattleshipError, match=message):
        read_puzzle(SITE + rest)


def test_a_link_that_was_copied_while_playing_is_the_same_puzzle():
    link = write_link(read_puzzle(SMALL))
    assert write_puzzle(read_puzzle(link.replace("battleship", "battleship_play"))) == SMALL


def test_a_duplicate_link_is_told_to_use_the_puzzles_own():
    with pytest.raises(BattleshipError, match="the puzzle's own link"):
        read_puzzle(SITE + "type=player&pzprv3/battleship/6/6/2%201")
