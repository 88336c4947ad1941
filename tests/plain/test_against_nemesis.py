import json
import re
from itertools import pairwise

from battleship_tui.text.hint import PEOPLES_STYLE
from battleship_tui.text.nemesis import FORGOTTEN

PLAY = "play classic --opponent nemesis --size 8 --lengths 4,3,2 --seed 1"
RIM = "a1-a4 h2-h4 c8-d8", "c1-f1 a5-a7 h7-h8"


def test_nemesis_says_what_it_has_noticed_with_the_last_game_included(battleship):
    out = battleship(PLAY, RIM[0], "resign", "y", RIM[1], "resign", "n").out
    first, second = out.split("Play again? (y/n): y")
    assert "Nemesis remembers none of your duels" in first
    assert "noticed" not in first
    assert "Nemesis remembers 1 of your duels" in second
    assert "6 of your last 6 ships lay on the edge." in second
    assert "reached the rim" not in second


def test_nemesis_can_be_made_to_forget_between_two_games(battleship):
    out = battleship(PLAY, RIM[0], "resign", "forget", "y").out
    assert "remembers none" in out.split(FORGOTTEN)[1]


def test_the_forget_command_keeps_the_history(battleship):
    battleship(PLAY, RIM[0], "resign")
    assert battleship("forget").out == f"{FORGOTTEN}\n"
    assert "remembers none" in battleship(PLAY).out
    assert len(json.loads(battleship("history --json").out)) == 1


def test_only_a_hint_against_nemesis_says_that_it_goes_by_how_people_hide(battleship):
    assert PEOPLES_STYLE in battleship(PLAY, RIM[0], "hint").out
    assert PEOPLES_STYLE not in battleship(PLAY.replace("nemesis", "hard"), RIM[0], "hint").out


def test_nemesis_tells_its_surest_findings_but_none_in_two_games_running(battleship):
    game = "a1-a4 b1-b3 c1-c2", "resign", "y"  # also packed, in a corner, on top and to the left
    _, *endings = battleship(PLAY, *game * 6).out.split("Nemesis has noticed:\n")
    told = [re.sub(r"\d", "", text.split("To make")[0]).splitlines() for text in endings]
    assert len(told) >= 5 and max(map(len, told)) == 3
    assert all(set(one).isdisjoint(following) for one, following in pairwise(told))
    assert any("lay just where they had the game before" in line for line in told[1] + told[2])


def test_nemesis_greets_you_with_the_last_duel_and_never_twice_alike(battleship):
    out = battleship(PLAY, *(RIM[0], "b2", "resign", "y") * 12).out
    first, *later = re.findall(r'Nemesis: "(.*)"\n8x8', out)
    assert "Last time" not in first
    assert all(one != following for one, following in pairwise(later))
    assert {line.removeprefix("Last time, ").split(".")[0] for line in later} == {
        "you lost to me after 1 shot",
        "you opened at b2",
        "your 2-cell ship lay at c8-d8",
    }


def test_losing_with_the_same_fleet_again_is_the_verdict(battleship):
    battleship(PLAY, RIM[0], "b2", "resign", "y", "same", "b2", "resign")
    assert "Nemesis remembered it" not in battleship("review 1").out
    assert (
        "You hid your fleet just as before, and Nemesis remembered it."
        in battleship("review 2").out
    )
    assert "hid_as_before" not in battleship("export 2").out
