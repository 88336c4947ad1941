"""Measure how often each kind of player meets the goals of the voyage's stages.

OPENBLAS_NUM_THREADS=1 python -m scripts.measure_voyage [TRIES] [STAGE...]
"""

import sys
from collections.abc import Callable, Sequence
from random import Random
from statistics import median

from battleship_tui.bots.levels import LEVELS
from battleship_tui.bots.simple import count_berths
from battleship_tui.coach.review import Review, steps
from battleship_tui.engine import Chart, Fleet, Game, Location, Rules, Turn
from battleship_tui.engine.location import all_cells
from battleship_tui.voyage.stages import STAGES, Stage

Player = Callable[[Chart], Sequence[Location]]
"""Gives the cells that the player thinks equally good. One of them is fired at, at random."""


def anywhere(chart: Chart) -> Sequence[Location]:
    """Random fire: any cell that the game accepts, which without marks is every cell."""
    return chart.targets if chart.rules.marks else list(all_cells(chart.rules.size))


def in_order(chart: Chart) -> Sequence[Location]:
    return chart.targets[:1]


def beside_a_hit(chart: Chart) -> Sequence[Location]:
    return [cell for cell in chart.targets if not chart.open_hits.isdisjoint(cell.sides())]


def along_a_line(chart: Chart) -> Sequence[Location]:
    """The ends of lines of hits or, if there are none, the cells beside a hit."""
    ends = [
        cell
        for cell in chart.targets
        for side in cell.sides()
        if {side, side.moved(side.row - cell.row, side.column - cell.column)} <= chart.open_hits
    ]
    return ends or beside_a_hit(chart)


def most_room(chart: Chart) -> Sequence[Location]:
    berths = count_berths(chart)
    most = max(berths[cell] for cell in chart.targets)
    return [cell for cell in chart.targets if berths[cell] == most]


def one_colour(chart: Chart) -> Sequence[Location]:
    return [cell for cell in chart.targets if sum(cell) % 2 == 0]


FOLLOWERS: dict[str, Player] = {
    "Quick": in_order,
    "Hunt": lambda chart: beside_a_hit(chart) or most_room(chart),
    "Fleet": in_order,
    "The line": lambda chart: along_a_line(chart) or chart.targets,
    "Open water": lambda chart: along_a_line(chart) or most_room(chart),
    "Chequers": lambda chart: beside_a_hit(chart) or one_colour(chart),
}
"""For each solo stage, a player who does what its sentence says and no more."""


def level(name: str) -> Player:
    return lambda chart: LEVELS[name].take_turn(chart, 1, seed=chart.shots)


def shots_lost(stage: Stage, player: Player, seed: int) -> float | None:
    """One try's score, or None if it ran out of shots. In a duel's stage, nobody fires back."""
    rng = Random(f"voyage {seed}")
    rules = Rules() if stage.rules.duel else stage.rules
    enemy = LEVELS[stage.opponent or "easy"]
    fleet: Fleet = enemy.hide(rules, rng)
    game = Game.start(rules)
    while not game.outcome:
        game = game.after(Turn(0, fleet.answer(game.chart, [rng.choice(player(game.chart))])))
    if game.chart.afloat:
        return None
    return Review(tuple(steps(game, 0, "people" if enemy.learns else "random"))).account.choices


def star_shares(stage: Stage, scores: Sequence[float | None]) -> list[float]:
    """The share of tries that earned at least one star, two and three."""
    stars = [stage.stars_for(score) for score in scores if score is not None]
    return [len([n for n in stars if n >= least]) / len(scores) for least in (1, 2, 3)]


def main(tries: str = "1000", *names: str) -> None:
    for stage in STAGES:
        if stage.mode == "puzzle" or (names and stage.name not in names):
            continue
        players = {"medium": level("medium"), "hard": level("hard")}
        if stage.name in FOLLOWERS:
            players = {"random": anywhere, "follower": FOLLOWERS[stage.name], "hard": level("hard")}
        for name, player in players.items():
            scores = [shots_lost(stage, player, seed) for seed in range(int(tries))]
            shares = " ".join(f"{share:6.1%}" for share in star_shares(stage, scores))
            lost = median(score for score in scores if score is not None)
            print(f"{stage.name:<11}{name:<9}{shares}  median lost {lost:.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
