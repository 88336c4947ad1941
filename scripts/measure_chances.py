"""Fit the chance of winning, and hold it against duels that it was not fitted on.

    OPENBLAS_NUM_THREADS=1 python -m scripts.measure_chances classic6 [--boards N]

Unless salvoes are fired, neither side of a duel affects the other's shots, so any two boards make a
duel. Salvo duels are played out instead, and `--boards` counts those of each pairing. The duels are
dealt into five parts, and each part is held against weights that were fitted on the other four. The
weights that it prints, for `coach/story.py`, are fitted on all five.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

import numpy as np

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.racing import race_of
from battleship_tui.engine import Fleet, Game, Rules, Turn
from battleship_tui.odds.berths import Floats
from battleship_tui.odds.race import Race, Waste
from battleship_tui.saves.record import Record, Seat
from scripts.reviewed import DUELS, PLAYERS, Reviewed, boards

PARTS = 5
DUELS_A_PART = 1000  # for each pairing of levels
LEAST_SHARE = 0.02  # of a pairing's positions, for a tenth of the chances to count
RESTRAINT = 0.02  # how firmly `fit` keeps to the likeliest weights


class Side(NamedTuple):
    """A cleared board, with the round of a duel in which each of its turns would fall."""

    turns: Sequence[Reviewed]
    tasks: Floats
    rounds: Floats

    @staticmethod
    def of(turns: Sequence[Reviewed], *, shoot_again: bool) -> "Side":
        passes = np.array([not (shoot_again and turn.struck) for turn in turns])
        return Side(turns, np.array([turn.task for turn in turns]), passes.cumsum() - passes)


class Positions(NamedTuple):
    """The terms of some positions, and whether seat 0 went on to win from each."""

    terms: Floats
    won: Floats

    @staticmethod
    def joined(several: Sequence["Positions"]) -> "Positions":
        return Positions(*map(np.concatenate, zip(*several, strict=True)))

    def chances(self, weights: Floats) -> Floats:
        return 1 / (1 + np.exp(-self.terms @ weights))

    def information(self, weights: Floats) -> Floats:
        """The curvature of the mean log-likelihood."""
        chances = self.chances(weights)
        return (self.terms.T * chances * (1 - chances)) @ self.terms / len(chances)


def duel(sides: Sequence[Side], first: int) -> Positions:
    """The positions of the duel in which two sides take turns, until one has cleared its board."""
    times = [2 * side.rounds + (seat != first) for seat, side in enumerate(sides)]
    end = min(each[-1] for each in times)
    played = [each[each <= end] for each in times]
    to_move = np.repeat([0, 1], list(map(len, played)))[
        np.concatenate(played).argsort(kind="stable")
    ]
    tasks, waste = [], []
    for seat, side in enumerate(sides):
        tasks.append(side.tasks[np.cumsum(to_move == seat) - (to_move == seat)])
        turns = side.turns[: max(1, len(played[seat]))]
        waste.append(Waste.of([(turn.avoidable, turn.is_searching) for turn in turns]))
    terms = Race(np.stack(tasks, axis=1), to_move, waste).terms()
    return Positions(terms, np.full(len(terms), 1 - to_move[-1]))


def duels(own: Sequence[Side], other: Sequence[Side], rng: Random) -> Positions:
    """Duels between boards drawn at random from two lists, with each side first in turn."""
    pairs = (rng.sample(range(len(own)), 2) for _ in range(DUELS_A_PART))
    return Positions.joined([duel((own[a], other[b]), n % 2) for n, (a, b) in enumerate(pairs)])


def paired_parts(name: str, count: int) -> dict[tuple[str, str], list[Positions]]:
    """Each pairing's duels in `PARTS` parts, made by pairing this many boards of each level."""
    rng, shoot_again = Random("duels"), DUELS[name].shoot_again
    sides = {
        player: [
            Side.of(turns, shoot_again=shoot_again)
            for turns in boards(name, "random", player, count)
        ]
        for player in PLAYERS
    }
    return {
        (a, b): [duels(sides[a][n::PARTS], sides[b][n::PARTS], rng) for n in range(PARTS)]
        for a, b in combinations_with_replacement(PLAYERS, 2)
    }


def salvo_duel(rules: Rules, players: Sequence[str], number: int) -> Positions:
    """The positions of one duel that two levels play out."""
    seeds = [f"duel {players} {number} {seat}" for seat in rules.seats]
    fleets = tuple(Fleet.random(rules, Random(seed)) for seed in seeds)
    game = Game.start(rules, number % 2)
    while not game.outcome:
        seat = game.to_move
        cells = LEVELS[players[seat]].take_turn(game.chart, game.shots_due, seeds[seat])
        game = game.after(Turn(seat, fleets[1 - seat].answer(game.chart, cells)))
    seats = tuple(map(Seat, players))
    terms = race_of(Record(mode="salvo", seats=seats, fleets=fleets, seed=0, game=game)).terms()
    return Positions(terms, np.full(len(terms), 1 - game.outcome.winner))


def salvo_parts(name: str, count: int) -> dict[tuple[str, str], list[Positions]]:
    """This many duels of each pairing, in `PARTS` parts."""
    return {
        players: [
            Positions.joined(
                [salvo_duel(DUELS[name], players, n) for n in range(part, count, PARTS)]
            )
            for part in range(PARTS)
        ]
        for players in combinations_with_replacement(PLAYERS, 2)
    }


def tenths(chances: Floats) -> Iterator[Floats]:
    """For each tenth of the chances that holds enough positions, which positions those are."""
    for tenth in range(10):
        if (within := (10 * chances).astype(int) == tenth).mean() >= LEAST_SHARE:
            yield within


def fit(pairings: Sequence[Positions]) -> Floats:
    """Find the likeliest weights by Newton's method, and then move them to suit every pairing.

    A weak player's efficiency depends a little on luck. The likeliest weights make use of that, and
    so are off for unequal pairs. Gauss-Newton steps then shrink the error in each pairing's tenths.
    """
    pairings = [Positions(each.terms[::7], each.won[::7]) for each in pairings]  # for speed
    every = Positions.joined(pairings)
    likeliest = np.zeros(every.terms.shape[1])
    for _ in range(7):
        slope = (every.won - every.chances(likeliest)) @ every.terms / len(every.won)
        likeliest += np.linalg.solve(every.information(likeliest), slope)
    weights, pull = likeliest.copy(), RESTRAINT * every.information(likeliest)
    for _ in range(12):
        errors, slopes = [], []
        for pairing in pairings:
            chances = pairing.chances(weights)
            for within in tenths(chances):
                errors.append((pairing.won - chances)[within].mean())
                slopes.append(
                    (chances * (1 - chances))[within] @ pairing.terms[within] / within.sum()
                )
        jacobian = np.array(slopes)
        downhill = errors @ jacobian / len(errors) - pull @ (weights - likeliest)
        weights += np.linalg.solve(jacobian.T @ jacobian / len(errors) + pull, downhill) / 2
    return weights


def report(parts: Mapping[tuple[str, str], Sequence[Positions]]) -> None:
    """Print how well each pairing's duels are foretold by weights that were fitted without them."""
    fitted = [
        fit([Positions.joined([*each[:out], *each[out + 1 :]]) for each in parts.values()])
        for out in range(PARTS)
    ]
    for pairing, each in parts.items():
        chances = np.concatenate(list(map(Positions.chances, each, fitted)))
        errors = Positions.joined(each).won - chances
        worst = max(abs(errors[within].mean()) for within in tenths(chances))
        brier = np.mean(errors**2)
        print(f"  {', '.join(pairing):16}Brier {brier:.3f}, worst tenth {100 * worst:.1f} points")


def main() -> None:
    """Print the table and the weights for one set of rules."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", choices=DUELS)
    parser.add_argument("--boards", type=int, default=500, help="for each level")
    options = parser.parse_args()
    make = salvo_parts if DUELS[options.rules].salvo else paired_parts
    parts = make(options.rules, options.boards)
    report(parts)
    weights = fit([Positions.joined(each) for each in parts.values()])
    print("  weights", tuple(weights.round(2).tolist()))


if __name__ == "__main__":
    main()
