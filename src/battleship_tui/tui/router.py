"""Which screen each destination is. The screens that load numpy or websockets do so on demand."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, assert_never

from textual.screen import Screen

from ..engine import MoveError, Rules
from ..play import launch
from ..play.challenge import Challenge
from ..play.puzzle import PuzzleSession
from ..play.snapshot import Snapshot
from ..voyage.sailing import sail, stage_of
from .screens import routes
from .screens.battle.result import ResultScreen
from .screens.battle.screen import BattleScreen
from .screens.dialogs import Prompt
from .screens.dossier import DossierScreen
from .screens.help import HelpScreen
from .screens.history import HistoryScreen
from .screens.page import Context
from .screens.placement.screen import PlacementScreen
from .screens.puzzle.making import MakingDialog
from .screens.puzzle.settings import PuzzleSettingsScreen
from .screens.routes import Destination, Landmark
from .screens.session_page import SessionPage
from .screens.settings.game import SettingsScreen
from .screens.stats import StatsScreen
from .screens.voyage.ending import StagePuzzle, StageResult
from .screens.voyage.screen import VoyageScreen
from .screens.waiting import CurtainScreen, LobbyScreen


def resolve(destination: Destination, context: Context) -> Destination:
    """Find the game that a destination stands for, or raise with the reason why there is none."""
    store = context.store
    match destination:
        case Landmark.DAILY:
            return routes.Play(launch.daily(store, date.today()))
        case routes.Resume(game_id):
            return routes.Play(launch.resume(store, game_id))
        case routes.ResumePuzzle(puzzle_id):
            return routes.PlayPuzzle(PuzzleSession.resume(store, puzzle_id))
        case routes.Voyage(chosen, sail=True) if chosen:
            game = sail(store, chosen)
            return routes.PlayPuzzle(game) if isinstance(game, PuzzleSession) else routes.Play(game)
        case Landmark.LAST_REVIEW:
            last = next((entry for entry in store.history() if entry.finished), None)
            if last is None:
                raise MoveError("There is no finished game to review yet.")
            return routes.ReviewSummary(store.load(last.id)[0], last.id)
    return destination


def stage(now: Snapshot, *, seated: bool) -> type[SessionPage]:
    """The screen that a game needs as it stands."""
    if now.link and not now.link.met:
        return LobbyScreen
    if now.game.outcome:
        return ResultScreen
    if now.to_place is None:
        return BattleScreen
    return CurtainScreen if now.hot_seat and not seated else PlacementScreen


async def screen_for(
    destination: Destination, context: Context, go: Callable[[Destination], object]
) -> Screen[Any]:
    """The screen of a resolved destination. `go` is for one that leads straight on."""
    match destination:
        case routes.Play(session, seated, fresh):
            page = stage(session.snapshot(), seated=seated)
            if page is ResultScreen:
                page = StageResult if stage_of(session) else ResultScreen
                return page(context, session, fresh=fresh)
            return page(context, session)
        case routes.Settings():
            return SettingsScreen(context, destination)
        case routes.Voyage():
            return VoyageScreen(context, destination.stage)
        case routes.Dossier(mode, rules):
            return DossierScreen(context, mode, rules)
        case routes.Help():
            return HelpScreen(context, destination)
        case Landmark.HISTORY:
            return HistoryScreen(context)
        case Landmark.STATS:
            return StatsScreen(context)
        case Landmark.PUZZLE_SETTINGS:
            return PuzzleSettingsScreen(context)
        case Landmark.DAILY_PUZZLE:
            return MakingDialog(context, partial(PuzzleSession.daily, context.store, date.today()))
        case routes.NewPuzzle(recipe):
            return MakingDialog(context, partial(PuzzleSession.start, context.store, recipe))
        case routes.PlayPuzzle():
            return StagePuzzle(context, destination.session)
        case Landmark.CODE:

            async def accept(code: str) -> None:
                go(routes.Play(launch.challenge(context.store, Challenge.parse(code))))

            return Prompt("Type or paste the code from a friend's challenge.", accept)
        case Landmark.NETWORK:
            from .screens.network import NetworkScreen

            return NetworkScreen(context)
        case routes.ReviewSummary():
            from .screens.review.summary import ReviewScreen

            return ReviewScreen(context, destination)
        case routes.ReviewShots():
            from .screens.review.shots import ShotsScreen

            return ShotsScreen(context, destination)
        case routes.Retry(question):
            from .screens.practice import QuestionScreen

            return QuestionScreen(context, question)
        case routes.Practice(seed):
            from .screens.practice import PracticeScreen

            return PracticeScreen(context, seed)
        case routes.AdviceSettings(adviser):
            from .screens.settings.advice import AdviceSettingsScreen

            return AdviceSettingsScreen(context, adviser)
        case routes.Advice(given):
            from ..coach.adviser import Adviser
            from .screens.adviser import AdviserScreen

            chosen = given or await context.in_background(lambda: Adviser.kept(context.store))
            return AdviserScreen(context, chosen or Adviser(Rules()))
        case Landmark.BACK | Landmark.MENU:
            raise ValueError(f"The app goes to {destination} without a new screen.")
        case Landmark.DAILY | Landmark.LAST_REVIEW | routes.Resume() | routes.ResumePuzzle():
            raise ValueError(f"{destination} must be resolved first.")
        case _:
            assert_never(destination)
