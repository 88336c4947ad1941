"""Playing a game in plain mode, at this keyboard or over the network."""

import shutil
import sys
from functools import partial
from threading import Thread

from ..coach.lessons import slips
from ..engine import BattleshipError, Fleet, Location, Ship, Turn
from ..engine.location import parse_cells
from ..play import memory
from ..play.local import LocalSession
from ..play.session import Session, Snapshot
from ..saves.store import Store
from ..text import nemesis, voices, wording
from ..text.hint import PEOPLES_STYLE, tell_hint
from ..text.occasion import Occasion
from ..text.reasons import tell_reason
from . import spoken
from .boards import draw_chart, draw_odds, draw_ruled
from .prompts import ask_number, tell_notice
from .result import say, tell_result
from .setup import Setup
from .waiting import Watch

_HELP = """Type a cell such as b3, or odds, hint, resign or quit.
S is a hit, # a sunk ship, X a miss and = a ship of yours.
To have the game in words, type board, row c, column 5 or status."""
_GRADE_WAIT = 0.5  # seconds for which a person is kept waiting while a game is graded


def play(session: Session, setup: Setup | None = None, *, boards: bool = True) -> None:
    """Play a game and its rematches, until the player has had enough.

    `setup` has the questions to ask before each rematch. With `boards` off, no board is drawn.
    Quitting raises `EOFError`.
    """
    watch = Watch(session)
    try:
        while True:
            PlainGame(session, watch, boards=boards).play()
            if not _wants_another(session, watch):
                return
            if setup and isinstance(session, LocalSession):
                session.rematch(setup.ask_rules(), reveal=setup.ask_reveal())
            else:
                _ask_rematch(session, watch)
    except KeyboardInterrupt:  # in a game, Ctrl+C is one more way to quit
        print()
    finally:
        session.close()
        tell_notice(session.store)


def _wants_another(session: Session, watch: Watch) -> bool:
    """Ask whether to play again, and return the answer.

    The finished game is graded in a thread meanwhile. A person is kept waiting for that only
    briefly. A script waits until it is done, since its next command may ask for the grade.
    """
    grading = Thread(target=_grade, args=(session.store,), daemon=True)
    grading.start()
    try:
        while (answer := watch.read("Play again? (y/n): ", session.snapshot())) is not None:
            try:
                if answer == "forget":
                    memory.forget(session.store)
                    print(nemesis.FORGOTTEN)
                elif reply := spoken.reply(session.snapshot(), answer):
                    print(reply)
                else:
                    break
            except BattleshipError as error:
                print(error)
    finally:
        grading.join(_GRADE_WAIT if sys.stdin.isatty() else None)
    return answer in ("y", "yes")


def _grade(store: Store) -> None:
    """Grade the latest games that have no grade yet."""
    from ..coach.grading import grade_latest  # loads numpy, so not before it is needed

    grade_latest(store)


def _ask_rematch(session: Session, watch: Watch) -> None:
    """Ask for a rematch, and wait until it has begun."""
    finished = session.snapshot().game
    session.rematch()
    watch.wait_until(lambda now: now.game.first != finished.first or not now.game.outcome)


class PlainGame:
    """The prompts and reports of one game, from placing the fleets to the result."""

    def __init__(self, session: Session, watch: Watch, *, boards: bool) -> None:
        self.boards = boards
        self.session = session
        self.watch = watch
        self.turns_told = len(session.snapshot().game.turns)

    def play(self) -> None:
        """Play the game to its end, and print the result. Quitting raises `EOFError`."""
        session, watch = self.session, self.watch
        tell_notice(session.store)
        now = watch.wait_until(lambda now: now.link is None or now.link.met)
        if now.record.enemy_learns and not now.game.turns:
            say(now, nemesis.greet(memory.recollection(session.store, now.record)))
        elif not now.game.turns:
            say(now, voices.meeting(now.record))
        while now.to_place is not None and not now.game.outcome:
            self._place(now, now.to_place)
            now = session.snapshot()
        self._show_boards(now)
        while not now.game.outcome:
            if now.may_fire:
                self._take_turn(now)
            elif now.bot_to_move and isinstance(session, LocalSession):
                session.bot_fire(session.bot_choice())
            else:
                watch.wait_until(lambda now: now.may_fire or self._has_news(now))
            now = session.snapshot()
            self._tell_news(now)
        now = watch.wait_until(lambda now: now.settled)
        watch.tell_link(now)
        tell_result(now, session.store)
        tell_notice(session.store)

    def _place(self, now: Snapshot, seat: int) -> None:
        """Ask for a seat's fleet, until a legal one is typed or the game ends."""
        whose = f"{wording.player_name(now.record, seat)}, your" if now.hot_seat else "Your"
        example = (
            "a1-a5 c3-f3" if now.rules.size > 5 else Ship(Location(0, 0), now.rules.lengths[0])
        )
        prompt = f"{whose} fleet (as {example} ...; empty for a random one): "
        print(wording.tell_rules(now.rules))
        if now.record.memory:
            print(nemesis.tell_memory(now.record.memory))
        if last := self.session.last_fleet():
            print("Type same for your last fleet.")
        while (text := self.watch.read(prompt, now)) is not None:
            try:
                if last and text == "same":
                    fleet = last
                else:
                    fleet = Fleet.parse(text, now.rules) if text else self.session.suggest_fleet()
                self.session.place(fleet)
                break
            except BattleshipError as error:
                print(error)
                if self.session.snapshot().game.outcome:  # the other player has just resigned
                    break
        if now.hot_seat:
            print("\n" * shutil.get_terminal_size().lines)  # scroll it out of the other's sight

    def _take_turn(self, now: Snapshot) -> None:
        """Prompt the player once, and act on the answer. A refusal is printed."""
        if now.hot_seat:
            print(f"{wording.player_name(now.record, now.player)} to fire.")
        if now.rules.salvo:
            print(f"Fire {wording.counted(now.game.shots_due, 'shot')} on one line.")
        try:
            if now.mode.ruled and not now.link:
                numbers = range(1, now.rules.size + 1)
                row = ask_number("Row", numbers, partial(spoken.reply, now))
                column = ask_number("Column", numbers, partial(spoken.reply, now))
                self.session.fire([Location(row - 1, column - 1)])
            elif (answer := self.watch.read(f"{wording.next_shot(now.game)}: ", now)) is not None:
                self._obey(now, answer)
        except BattleshipError as error:
            print(error)

    def _obey(self, now: Snapshot, answer: str) -> None:
        """Act on a line typed at a shot's prompt: a command, or the cells to fire at."""
        if answer in ("help", "?"):
            print(_HELP)
        elif answer == "resign":
            self.session.resign()
        elif answer in ("hint", "odds"):
            self._hint(now, whole_board=answer == "odds")
        elif reply := spoken.reply(now, answer):
            print(reply)
        else:
            self.session.fire(parse_cells(answer, now.rules.size))

    def _hint(self, now: Snapshot, *, whole_board: bool) -> None:
        """Put a hint on record and print it, with the odds of the `whole_board` if asked."""
        chart = self.session.hint()
        from ..judge import hider_for, judge  # loads numpy

        judgement = judge(chart, hider_for(now.record, now.game.to_move))
        if whole_board and self.boards:
            print(draw_odds(judgement.chart, judgement.odds))
        print(tell_hint(judgement, now.game.shots_due, now.mode))
        if judgement.hider == "people":
            print(PEOPLES_STYLE)

    def _has_news(self, now: Snapshot) -> bool:
        """Whether there is a turn that has not been reported yet, or the game is over."""
        return len(now.game.turns) > self.turns_told or now.game.outcome is not None

    def _tell_news(self, now: Snapshot) -> None:
        """Report the turns played since the last report, and then show the boards."""
        tell_notice(self.session.store)
        news = now.game.turns[self.turns_told :]
        self.turns_told += len(news)
        for turn in news:
            self._tell_turn(now, turn)
            chart = now.game.charts[turn.seat]
            sank_latest = any(shot in turn.shots for shot in chart.sinkings[-1:])
            if now.rules.duel and sank_latest and len(chart.afloat) == 1:
                print(f"{wording.ocean_title(now.record, 1 - turn.seat)}: one ship left!")
        ideas = Occasion.of(now.record).ideas
        if news:
            if ideas and (slip := slips(ideas, now.game)[-1]):
                print(f"Slip: {tell_reason(slip, now.mode)}")
            self._show_boards(now, news[-1].seat)
            if too_late := wording.tell_out_of_reach(now.game):
                print(too_late)

    def _tell_turn(self, now: Snapshot, turn: Turn) -> None:
        """Print a turn's answers, and the ships that it sank."""
        if turn.seat != 0 and not now.hot_seat:
            print(wording.tell_turn(now.record, turn))
            for name in wording.sunk_names(turn, now.game.charts[turn.seat]):
                print(f"You have lost the {name}.")
            return
        for shot in turn.shots:
            answer = wording.ANSWERS[shot.answer]
            print(f"{shot.cell}: {answer}" if now.rules.salvo else answer)
        for name in wording.sunk_names(turn, now.game.charts[turn.seat]):
            print(f"You sank the {name}.")

    def _show_boards(self, now: Snapshot, shooter: int | None = None) -> None:
        """Print the ocean that `shooter` just fired at, and the one that the player fires at next.

        Before the first shot there is no `shooter`, and both oceans of a duel are printed.
        """
        game, record = now.game, now.record
        if now.revealed and (fleet := record.fleets[0]):
            print(wording.tell_fleet(fleet, game.chart))
        if not self.boards:
            return
        if not game.rules.duel:
            print(draw_ruled(game.chart) if now.mode.ruled else draw_chart(game.chart))
            return
        seats = [1 - now.player if shooter is None else shooter]
        if (shooter is None or now.may_fire) and now.player not in seats:
            seats.append(now.player)
        for seat in seats:
            own = seat == 1 and not now.hot_seat
            print(f"{wording.ocean_title(record, 1 - seat)}:")
            print(draw_chart(game.charts[seat], record.fleets[0] if own else None))
