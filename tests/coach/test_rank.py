"""The trend, the rank, and which games count towards them."""

from itertools import product
from random import Random

import pytest

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach import backlog
from battleship_tui.coach.phase import Phase
from battleship_tui.coach.rank import HELD, RANKS, RECENT, Point, Scale, Trend, rank_held
from battleship_tui.engine.modes import DUEL_SIZES, MODES
from battleship_tui.judge import hider_for
from battleship_tui.saves.games import Games, Grade
from battleship_tui.text.rank import WHAT_COUNTS, tell_aim, tell_form, tell_plot
from battleship_tui.voyage.sailing import sail
from battleship_tui.voyage.stages import STAGES
from tests.games import finish, graded, play_like, start, water_cells


def ranks_after_each(strengths):
    ranks = (rank_held(strengths[:games]) for games in range(1, len(strengths) + 1))
    return [rank and rank.name for rank in ranks]


@pytest.mark.parametrize("size", [6, 8, 10])
def test_each_level_has_the_same_strength_at_every_size(size):
    scale = Scale.of(MODES["classic"].at_size(size))
    assert [scale.strength(mark) for mark in scale] == pytest.approx([0, 1, 2])
    assert scale.strength(scale.efficiency(1.55)) == pytest.approx(1.55)
    assert scale.strength(scale.easy - 5) < 0


@pytest.mark.parametrize("mode", [mode for mode in MODES.values() if mode.name != "custom"])
def test_the_modes_that_count_are_those_that_the_player_is_told_of(mode):
    is_named, scales = mode.name.capitalize() in WHAT_COUNTS, [Scale.of(mode.rules())]
    if mode.defaults.duel:
        boards = product(map(mode.at_size, DUEL_SIZES), (False, True))
        scales = [Scale.of(rules, by_people=by_people) for rules, by_people in boards]
    assert all((scale is not None) == is_named for scale in scales)
    assert all(scale.easy < scale.medium < scale.hard for scale in scales if scale)


def test_a_rank_takes_five_games():
    assert ranks_after_each([1.0] * 5) == [None] * 4 + ["Lieutenant"]


def test_a_player_on_the_border_of_two_ranks_does_not_flicker():
    ranks = ranks_after_each([1.0, 1.6, 1.5, 0.9, 1.3, 1.1, 1.35] * 9)
    assert set(ranks[4:]) == {"Commander"}


def test_a_rank_is_lost_only_after_many_games_below_it():
    ranks = ranks_after_each([1.86] * RECENT + [1.0] * 40)
    assert ranks[RECENT + HELD - 2 : RECENT + HELD] == ["Commodore", "Captain"]
    assert ranks[-1] == "Lieutenant"


def test_no_rank_has_an_opponents_name():
    assert not {rank.name for rank in RANKS} & {"Easy", "Medium", "Hard", "Admiral", "Nemesis"}


def test_a_promotion_is_told_once_by_the_game_that_earns_it(store):
    news = []
    for strength in [1.0] * 6 + [2.0] * 4 + [0.0] * 2:
        game = play_like(store, strength)
        news.append(rank.name if (rank := Trend.of(store).promotion(game)) else "")
    assert {n: name for n, name in enumerate(news, 1) if name} == {5: "Lieutenant", 8: "Commander"}


def test_the_trend_has_short_duels_and_solo_games_but_none_that_proves_nothing(store):
    aided, resigned = start(store, "hunt"), start(store, "hunt")
    aided.hint()
    resigned.fire(water_cells(resigned)[:1])
    resigned.resign()
    small = {"size": 6, "lengths": (4, 3, 2)}
    left_out = [aided, resigned, start(store, "classic", opponent="friend", **small)]
    left_out += [start(store, "russian"), start(store, "hunt", size=7), sail(store, STAGES[1])]
    counted = [start(store, "classic", **small), start(store, "hunt"), sail(store, STAGES[5])]
    ids = [graded(finish(session), 90) for session in [*counted, *left_out]]
    assert [point.game.id for point in Trend.of(store).points] == ids[: len(counted)]


def test_the_trend_goes_by_the_order_of_finishing(store):
    early = start(store, "hunt")
    early.fire(water_cells(early)[:1])
    order = [play_like(store, 1.0), graded(finish(early), 90)]
    assert [point.game.id for point in Trend.of(store).points] == order == [2, 1]


def test_many_games_that_do_not_count_leave_the_rank_as_it_was(store):
    for _ in range(5):
        play_like(store, 2.0)
    for _ in range(35):
        graded(finish(start(store, "hunt", size=4)), 50)
    assert Trend.of(store).rank.name == "Commodore"


@pytest.mark.parametrize(
    ("change", "words"),
    [(0.8, "you are improving"), (0.0, "holding steady"), (-0.8, "worse than before")],
)
def test_a_change_is_told_only_if_chance_does_not_explain_it(store, change, words):
    rng = Random(1)
    for base in [1.0] * 10 + [1.0 + change] * 10:
        play_like(store, base + rng.uniform(-0.2, 0.2))
    assert words in tell_form(Trend.of(store))


def test_playing_as_the_aim_says_earns_the_next_rank(store):
    for _ in range(5):
        play_like(store, 1.0)
    trend = Trend.of(store)
    assert tell_aim(trend).startswith(f"To reach Commander, average {trend.aim.efficiency}%")
    for _ in range(RECENT):
        graded(finish(start(store, "hunt")), trend.aim.efficiency)
    assert Trend.of(store).rank.name == "Commander"


def test_a_player_whose_form_has_dropped_is_told_how_to_keep_the_rank(store):
    for strength in [1.3] * 5 + [0.5] * 5:
        play_like(store, strength)
    assert tell_aim(Trend.of(store)).startswith("To keep your rank")


@pytest.mark.parametrize(
    ("searching", "sinking", "phase"),
    [(1.0, 0.5, Phase.SEARCHING), (0.0, 0.5, Phase.SINKING), (0.1, 0.2, None)],
)
def test_the_phase_that_wastes_more_is_the_one_to_practise(store, searching, sinking, phase):
    finish(start(store, "hunt"))
    Games(store).keep_grade(1, Grade(searching + sinking, False, searching, sinking))
    assert Trend.of(store).to_practise is phase


@pytest.mark.parametrize("opponent", LEVELS)
def test_a_game_is_held_to_the_marks_for_whoever_hid_the_fleet(store, opponent):
    session = finish(start(store, "classic", opponent=opponent, size=6, lengths=(4, 3, 2)))
    scale = Scale.of(session.rules, by_people=hider_for(session.record, 0) == "people")
    graded(session, scale.hard)
    assert Trend.of(store).strengths == pytest.approx([2])


@pytest.mark.parametrize(("verdict", "games"), [("verified", 1), ("unverified", 0), ("cheated", 0)])
def test_a_void_game_is_not_on_the_trend(store, verdict, games):
    play_like(store, 1.0)
    with store.writing() as db:
        db.execute("UPDATE games SET verdict = ?", (verdict,))
    assert len(Trend.of(store).points) == games


def test_uneven_play_is_not_called_an_improvement():
    strengths = [0.0, 1.6] * 5 + [0.3, 1.9] * 5
    assert Trend([Point(None, strength) for strength in strengths]).direction == "level"


def test_a_game_that_counts_is_graded_however_many_others_came_after_it(store, monkeypatch):
    monkeypatch.setattr(backlog, "_LATEST", 1)
    for mode in ("hunt", "quick", "quick"):
        finish(start(store, mode))
    assert [game.id for game in backlog.ungraded_games(store)] == [3, 1]


def test_the_plots_caption_counts_the_games_in_it(store):
    for games in ("game", "2 ranked games"):
        play_like(store, 1.0)
        assert tell_plot(Trend.of(store)).startswith(f"Your last {games},")
