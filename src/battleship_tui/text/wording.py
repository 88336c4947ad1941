"""What happens in a game, as sentences for both front ends."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from ..bots.levels import LEVELS
from ..engine import Answer, Chart, Fleet, Game, Location, Rules, Turn
from ..engine.modes import MODES, Mode
from ..saves.record import CHEATED, UNVERIFIED, Record
from ..voyage.stages import stage_numbered

if TYPE_CHECKING:  # numpy is slow to load, and the menu has no use for it
    from ..odds import Odds

ANSWERS = MappingProxyType(
    {
        Answer.MISS: "Miss.",
        Answer.HIT: "Hit.",
        Answer.SUNK: "Hit and sunk.",
        Answer.AGAIN: "Already hit.",
    }
)
EFFICIENCY = "Efficiency is the share of your shots that were not wasted."
LONGEST_LISTED_SALVO = 5
_FLOAT_ERROR = 1e-9  # a sum of chances that make a certainty can fall short of 1 by this
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_LISTED_SHIPS = 6
_FRIEND = "You and a friend take turns at this keyboard."


def counted(number: int, one: str, many: str = "") -> str:
    """A number with its noun, such as `1 try` or `2 tries`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[object], joint: str) -> str:
    """Some items as a phrase, such as `a1, b2 or c3`, where `joint` is `or`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def per_cent(share: float, places: int = 0) -> str:
    """A share from 0 to 1 as a figure in per cent, such as `99.7`. Only all is 100, and none 0."""
    figure, step = 100 * share, 10**-places
    if 0 < share < 1 - _FLOAT_ERROR:
        figure = min(max(figure, step), 100 - step)
    return f"{figure:.{places}f}"


def clock_time(seconds: int) -> str:
    """A time such as `4:07`, or `1:04:07`."""
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def cell_name(cell: Location, mode: Mode) -> str:
    """A cell as the board's labels spell it."""
    return f"{cell.row + 1},{cell.column + 1}" if mode.ruled else str(cell)


def possessive(record: Record, seat: int) -> str:
    """`Your` for the one player at this keyboard, and otherwise such as `Ada's` or `Hard's`."""
    return "Your" if seat == 0 and not record.hot_seat else f"{player_name(record, seat)}'s"


def friend_name(name: str, seat: int) -> str:
    """What one of two players at a keyboard is called, even if they gave no name."""
    return name or f"Player {seat + 1}"


def player_name(record: Record, seat: int) -> str:
    """What a seat is called at the start of a sentence."""
    if record.hot_seat:
        return friend_name(record.seats[seat].name, seat)
    if seat == 0:
        return "You"
    if record.seats[seat].is_bot:
        level = level_name(record.seats[seat].player)
        return level[0].upper() + level[1:]
    return record.seats[seat].name or "Your friend"


def game_name(record: Record) -> str:
    """The name that the player chose a game by, such as `Hunt` or `Voyage 4: The line`."""
    if stage := stage_numbered(record.stage):
        return stage.title
    if record.hider:
        return "The adviser's board"
    return f"Daily board, {record.daily}" if record.daily else record.mode.capitalize()


def title(record: Record) -> str:
    """The game, the opponent and any aid, such as `Classic · against the Admiral · aided`."""
    parts = [game_name(record)]
    if record.opponent == "network":
        parts.append(f"against {player_name(record, 1)}")
    elif record.hot_seat:
        parts.append("two players")
    elif record.opponent and not record.stage:
        parts.append(f"against {level_name(record.opponent)}")
    if record.game.assisted:
        parts.append("aided")
    return " · ".join(parts)


def level_name(name: str) -> str:
    """What a level is called in mid-sentence, such as `Medium` or `the Admiral`."""
    return LEVELS[name].title if name in LEVELS and LEVELS[name].title else name.capitalize()


def number_word(number: int) -> str:
    """A small number as a word, and a large one in figures."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def fleet_summary(rules: Rules) -> str:
    """A fleet in words, such as `ten one-cell ships` or `ships of 5, 4, 3, 3 and 2 cells`."""
    (length, ships), *others = Counter(rules.lengths).items()
    if others and len(rules.lengths) <= _MOST_LISTED_SHIPS:
        return f"ships of {listed(rules.lengths, 'and')} cells"
    noun = "ship" if ships == 1 else "ships"
    first = f"one-cell {noun}" if length == 1 else f"{noun} of {length} cells"
    rest = (f"{number_word(ships)} of {length}" for length, ships in others)
    how_many = "a" if rules.lengths == (1,) else number_word(ships)
    return listed([f"{how_many} {first}", *rest], "and")


def tell_setup(rules: Rules, opponent: str | None) -> str:
    """The fleet, any shot limit, and how the opponent plays."""
    limit = f" You have {counted(rules.max_shots, 'shot')}." if rules.max_shots else ""
    blurbs = {name: level.blurb for name, level in LEVELS.items()} | {"friend": _FRIEND}
    return f"{fleet_summary(rules).capitalize()}.{limit} {blurbs.get(opponent or '', '')}".strip()


def tell_rules(rules: Rules) -> str:
    """What a player must know before placing a fleet."""
    twists = (
        ("Ships may touch.", rules.touch),
        ("Ships may not touch.", not rules.touch),
        ("Each turn is one shot for each ship you have afloat.", rules.salvo),
        ("A hit earns another shot.", rules.shoot_again),
        ("A sinking tells only the length.", rules.sunk == "name"),
    )
    board = f"{rules.size}x{rules.size}, with {fleet_summary(rules)}."
    return " ".join([board, *(twist for twist, applies in twists if applies)])


def ocean_title(record: Record, owner: int) -> str:
    """The heading over the ocean in which a duellist's fleet lies."""
    if record.hot_seat:
        return f"{player_name(record, owner)}'s fleet"
    return "Enemy waters" if owner == 1 else "Your fleet"


def whose_turn(record: Record) -> str:
    """Whose turn it is, in a duel with another machine or the computer."""
    if record.game.to_move == 0:
        return "It is your turn."
    return f"It is {player_name(record, 1)}'s turn."


def next_shot(game: Game) -> str:
    """The number of the shot that is due, such as `Shot 2 of 6`."""
    limit = f" of {game.rules.max_shots}" if game.rules.max_shots else ""
    return f"Shot {game.tries[game.to_move] + 1}{limit}"


def chance_at(odds: "Odds", cell: Location) -> str:
    """The chance of a ship at a cell, such as `21.4%`. An estimate says that it is one."""
    return f"{per_cent(odds[cell], 1)}%" if odds.exact else f"about {per_cent(odds[cell])}%"


def tell_chance(odds: "Odds", cell: Location, mode: Mode) -> str:
    """A cell and its chance, such as `e5 21.4%`."""
    return f"{cell_name(cell, mode)} {chance_at(odds, cell)}"


def sunk_names(turn: Turn, chart: Chart) -> list[str]:
    """The ships that a turn sank, unless it is a solo game whose ships are all alike."""
    if not chart.rules.duel and len(set(chart.rules.lengths)) == 1:
        return []
    return chart.names_sunk(turn.shots)


def tell_turn(record: Record, turn: Turn) -> str:
    """A turn in one line, such as `You fire at e5: hit.`"""
    mode, chart = MODES[record.mode], record.game.charts[turn.seat]
    is_you = turn.seat == 0 and not record.hot_seat
    fires = "You fire" if is_you else f"{player_name(record, turn.seat)} fires"
    cells = " ".join(cell_name(cell, mode) for cell in turn.cells)
    sunk = sunk_names(turn, chart)
    news = f" {' and '.join(sunk).capitalize()} sunk!" if sunk else ""
    if len(turn.shots) > 1:
        hits = " ".join(cell_name(shot.cell, mode) for shot in turn.shots if shot.struck)
        salvo = cells if len(turn.shots) <= LONGEST_LISTED_SALVO else f"{len(turn.shots)} cells"
        return f"{fires} at {salvo}: {'hit ' + hits if hits else 'all miss'}.{news}"
    return f"{fires} at {cells}: {'hit.' + news if sunk else ANSWERS[turn.shots[0].answer].lower()}"


def tell_why_void(record: Record) -> str:
    """Why a finished network game does not count; empty if it does."""
    if record.verdict == UNVERIFIED:
        return "The game is unverified: it does not count until they show their fleet."
    is_void = record.verdict == CHEATED and record.winner is None
    return "The game is void: it counts for neither side." if is_void else ""


def tell_result(record: Record) -> str:
    """Who won, and in how many shots; empty while the game goes on."""
    game, outcome = record.game, record.game.outcome
    if outcome is None:
        return ""
    if outcome.winner is None:
        return _tell_resignation(record) if game.was_resigned else "You ran out of shots."
    deed = "sank your fleet" if record.verdict == UNVERIFIED else "won"
    won = f"{player_name(record, outcome.winner)} {deed}"
    if game.was_resigned:
        return f"{_tell_resignation(record)} {won}."
    return f"{won} in {counted(game.tries[outcome.winner], 'shot')}."


def tell_survivors(record: Record) -> str:
    """Where the ships lay that the player did not sink; empty if there are none, or none known."""
    game = record.game
    seat = 1 if record.hot_seat and record.winner == 0 else 0
    owner = game.rules.target(seat)
    fleet = record.fleets[owner]
    ships = fleet.afloat(game.charts[seat]) if fleet else ()
    if not ships:
        return ""
    whose = possessive(record, owner) if record.hot_seat else "The"
    return f"{whose} {'ship was' if len(ships) == 1 else 'ships were'} at {listed(ships, 'and')}."


def tell_out_of_reach(game: Game) -> str:
    """That a game with a shot limit can no longer be won; empty while it can."""
    if not game.is_out_of_reach:
        return ""
    what = "ship" if len(game.chart.afloat) == 1 else "fleet"
    return f"The {what} can no longer be sunk in time."


def tell_fleet(fleet: Fleet, chart: Chart) -> str:
    """The ships and their state, such as `b5 up, b2-b4 sunk`."""
    afloat = fleet.afloat(chart)
    return ", ".join(f"{ship} {'up' if ship in afloat else 'sunk'}" for ship in fleet.ships)


def tell_par(par: int) -> str:
    """A daily board's par, and what that means."""
    return f"Par is {par}: the shots that the Admiral needs here."


def _tell_resignation(record: Record) -> str:
    """Who resigned."""
    return f"{player_name(record, record.game.events[-1].seat)} resigned."
