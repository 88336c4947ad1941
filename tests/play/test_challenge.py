from dataclasses import fields, replace
from datetime import date

import pytest

from battleship_tui.bots.arena import clear_board
from battleship_tui.bots.levels import LEVELS
from battleship_tui.engine import NotationError, Rules
from battleship_tui.engine.codes import ALPHABET
from battleship_tui.engine.modes import MODES
from battleship_tui.play import launch
from battleship_tui.play.challenge import Challenge
from battleship_tui.play.local import LocalSession, next_seed
from battleship_tui.saves.database import StoreError
from battleship_tui.saves.games import Games
from battleship_tui.saves.table import Slot
from battleship_tui.text.sharing import share_text
from tests.games import finish, rules_of, start

CUSTOM = Rules(size=7, lengths=(3, 2, 2), touch=False, sunk="name", max_shots=30, marks=False)
SHARED = [
    ("37ST-3PF1-NQ", Challenge.daily(date(2027, 1, 1)), "j1-j5 i5-i8 a5-a7 b8-d8 g4-g5"),
    ("6ZVV", Challenge("quick", rules_of("quick"), 5), "b3"),
    ("2000-006J-F5", Challenge("fleet", rules_of("fleet"), 5), "a2 e3 e7 f2 f5 g3 g5"),
    ("4G0G-T100-0008-0J8", Challenge("hunt", rules_of("hunt", size=8, ship_length=4), 7), "b8-e8"),
    ("1104-C1X1-W003-RJ14-CA", Challenge("custom", CUSTOM, 123456), "e5-e7 a2-a3 f1-g1"),
]


@pytest.mark.parametrize(("code", "challenge", "fleet"), SHARED)
def test_a_code_gives_the_same_board_in_every_release(code, challenge, fleet):
    assert challenge.code == code
    assert Challenge.parse(f" {code.lower().replace('-', ' ')} ") == challenge
    assert str(challenge.fleet) == fleet


def test_a_seed_leads_to_the_same_next_board_in_every_release():
    assert (next_seed(1), next_seed(302379863)) == (302379863, 1061978041)


@pytest.mark.parametrize("code", [code.replace("-", "") for code, _, _ in SHARED])
def test_a_code_with_a_wrong_missing_or_swapped_character_is_refused(code):
    typos = set()
    for index, character in enumerate(code):
        before, after = code[:index], code[index + 1 :]
        typos |= {before + wrong + after for wrong in (*ALPHABET, "", character * 2)}
        typos.add(before + after[:1] + character + after[1:])
    for typo in typos - {code}:
        with pytest.raises(NotationError, match="typing mistake"):
            Challenge.parse(typo)


def test_a_friend_gets_the_same_board_and_no_spoiler(store):
    record = finish(start(store, "hunt"), misses=1).record
    code = Challenge.of(record).code
    assert launch.challenge(store, Challenge.parse(code)).record.fleets == record.fleets
    assert share_text(record, code).splitlines() == [
        "Battleship hunt: cleared in 4 shots [.xx#]",
        f"Same board: battleship challenge {code}",
    ]


def test_a_duel_has_no_code_and_nor_has_a_board_that_its_seed_does_not_give(store):
    assert Challenge.of(start(store, "classic").record) is None
    assert Challenge.of(replace(start(store, "hunt").record, seed=2)) is None


def test_par_is_what_the_admiral_needs(store):
    board = Challenge("hunt", rules_of("hunt"), 3)
    assert board.par(store) == len(
        clear_board(LEVELS["admiral"], board.rules, board.fleet, 3).shots
    )


def test_there_is_one_attempt_at_a_days_board(store):
    first = finish(launch.daily(store, date(2027, 1, 1)))
    assert launch.daily(store, date(2027, 1, 1)).record == first.record
    assert launch.daily(store, date(2027, 1, 2)).record.fleets != first.record.fleets


def test_a_week_of_pars_is_the_same_in_every_release_and_on_the_oldest_numpy(store):
    pars = [Challenge.daily(date(2027, 1, day)).par(store) for day in range(1, 8)]
    assert pars == [35, 55, 49, 43, 56, 30, 53]


def test_a_cleared_daily_shares_its_efficiency_and_then_its_shots_and_par(store):
    record = finish(launch.daily(store, date(2027, 1, 1))).record
    text = share_text(record, Challenge.of(record).code, 20, 93.6)
    assert text.startswith("Battleship daily 2027-01-01: efficiency 94% in 17 shots (par 20) [")
    assert Challenge.parse(text) == Challenge.of(record)


@pytest.mark.parametrize("mode", [name for name in MODES if not rules_of(name).duel])
def test_every_solo_mode_has_a_code(store, mode):
    board = Challenge.of(start(store, mode).record)
    assert Challenge.parse(board.code) == board


OTHER_RULES = {
    "size": Rules(size=9),
    "lengths": Rules(lengths=(4, 4, 1)),
    "touch": Rules(touch=False),
    "sunk": Rules(sunk="name"),
    "max_shots": Rules(max_shots=50),
    "marks": Rules(marks=False),
    "duel": Rules(duel=True),
    "salvo": Rules(duel=True, salvo=True),
    "shoot_again": Rules(duel=True, shoot_again=True),
}


@pytest.mark.parametrize("rule", fields(Rules), ids=lambda rule: rule.name)
def test_saves_and_codes_carry_every_rule(store, rule):
    rules = OTHER_RULES[rule.name]  # a new rule needs an example above
    assert getattr(rules, rule.name) != rule.default
    record = LocalSession.start(store, "custom", rules, seed=1).record
    Slot(Games(store)).save(record)
    assert Games(store).load(1)[0].game.rules == Games(store).history()[0].rules == rules
    if not rules.duel:
        assert Challenge.parse(Challenge.of(record).code).rules == rules


def test_a_daily_that_was_given_up_is_not_held_against_par(store):
    session = launch.daily(store, date(2027, 1, 1))
    session.resign()
    assert "par" not in share_text(session.record, "CODE", 35)


@pytest.mark.parametrize("mode", ["hunt", "quick"])
def test_a_board_that_was_played_before_sets_no_record(store, mode):
    board = Challenge(mode, rules_of(mode), 7)
    first, again = (finish(launch.challenge(store, board)) for _ in range(2))
    assert (first.game.assisted, again.game.assisted) == (False, True)
    assert "played this board before" in store.take_notice()
    assert not launch.challenge(store, board._replace(seed=8)).game.assisted


def test_deleting_todays_board_gives_no_second_try(store):
    for day in (date(2020, 1, 1), date.today()):
        finish(launch.daily(store, day))
    Games(store).delete(1)
    with pytest.raises(StoreError, match="one try"):
        Games(store).delete(2)
    assert [game.id for game in Games(store).history()] == [2]
