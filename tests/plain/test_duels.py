"""With `--seed 1` the computer's classic fleet is `ENEMY`."""

import pytest

from battleship_tui.engine import Fleet, Rules
from battleship_tui.engine.location import all_cells
from battleship_tui.saves.games import Games

OURS = "a1-a5 c1-c4 e1-e3 g1-g3 i1-i2"
ENEMY = "g6-g10 b9-e9 c4-c6 j2-j4 h9-h10"


@pytest.fixture(autouse=True)
def no_grading(monkeypatch):
    """Spares each duel its review, which takes longer than playing it."""
    monkeypatch.setattr("battleship_tui.coach.grading.grade_latest", lambda *_, **__: None)
    monkeypatch.setattr("battleship_tui.plain.result.is_quick", lambda _: False)
    monkeypatch.setattr("battleship_tui.plain.result.story_of", lambda _: None)


def cells_of(fleet):
    return [str(cell) for ship in Fleet.parse(fleet, Rules()).ships for cell in ship.cells]


def test_a_classic_duel_names_the_ships_that_sink(battleship):
    out = battleship("play classic --seed 1", OURS, *cells_of(ENEMY)).out
    assert out.startswith('Medium: "I search in a pattern, and I follow a line."\n')
    assert "Shot 5: g10\nHit and sunk.\nYou sank the carrier.\n" in out
    assert out.count("Medium fires at ") == 16
    assert "You won in 17 shots.\n" in out
    assert 'Medium: "I sank ' in out


def test_a_bad_fleet_is_asked_for_again(battleship):
    out = battleship("play classic", "a1-a5", OURS.replace("c1-c4", "a1-d1"), OURS).out
    assert out.count("Your fleet (") == 3
    assert out.endswith("Shot 1: \n")


def test_a_bad_salvo_is_refused_whole(battleship, store):
    salvos = ("a1 a1 a2 a3 a4", "a1 a2", "a1 a2 a3 a4 g6")
    out = battleship("play salvo --seed 1", "", *salvos).out
    assert out.count("Shot 1: ") == 3
    assert "a4: Miss.\ng6: Hit.\n" in out
    assert Games(store).history()[0].shots == 5


def test_a_russian_duel_plays_to_its_end(battleship, store):
    battleship("play russian --opponent hard --seed 1", "", *map(str, all_cells(10)))
    assert Games(store).history()[0].finished


@pytest.mark.parametrize("opponent", ["easy", "friend"])
def test_in_a_rematch_the_other_side_starts(battleship, store, opponent):
    fleets = [""] * (2 if opponent == "friend" else 1)
    out = battleship(f"play --opponent {opponent}", *fleets, "resign", "y", *fleets).out
    assert "resigned." in out
    assert [Games(store).load(game)[0].game.first for game in (1, 2)] == [0, 1]


def test_two_players_at_one_keyboard_never_see_a_fleet(battleship, monkeypatch):
    monkeypatch.setenv("LINES", "40")
    out = battleship("play --opponent friend", OURS, ENEMY, "g6", "a1").out
    assert "Player 2 to fire." in out
    assert "#" not in out
    assert out.split(OURS)[1].startswith("\n" * 40)  # what was typed has scrolled out of sight


def test_a_resumed_duel_goes_on_as_it_would_have(battleship, store):
    shots = cells_of(ENEMY)
    battleship("play --seed 1", OURS, *shots)
    battleship("play --seed 1", OURS, *shots[:6])
    assert "You won in 17 shots." in battleship("resume", *shots[6:]).out
    assert Games(store).load(1)[0].game.turns == Games(store).load(2)[0].game.turns


def test_two_friends_can_have_names(battleship):
    out = battleship("play --names Ada,Bo", "", "", "a1", "resign").out
    assert "Bo, your fleet (" in out
    assert "Bo resigned. Ada won.\n" in out
    assert " Ada v Bo  1      Ada won " in battleship("history").out
    assert "two names" in battleship("play --names Ada").err


def test_a_duel_shows_your_own_ships_and_never_the_enemys(battleship):
    out = battleship("play classic --seed 1", OURS).out
    own, enemy = out.split("Your fleet:\n")[1].split("Enemy waters:\n")
    assert (own.count("="), enemy.count("#")) == (17, 0)


def test_each_side_is_announced_once_when_it_is_down_to_its_last_ship(battleship):
    won = battleship("play classic --seed 1", OURS, *cells_of(ENEMY)).out
    assert won.count("one ship left") == 1
    assert "Shot 15: j4\nHit and sunk.\nYou sank the submarine.\nEnemy waters: one ship" in won
    lost = battleship("play classic --opponent hard --seed 1", OURS, *map(str, all_cells(10))).out
    before, _ = lost.split("Your fleet: one ship left!")
    assert before.count("You have lost the ") == 4
