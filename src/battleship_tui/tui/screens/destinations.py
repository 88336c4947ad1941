"""Where the menu leads: the screen behind each of its lines, and the options on each list."""

from contextlib import suppress
from functools import partial

from ...engine import BattleshipError, Chart, MoveError, Rules
from ...engine.modes import MODES, Mode
from ...play import launch
from ...play.challenge import Challenge
from ...saves.games import GameEntry, Games
from ...saves.stats import Standing
from ...saves.store import Store
from ...text.wording import counted, fleet_summary, title
from ..board.widget import row_labels
from .choosing import ChoosingPage, Option, sample
from .dialogs import Prompt
from .history import HistoryScreen
from .page import Context, Opener, View
from .puzzle.settings import PuzzleSettingsScreen
from .record import RecordScreen
from .settings.game import SettingsScreen, saved_choices
from .today import TodayScreen
from .voyage.screen import VoyageScreen


def opener_of(label: str) -> Opener:
    """What opens the screen behind a line of the menu, or behind one of its letter keys."""
    lists = {"Solo": _solo, "Duel": _duel, "Train": _train}
    if label in lists:
        return lambda context: ChoosingPage(context, label, lists[label])
    screens: dict[str, Opener] = {
        "Continue": resume,
        "Voyage": VoyageScreen,
        "Puzzle": PuzzleSettingsScreen,
        "Network": network,
        "History": HistoryScreen,
        "Today": TodayScreen,
        "Record": RecordScreen,
    }
    return screens[label]


def resume(context: Context) -> View:
    """The game or puzzle that was left last."""
    return context.screen_for(launch.resume(context.store))


def board_code(context: Context) -> View:
    """The prompt for a friend's board code."""

    async def accept(code: str) -> None:
        prompt.play(launch.challenge(context.store, Challenge.parse(code)))

    prompt = Prompt("Type or paste the board code that a friend sent.", accept)
    return prompt


def network(context: Context) -> View:
    """The choice between hosting and joining."""
    from .network import NetworkScreen  # loads websockets

    return NetworkScreen(context)


def last_review(context: Context) -> View:
    """The review of the last finished game."""
    from .review.summary import saved_review  # loads numpy

    if last := _last_game(context.store):
        return saved_review(context, last.id)
    raise MoveError("There is no finished game to review yet.")


def practice(context: Context) -> View:
    """A round of practice."""
    from .practice import PracticeScreen  # loads numpy

    return PracticeScreen(context)


def adviser(context: Context) -> View:
    """The adviser, on the board that was kept."""
    from ...coach.adviser import Adviser  # loads numpy
    from ...coach.adviser_saving import load_adviser
    from .adviser import AdviserScreen

    return AdviserScreen(context, load_adviser(context.store) or Adviser(Rules()))


def _solo(store: Store) -> list[Option]:
    """The options behind Solo: each solo mode, and a board code."""
    modes = [_mode(store, mode) for mode in MODES.values() if not mode.defaults.duel]
    about = "Play the board that a friend sent."
    facts = "After a solo game, Share gives its code."
    return [*modes, Option("Board code", about, board_code, Chart(Rules()), facts)]


def _duel(store: Store) -> list[Option]:
    """The options behind Duel: each duel mode, and the two ways to play a friend."""
    modes = [_mode(store, mode) for mode in MODES.values() if mode.defaults.duel]
    picture = sample(Rules())
    friends = partial(SettingsScreen, mode="classic", company="friend")
    return [
        *modes,
        Option(
            "Two players", "A friend at this keyboard.", friends, picture, "Any of these games."
        ),
        Option(
            "Network", "A friend on another machine.", network, picture, "No server, no account."
        ),
    ]


def _train(store: Store) -> list[Option]:
    """The options behind Train: the review, practice and the adviser."""
    picture = sample(Rules())
    return [
        Option(
            "Review", "See what your last game can teach you.", last_review, *_last_shown(store)
        ),
        Option(
            "Practice",
            "Find the best shot in ten positions.",
            practice,
            picture,
            "Your own costliest shots come first.",
        ),
        Option(
            "Adviser",
            "Get advice for a game on paper or a phone.",
            adviser,
            picture,
            "You enter each answer, and it names the best shot.",
        ),
    ]


def _mode(store: Store, mode: Mode) -> Option:
    """A mode as it was last set up, with the player's fewest shots under those rules."""
    rules, best = mode.rules(), None
    with suppress(BattleshipError):
        rules = saved_choices(store, mode.name).rules()
        best = None if rules.duel else Standing(Games(store).under(mode.name, rules)).best
    facts = f"{rules.size}x{rules.size} · {fleet_summary(rules)}"
    facts += f"\nYour best: {counted(best, 'shot')}" if best else ""
    is_quick_to_draw = rules.size <= Rules().size and len(rules.lengths) <= rules.size
    picture = sample(rules) if is_quick_to_draw else Chart(rules)
    settings, rows = partial(SettingsScreen, mode=mode.name), row_labels(mode)
    return Option(mode.name.capitalize(), mode.blurb, settings, picture, facts, rows)


def _last_game(store: Store) -> GameEntry | None:
    """The game that was finished last, if there is one."""
    return next(iter(Games(store).finished(1)), None)


def _last_shown(store: Store) -> tuple[Chart, str]:
    """A picture of the last finished game, and its name."""
    with suppress(BattleshipError):
        if last := _last_game(store):
            record, _ = Games(store).load(last.id)
            return record.game.charts[0], f"Your last game: {title(record)}"
    return Chart(Rules()), "No finished game yet."
