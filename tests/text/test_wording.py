from dataclasses import replace

import pytest

from battleship_tui.engine.modes import MODES
from battleship_tui.odds import Odds
from battleship_tui.text import wording
from battleship_tui.text.narration import tell_score
from tests.games import cell, start


@pytest.mark.parametrize(
    ("chance", "told"), [(0.999, "99%"), (0.001, "1%"), (1.0, "100%"), (0.0, "0%"), (0.5, "50%")]
)
def test_an_estimate_is_never_rounded_to_a_certainty(chance, told):
    odds = Odds(((chance,),), layouts=None, best=())
    assert wording.tell_chance(odds, cell("a1"), MODES["hunt"]) == f"a1 about {told}"


@pytest.mark.parametrize(
    ("opponent", "title", "name"),
    [
        ("easy", "Classic · against Easy", "Easy"),
        ("admiral", "Classic · against the Admiral", "The Admiral"),
        ("friend", "Classic · two players", "Player 2"),
    ],
)
def test_each_opponent_has_its_name(store, opponent, title, name):
    record = start(store, "classic", opponent=opponent).record
    assert (wording.title(record), wording.player_name(record, 1)) == (title, name)


@pytest.mark.parametrize(
    ("share", "places", "figure"),
    [
        (0.997, 0, "99"),
        (0.9997, 1, "99.9"),
        (0.0002, 1, "0.1"),
        (1 - 1e-15, 1, "100.0"),
        (0, 0, "0"),
    ],
)
def test_only_a_certainty_is_100_per_cent_and_only_no_chance_is_0(share, places, figure):
    assert wording.per_cent(share, places) == figure


def test_a_salvo_is_told_with_its_cells_and_then_its_hits(store):
    fleet = "a1-a3 c1-c2"
    session = start(store, "salvo", fleet, fleet, size=5, lengths=(3, 2))
    session.fire([cell("a1"), cell("e5")])
    assert wording.tell_turn(session.record, session.game.turns[0]) == "You fire at a1 e5: hit a1."


@pytest.mark.parametrize(
    ("opponent", "score", "words"),
    [
        ("hard", (2, 1), "You lead 2-1"),
        ("hard", (0, 1), "Hard leads 1-0"),
        ("friend", (1, 0), "Player 1 leads 1-0"),
        ("friend", (1, 1), "Level at 1-1"),
        ("hard", (0, 0), ""),
    ],
)
def test_the_score_in_a_run_of_rematches_names_the_leader(store, opponent, score, words):
    now = start(store, "classic", opponent=opponent).snapshot()
    assert tell_score(replace(now, score=score)) == words
