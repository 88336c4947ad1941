"""The rank and the trend, as sentences for both front ends."""

from types import MappingProxyType

from ..coach.phase import Phase
from ..coach.rank import FEWEST, HELD, RANKS, RECENT, SLIGHT_WASTE, Rank, Trend
from ..engine.modes import MODES
from .wording import EFFICIENCY, counted, listed, number_word

WHAT_COUNTS = (
    "Hunt, Solitaire, Classic, Salvo and most voyage duels count, with the usual settings,"
    " unless aided or resigned."
)
HOW_IT_WORKS = (
    f"The ranks are {listed([rank.name for rank in RANKS], 'and')}.",
    f"{EFFICIENCY} Your rank compares it with what Easy, Medium and Hard score under the same"
    f" rules, over your last {number_word(RECENT)} games. Winning or losing makes no difference.",
    f"A rank that you have earned is yours for at least {HELD} games.",
    WHAT_COUNTS,
)
_BARS = "▁▂▃▄▅▆▇█"
_DIRECTIONS = MappingProxyType(
    {
        "up": ", and you are improving",
        "level": ", and you are holding steady",
        "down": ", which is worse than before",
        None: "",
    }
)


def rank_name(trend: Trend) -> str:
    """The player's rank, or that there is none."""
    return trend.rank.name if trend.rank else "No rank yet"


def tell_form(trend: Trend) -> str:
    """How well the player plays lately, and whether that is changing; empty with no rank."""
    return f"You play {trend.form.plays}{_DIRECTIONS[trend.direction]}." if trend.rank else ""


def tell_aim(trend: Trend) -> str:
    """What it takes to earn a first rank or the next, or to keep this one."""
    if not trend.rank:
        games = counted(FEWEST - len(trend.points), "more game" if trend.points else "game")
        return f"Play {games} to earn a rank. {WHAT_COUNTS}"
    if not (aim := trend.aim):
        return "There is no higher rank."
    is_usual = aim.rules.size == MODES[aim.mode].defaults.size
    game = aim.mode.capitalize() + ("" if is_usual else f" {aim.rules.size}x{aim.rules.size}")
    goal = "To keep your rank" if aim.rank == trend.rank else f"To reach {aim.rank.name}"
    average = f"average {aim.efficiency}% efficiency over {number_word(RECENT)} games of {game}"
    return f"{goal}, {average}."


def tell_waste(trend: Trend, phase: Phase) -> str:
    """The shots that one phase of a game wastes, and whether it is the one to practise."""
    shots = trend.waste[phase]
    if shots < SLIGHT_WASTE:
        return "almost no waste"
    advice = ": practise this" if phase is trend.to_practise else ""
    return f"{shots:.1f} wasted shots per game{advice}"


def tell_promotion(rank: Rank | None) -> str:
    """The news of a first or a higher rank; empty if there is none."""
    return f"New rank: {rank.name}!" if rank else ""


def tell_plot(trend: Trend) -> str:
    """What the plot of the trend shows."""
    if not trend.points:
        return "Each game will show here, against the computer's three levels."
    games = "game" if len(trend.points) == 1 else f"{len(trend.points)} ranked games"
    return f"Your last {games}, against the computer's levels"


def sparkline(trend: Trend) -> str:
    """The trend in one line: a bar for each game, which is lowest at Easy and full at Hard."""
    heights = (round(min(max(each, 0), 2) / 2 * (len(_BARS) - 1)) for each in trend.strengths)
    bars = "".join(_BARS[height] for height in heights)
    return f"{bars} ({_BARS[0]} is Easy's play, {_BARS[-1]} is Hard's)"
