"""Two bots in a duel, with no arena: the game loop, written with the public API alone."""

from random import Random

from battleship_tui.engine import Chart, Fleet, Game, Location, Rules, Turn
from battleship_tui.odds import true_odds


def beside_a_hit(chart: Chart, rng: Random) -> Location:
    """Fire next to a ship that is hit and still afloat, or else anywhere."""
    near = [cell for cell in chart.targets if chart.open_hits.intersection(cell.sides())]
    return rng.choice(near or chart.targets)


def best_odds(chart: Chart, rng: Random) -> Location:
    """Fire where a ship is likeliest."""
    return rng.choice(true_odds(chart).best)


bots, rng = (beside_a_hit, best_odds), Random(1)
rules = Rules(size=7, lengths=(4, 3, 2), duel=True)
fleets = [Fleet.random(rules, rng) for _ in bots]

game = Game.start(rules)
while not game.outcome:
    seat = game.to_move
    cell = bots[seat](game.chart, rng)
    shots = fleets[rules.target(seat)].answer(game.chart, [cell])
    game = game.after(Turn(seat, shots))

winner = game.outcome.winner
print(f"{bots[winner].__name__} won in {game.tries[winner]} shots.")
