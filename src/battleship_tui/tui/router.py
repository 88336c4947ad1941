"""Which screen a game or a puzzle needs, as it stands."""

from ..play.launch import AnySession
from ..play.puzzle import PuzzleSession
from ..voyage.stages import stage_numbered
from .screens.battle.result import ResultScreen
from .screens.battle.screen import BattleScreen
from .screens.battle.shared import SharedBattle
from .screens.curtain import CurtainScreen
from .screens.lobby import LobbyScreen
from .screens.page import Context, View
from .screens.placement import PlacementScreen
from .screens.puzzle.screen import PuzzleScreen
from .screens.voyage.playing import LessonScreen, StageDuel, StageResult
from .screens.voyage.puzzle import StagePuzzle


def screen_for(context: Context, session: AnySession, *, fresh: bool) -> View:
    """Make the screen. `fresh` says that a game which is over ended a moment ago."""
    stage = stage_numbered(session.stage)
    if isinstance(session, PuzzleSession):
        return StagePuzzle(context, session, stage) if stage else PuzzleScreen(context, session)
    now = session.snapshot()
    if now.link and not now.link.met:
        return LobbyScreen(context, session)
    if now.game.outcome and stage:
        return StageResult(context, session, stage, fresh=fresh)
    if now.game.outcome:
        return ResultScreen(context, session, fresh=fresh)
    if now.to_place is not None:
        return (CurtainScreen if now.hot_seat else PlacementScreen)(context, session)
    if stage:
        return (StageDuel if now.rules.duel else LessonScreen)(context, session, stage)
    return (SharedBattle if now.hot_seat else BattleScreen)(context, session)
