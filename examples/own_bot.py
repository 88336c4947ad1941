"""A bot of your own. Try: battleship arena --bot examples/own_bot.py:choose --against easy."""

from random import Random

from battleship_tui.engine import Chart, Location


def choose(chart: Chart, rng: Random) -> Location:
    """Fire beside a hit on a ship afloat, or else search on one colour of a chequerboard."""
    near = [cell for cell in chart.targets if chart.open_hits.intersection(cell.sides())]
    dark = [cell for cell in chart.targets if (cell.row + cell.column) % 2 == 0]
    return rng.choice(near or dark or chart.targets)
