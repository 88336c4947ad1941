"""Show the ranks that easy, medium and hard earn as players, and how steady those are.

    OPENBLAS_NUM_THREADS=1 python -m scripts.measure_rank [GAMES]

Each level plays GAMES classic boards of each size, 100 by default, and they are reviewed. Careers
are then drawn at random from those games. A flicker is a change of rank that is undone within five
games.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from random import Random
from statistics import fmean

from battleship_tui.coach.rank import FEWEST, PLOTTED, Rank, Scale, rank_held
from battleship_tui.engine import Rules
from battleship_tui.engine.modes import DUEL_SIZES, MODES
from scripts.calibrate_review import Run, review

PLAYERS = ("easy", "medium", "hard")
CAREERS, CAREER_GAMES = 300, 100
SETTLED = 10  # games
SOON = 5  # games


def efficiencies(player: str, rules: Rules, games: int) -> list[float]:
    """The efficiency of each of a level's games."""
    reviews = (
        review(player, Run(rules, games), number)[: rules.max_shots] for number in range(games)
    )
    return [100 * (1 - fmean(cost for cost, _ in shots)) for shots in reviews]


def career(strengths: Sequence[float], rng: Random) -> list[Rank | None]:
    """The rank after each game of one career."""
    games = rng.choices(strengths, k=CAREER_GAMES)
    return [rank_held(games[:played][-PLOTTED:]) for played in range(1, CAREER_GAMES + 1)]


def changes(ranks: Sequence[Rank | None]) -> tuple[int, int]:
    """How often a career's rank changed, and how many of those changes were flickers."""
    spells = [(rank, len(list(games))) for rank, games in groupby(ranks[FEWEST - 1 :])]
    triples = zip(spells, spells[1:], spells[2:], strict=False)
    flickers = [1 for (old, _), (_, games), (new, _) in triples if old == new and games <= SOON]
    return len(spells) - 1, len(flickers)


def report(name: str, rules: Rules, games: int) -> None:
    """Print a line for each level, and how often the three hold three ranks in the right order."""
    scale, rng, settled = Scale.of(rules), Random(name), []
    assert scale, "these rules do not count towards the rank"
    for player in PLAYERS:
        strengths = [scale.strength(each) for each in efficiencies(player, rules, games)]
        careers = [career(strengths, rng) for _ in range(CAREERS)]
        settled.append([rank for ranks in careers if (rank := ranks[SETTLED - 1])])
        tally = Counter(settled[-1]).most_common()
        shares = ", ".join(f"{rank.name} {count / CAREERS:.0%}" for rank, count in tally)
        changed, flickered = map(fmean, zip(*map(changes, careers), strict=True))
        print(
            f"{name} {player}: after {SETTLED} games {shares};"
            f" in {CAREER_GAMES} games {changed:.2f} changes and {flickered:.2f} flickers"
        )
    apart = fmean(easy < medium < hard for easy, medium, hard in zip(*settled, strict=True))
    print(f"{name}: three ranks in order after {SETTLED} games in {apart:.1%}", flush=True)


def main() -> None:
    """Report on each size of classic duel, and on Hunt."""
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    for size in DUEL_SIZES:
        report(f"classic {size}x{size}", MODES["classic"].at_size(size), games)
    report("hunt", MODES["hunt"].rules(), games)


if __name__ == "__main__":
    main()
