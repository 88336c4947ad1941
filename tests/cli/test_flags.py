import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("play chess", "'chess' is not one of"),
        ("play quick --size 5", "from 2 to 4"),
        ("play hunt --size 27", "from 2 to 26"),
        ("play hunt --size five", "not a valid integer"),
        ("play hunt --size 3 --ship-length 4", "longer than the board"),
        ("play fleet --size 2 --ships 5", "fit"),
        ("play custom --size 6 --ships 9 --ship-length 4", "fit"),
        ("play fleet --size 4 --ships 5 --no-touch", "fit"),
        ("play custom --lengths 3,2 --ships 2", "not both"),
        ("play custom --lengths 3,x", "as in 5,4,3,3,2"),
        ("play hunt --opponent easy", "solo game"),
        ("play solitaire --salvo", "for duels"),
        ("play classic --max-shots 50", "for solo games"),
        ("play classic --reveal", "only in a solo game"),
        ("play classic --no-marks", "always marked"),
        ("play salvo --shoot-again", "exclude each other"),
        ("play --opponent hard --names Ada,Bo", "--opponent friend"),
        ("host hunt", "solo game"),
        ("join nonsense", "join code"),
        ("challenge nonsense", "typing mistake"),
        ("resume", "no unfinished game"),
        ("export 99999999999999999999999", "no game"),
        ("review missing.json", "missing.json"),
        ("arena --bot hard --max-shots 50", "no shot limit"),
        ("", "needs a terminal"),
    ],
)
def test_a_bad_command_gets_one_line_and_status_2(battleship, arguments, reason):
    run = battleship(arguments)
    assert (run.status, run.out) == (2, "")
    assert reason in run.err
    assert run.err.count("\n") == 1


def test_a_default_shrinks_to_fit_the_board(battleship):
    assert "Ship length (1-2): " in battleship("play hunt --size 2").out
    assert "Shot 1: " in battleship("play solitaire --size 3").out


def test_a_duels_flag_makes_a_duel_of_custom_where_there_is_no_opponent_to_name(battleship):
    assert battleship("odds --mode custom --size 3 --lengths 2 --salvo").status == 0


def test_a_file_name_cannot_steer_the_terminal(battleship):
    run = battleship("odds \x1b[2Jgone")
    assert "gone" in run.err
    assert "\x1b" not in run.err


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from battleship_tui.cli import main; main()", {"textual", "numpy", "websockets"}),
        (
            "import battleship_tui.tui.app",
            {"click", "msgspec", "numpy", "websockets", "battleship_tui.engine.game"},
        ),
        ("import battleship_tui.tui.router", {"numpy", "websockets"}),
    ],
)
def test_help_the_menu_and_a_games_screens_load_nothing_heavy(code, unwanted):
    script = f"{code}; import sys; print(*sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", script, "--help"], text=True)
    assert "battleship_tui" in out.split()
    assert not {*unwanted, "cryptography", "ifaddr", "spake2"}.intersection(out.split())
