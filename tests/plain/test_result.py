"""What plain mode says at the end of a game."""

from battleship_tui.plain.result import tell_result
from tests.duels import played
from tests.games import finish, start


def result(session, capsys):
    tell_result(session.snapshot(), session.store)
    return capsys.readouterr().out.splitlines()


def test_a_duel_ends_with_its_story_and_the_players_efficiency(store, capsys):
    won, _, decider, turned, chance, efficiency, *_ = result(
        played(store, "easy", "hard", 3), capsys
    )
    assert (won, decider) == ("You won in 21 shots.", "A lucky win: Hard played better.")
    assert turned == "Turning point, on turn 18: you found the 2-cell ship."
    assert chance.startswith("Your estimated chance of winning rose from ")
    assert efficiency == "Efficiency 81%."


def test_a_board_that_is_slow_to_review_is_not_waited_for(store, capsys):
    told = result(finish(start(store, "custom", size=11, lengths=(2,))), capsys)
    assert told[0] == "You won in 2 shots." and not any("Efficiency" in line for line in told)
