"""Playing the voyage's stages in plain mode."""

from contextlib import closing, suppress

from ..play.puzzle import PuzzleSession
from ..play.session import Session
from ..text.narration import rules_in_brief
from ..text.voyage import (
    tell_goals,
    tell_homecoming,
    tell_total,
    tell_try,
)
from ..voyage.homecoming import Homecoming
from ..voyage.sailing import sail
from ..voyage.scoring import finish_try
from ..voyage.stages import FOLLOWING, Stage
from . import puzzle
from .game import PlainGame
from .prompts import read
from .waiting import Watch


def play(stage: Stage, session: Session | PuzzleSession, *, boards: bool) -> None:
    """Play a try at a stage, and offer another try or the next stage, until the player quits."""
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            rules = stage.rules if isinstance(session, PuzzleSession) else session.snapshot().rules
            print(*filter(None, (stage.title, *stage.briefing(rules))), sep="\n")
            print(tell_goals(stage))
            with closing(session):
                if isinstance(session, PuzzleSession):
                    puzzle.play(session, boards=boards)
                else:
                    if not rules.duel:  # a duel tells its rules as the fleet is placed
                        print(*rules_in_brief(rules)[:2], sep="\n")
                    PlainGame(session, Watch(session), boards=boards).play()
            done = finish_try(stage, session)
            print(*tell_try(done), sep="\n")
            if done.ends_the_voyage:
                _tell_ending(Homecoming.of(session.store))
            choices = {"again": stage}
            if stage in FOLLOWING:
                choices["next"] = FOLLOWING[stage]
            while (answer := read(f"Type {', '.join(choices)} or quit: ")) not in choices:
                print("That is not one of them.")
            stage, session = choices[answer], sail(session.store, choices[answer])


def _tell_ending(voyage: Homecoming) -> None:
    """Print the end of the voyage: the stars earned, and some facts about the journey."""
    print("Your ship is home.", tell_total(voyage.stars))
    print(*(f"{heading}: {fact}" for heading, fact in tell_homecoming(voyage).items()), sep="\n")
