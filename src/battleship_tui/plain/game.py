"""Playing a session line by line."""

import shutil
from collections.abc import Callable
from threading import Event

from ..engine import BattleshipError, Fleet, Location, Turn
from ..engine.location import parse_cells
from ..play.challenge import Challenge
from ..play.session import Session, next_seed
from ..text import wording
from .boards import draw_chart, draw_odds
from .prompts import ask, ask_number, read

_HELP = "Type a cell such as b3, or odds, hint, resign or quit. S is a hit, X a miss, # a ship."


def play(session: Session, start_next: Callable[[int], Session] | None = None) -> None:
    """Play until the player has had enough. `start_next` sets up a game from the next seed."""
    try:
        while PlainGame(session).play():
            if start_next and not session.rules.duel:
                session = start_next(next_seed(session.record.seed))
    finally:
        session.close()


class PlainGame:
    """One game, from placing the fleets to the question of another."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.turns_told = len(session.game.turns)
        self.status_told = ""
        self.changed = Event()
        session.on_change = self.changed.set

    def play(self) -> bool:
        """Play to the end, and say whether the session has moved on to another game."""
        session = self.session
        self._wait_until(lambda: session.met)
        while session.to_place is not None and not session.game.outcome:
            self._place(session.to_place)
        self._show_boards()
        while not session.game.outcome:
            if session.may_fire:
                self._take_turn()
            elif session.bot_to_move:
                session.bot_fire(session.bot_choice())
            else:
                self._wait_until(lambda: session.may_fire or self._has_news())
            self._tell_news()
        self._wait_until(lambda: session.settled)
        self._tell_result()
        from ..coach.grading import grade_briefly  # loads numpy, so not before it is needed

        grade_briefly(session.slot.store)
        if read("Play again? (y/n): ") != "y":
            return False
        session.rematch()
        self._wait_until(lambda: session.game.outcome is None)
        return True

    def _place(self, seat: int) -> None:
        session, rules = self.session, self.session.rules
        whose = f"Player {seat + 1}, your" if session.hot_seat else "Your"
        print(wording.tell_rules(rules))
        fleet = ask(
            f"{whose} fleet (as a1-a5 c3-f3 ...; empty for a random one): ",
            lambda text: Fleet.parse(text, rules) if text else session.suggest_fleet(),
        )
        try:
            session.place(fleet)
        except BattleshipError as error:  # the other player may have resigned in the meantime
            print(error)
        if session.hot_seat:
            print("\n" * shutil.get_terminal_size().lines)  # scroll it out of the other's sight

    def _take_turn(self) -> None:
        session, game = self.session, self.session.game
        if session.hot_seat:
            print(f"{wording.player_name(session.record, game.to_move)} to fire.")
        if game.rules.salvo:
            print(f"Fire {wording.counted(game.shots_due, 'shot')} on one line.")
        try:
            if session.mode.ruled:
                numbers = range(1, game.rules.size + 1)
                row, column = ask_number("Row", numbers), ask_number("Column", numbers)
                session.fire([Location(row - 1, column - 1)])
            else:
                self._obey(read(f"{wording.next_shot(game)}: "))
        except BattleshipError as error:
            print(error)

    def _obey(self, answer: str) -> None:
        session = self.session
        if answer in ("help", "?"):
            print(_HELP)
        elif answer == "resign":
            session.resign()
        elif answer in ("hint", "odds"):
            from ..odds import true_odds  # loads numpy

            session.hint()
            odds = true_odds(session.game.chart)
            if answer == "odds":
                print(draw_odds(session.game.chart, odds))
            print(wording.tell_hint(odds, session.game, session.mode))
        else:
            session.fire(parse_cells(answer, session.rules.size))

    def _has_news(self) -> bool:
        game = self.session.game
        return len(game.turns) > self.turns_told or game.outcome is not None

    def _tell_news(self) -> None:
        if notice := self.session.slot.store.take_notice():
            print(notice)
        news = self.session.game.turns[self.turns_told :]
        self.turns_told += len(news)
        for turn in news:
            self._tell_turn(turn)
        if news:
            self._show_boards(news[-1].seat)

    def _tell_turn(self, turn: Turn) -> None:
        session = self.session
        if turn.seat != 0 and not session.hot_seat:
            print(wording.tell_turn(session.record, turn))
            return
        for shot in turn.shots:
            print(f"{shot.cell}: " * session.rules.salvo + wording.ANSWERS[shot.answer])
        for name in wording.sunk_names(turn, session.game.charts[turn.seat]):
            print(f"You sank the {name}.")

    def _show_boards(self, shooter: int | None = None) -> None:
        """Print the ocean that was just fired at, and the one that is to be fired at next."""
        session, game = self.session, self.session.game
        if not game.rules.duel:
            if session.revealed and (fleet := session.record.fleets[0]):
                print(wording.tell_fleet(fleet, game.chart))
            print(draw_chart(game.chart, ruled=session.mode.ruled))
            return
        seats = [1 - session.player if shooter is None else shooter]
        if (shooter is None or session.may_fire) and session.player not in seats:
            seats.append(session.player)
        for seat in seats:
            own = seat == 1 and not session.hot_seat
            print(f"{wording.ocean_title(session.record, 1 - seat)}:")
            print(draw_chart(game.charts[seat], session.record.fleets[0] if own else None))

    def _tell_result(self) -> None:
        record, store = self.session.record, self.session.slot.store
        if record.game.rules.duel:
            print(*(wording.tell_accuracy(record, seat) for seat in (0, 1)), sep="\n")
        print(*wording.tell_outcome(record), sep="\n")
        if challenge := Challenge.of(record):
            if record.daily:
                print(wording.tell_daily(store, challenge.par(store)))
            print(wording.share_text(record, challenge.code))

    def _wait_until(self, ready: Callable[[], bool]) -> None:
        """Wait for the other machine, telling each change in the link."""
        while True:
            self.changed.clear()
            done, gone, status = ready(), self.session.gone, self.session.status
            if len(self.session.game.turns) <= self.turns_told:  # or the turns are told first
                if status and status != self.status_told:
                    print(status)
                self.status_told = status
            if done:
                return
            if gone:
                if not self.session.game.outcome:
                    print("To go on later, both of you run: battleship resume")
                raise EOFError
            self.changed.wait(timeout=1)  # on Windows, Ctrl+C cannot break an endless wait
