"""Measure how often each kind of player earns the stars of the voyage's stages.

    OPENBLAS_NUM_THREADS=1 python -m scripts.measure_voyage [TRIES] [STAGE...]

A duel's line is for efficiency alone: nobody fires back, and the star for the win is not counted.
"""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random
from statistics import fmean

from battleship_tui.bots.levels import LEVELS
from battleship_tui.coach.lessons import slips
from battleship_tui.coach.review import Review, weigh_turn
from battleship_tui.engine import Chart, Fleet, Game, Location, Turn
from battleship_tui.engine.location import all_cells
from battleship_tui.judge import judge
from battleship_tui.voyage.scoring import Try
from battleship_tui.voyage.stages import STAGES, Stage

Player = Callable[[Chart], Sequence[Location]]
"""Gives the cells that the player thinks equally good. One of them is fired at, at random."""


LESSONS = ("After a hit", "Room to fit", "The line", "Open water", "Chequers")
"""Those whose sentences `by_the_sentences` can follow."""


def anywhere(chart: Chart) -> Sequence[Location]:
    """Random fire: any cell that the game accepts, which without marks is every cell."""
    return chart.targets if chart.rules.marks else all_cells(chart.rules.size)


def by_the_sentences(chart: Chart, known: Collection[str]) -> Sequence[Location]:
    """The cells that the sentences of these stages allow.

    It is written from the sentences, apart from the game's own rules, so that it checks those.
    """
    ways = Counter(
        c for length in chart.afloat for ship in chart.berths(length) for c in ship.cells
    )
    cells, hits = (
        [c for c in chart.targets if ways[c] or "Room to fit" not in known],
        chart.open_hits,
    )
    if hits:
        beside = [cell for cell in cells if hits.intersection(cell.sides())]
        ends = [
            cell
            for cell in beside
            for side in cell.sides()
            if {side, side.moved(side.row - cell.row, side.column - cell.column)} <= hits
        ]
        return (ends if "The line" in known else []) or (
            beside if "After a hit" in known else cells
        )
    if "Chequers" in known and chart.shots:
        cells = [cell for cell in cells if (sum(cell) - sum(chart.shots[0].cell)) % 2 == 0]
    most = max(ways[cell] for cell in cells)
    return [cell for cell in cells if 2 * ways[cell] >= most or "Open water" not in known]


def lesson_players(stage: Stage) -> dict[str, Player]:
    """One who keeps to this lesson and the earlier ones, one who knows only those, and neither."""
    assert stage.name in LESSONS, f"Teach `by_the_sentences` the lesson {stage.name}."
    earlier = [one.name for one in STAGES[: stage.number - 1]]
    return {
        "follower": partial(by_the_sentences, known=[*earlier, stage.name]),
        "earlier": partial(by_the_sentences, known=earlier),
        "random": anywhere,
    }


def try_lesson(stage: Stage, player: Player, seed: int) -> Try:
    """Play one try at a solo stage."""
    rng = Random(f"voyage {seed}")
    fleet, game = Fleet.random(stage.rules, rng), Game.start(stage.rules)
    while not game.outcome:
        game = game.after(Turn(0, fleet.answer(game.chart, [rng.choice(player(game.chart))])))
    return Try(stage, True, False, slips=len([one for one in slips(stage.ideas, game) if one]))


def try_duel(stage: Stage, level: str, seed: int) -> Try:
    """Have a level sink the fleet of a stage's opponent. A salvo shrinks as that fleet does."""
    enemy = LEVELS[stage.opponent]
    fleet, chart = enemy.hide(stage.rules, Random(f"voyage {seed}")), Chart(stage.rules)
    steps = []
    while chart.afloat:
        due = len(chart.afloat) if stage.rules.salvo else 1
        shots = fleet.answer(chart, LEVELS[level].take_turn(chart, due, seed))
        steps += weigh_turn(judge(chart, "people" if enemy.learns else "random"), shots)
        chart = chart.after(*shots)
    return Try(stage, False, False, efficiency=round(Review(tuple(steps)).efficiency))


def star_shares(tries: Sequence[Try]) -> list[float]:
    """The share of tries that earned at least one star, two and three."""
    return [fmean(one.stars >= least for one in tries) for least in (1, 2, 3)]


def report(stage: Stage, player: str, tries: Sequence[Try], mean: str) -> None:
    """Print one player's line."""
    shares = " ".join(f"{share:6.1%}" for share in star_shares(tries))
    figure = fmean(getattr(one, mean) for one in tries)
    print(f"{stage.name:<11}{player:<9}{shares}  mean {mean} {figure:.1f}", flush=True)


def main(tries: str = "1000", *names: str) -> None:
    seeds = range(int(tries))
    for stage in (stage for stage in STAGES if stage.name in names or not names):
        for name, player in (
            lesson_players(stage).items() if stage.is_lesson and stage.rules.marks else ()
        ):
            report(stage, name, [try_lesson(stage, player, seed) for seed in seeds], "slips")
        for level in ("easy", "medium", "hard") if stage.opponent else ():
            report(stage, level, [try_duel(stage, level, seed) for seed in seeds], "efficiency")


if __name__ == "__main__":
    main(*sys.argv[1:])
