"""What Nemesis makes of a player's past fleets, and what it says about them."""

from dataclasses import replace

import pytest

from battleship_tui.bots.nemesis.habits import expected_habits
from battleship_tui.engine import Chart, Fleet
from battleship_tui.odds.berths import Berths
from battleship_tui.play.memory import noticed
from battleship_tui.saves.memory import Memory, PastDuel
from battleship_tui.text.nemesis import tell_observation
from tests.games import rules_of, start

CLASSIC = rules_of("classic")
TOP = "b2-b6 d3-d6 a8-c8 e7-e9 d1-e1", "a2-a6 c5-c8 e2-e4 b10-d10 b2-c2"
BOTTOM = "i2-i6 g3-g6 h8-j8 f7-f9 f1-g1", "j2-j6 h5-h8 f2-f4 g10-i10 h2-i2"
LEFT = "b2-f2 c4-f4 h1-h3 g5-i5 a4-a5", "b1-f1 e3-h3 b5-d5 j2-j4 b2-b3"
RIGHT = "b9-f9 c7-f7 h8-h10 g6-i6 a6-a7", "b10-f10 e8-h8 b6-d6 j7-j9 b8-b9"
ACROSS = "b2-b6 d5-d8 f1-f3 h6-h8 j3-j4", "a3-a7 c2-c5 e7-e9 g2-g4 i8-i9"
DOWN = "b2-f2 e4-h4 a6-c6 f8-h8 c10-d10", "c1-g1 b3-e3 g5-i5 b7-d7 h9-i9"


def memory_of(*fleets):
    return Memory(tuple(PastDuel(Fleet.parse(fleet, CLASSIC)) for fleet in fleets))


@pytest.mark.parametrize(
    ("fleets", "habit"),
    [
        (TOP, "in the top half"),
        (BOTTOM, "in the bottom half"),
        (LEFT, "in the left half"),
        (RIGHT, "in the right half"),
        (ACROSS, "left to right"),
        (DOWN, "up and down"),
    ],
)
def test_nemesis_says_where_and_which_way_the_ships_really_lay(store, fleets, habit):
    earlier, latest = fleets
    session = start(store, "classic", latest, earlier, opponent="nemesis")
    session.resign()
    record = replace(session.record, memory=memory_of(earlier))
    assert f"10 of your last 10 ships lay {habit}." in map(tell_observation, noticed(store, record))


@pytest.mark.parametrize(("older", "latest"), [ACROSS, ACROSS[::-1]])
def test_a_recent_duel_counts_for_more_than_an_old_one(older, latest):
    berths = Berths(Chart(CLASSIC))
    chances = expected_habits(CLASSIC, memory_of(older, latest)).chances(berths)
    by_name = dict(zip(map(str, berths.table.ships), chances, strict=True))
    for old, recent in zip(older.split(), latest.split(), strict=True):
        assert by_name[recent] > by_name[old]
