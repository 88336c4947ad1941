"""How a battle is drawn. `BattleScreen` adds what the player can do in it."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size

from ...engine import Location
from ...play.session import Session
from ...text import wording
from .. import reports
from ..looks import Looks
from ..widgets.buttons import Button
from ..widgets.theatre import Theatre
from .session_page import SessionPage

if TYPE_CHECKING:
    from ...odds import Odds


class BattleView(SessionPage):
    """A session, seen from one seat, with the player's own state laid over it.

    Attributes:
        marked: The targets of a salvo that is not fired yet.
        typed: The cell that is being typed, if one is.
        message: A refusal or a hint, which lasts until the next turn.
        odds: The odds of the present position, once they are asked for and worked out.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.seat = session.snapshot().player
        self.theatre = Theatre(session.snapshot().rules, numbered=session.snapshot().mode.ruled)
        self.board = self.theatre.boards[0]
        self.marked: list[Location] = []
        self.typed: str | None = None
        self.message = ""
        self.par = ""
        self.odds: Odds | None = None
        self.heat_on = False
        self.ships_on = session.snapshot().revealed

    def compose_body(self) -> ComposeResult:
        """One theatre, for every kind of game."""
        yield self.theatre

    def arrange_in(self, room: Size) -> None:
        """Fit the boards. Whether two fit decides one of the buttons."""
        self.theatre.fit(room)
        self.buttons.show(*self._buttons())

    @property
    def may_fire(self) -> bool:
        """Whether it is the turn of the seat that this screen shows."""
        return self.session.snapshot().may_fire and self.session.snapshot().player == self.seat

    @property
    def must_hand_over(self) -> bool:
        """Whether the other player at this keyboard is next."""
        return self.session.snapshot().may_fire and self.session.snapshot().player != self.seat

    def redraw(self) -> None:
        """Draw the boards, the words and the buttons."""
        record = self.session.snapshot().record
        self.title_bar.show(wording.title(record), reports.progress(record, self.seat))
        for index, board in enumerate(self.theatre.boards):
            board.show(self._looks(attacker=(self.seat + index) % 2))
        for index, ocean in enumerate(self.theatre.oceans):
            attacker = (self.seat + index) % 2
            chart = record.game.charts[attacker]
            title = Content.styled(wording.ocean_title(record, 1 - attacker), "bold")
            ocean.heading.show(title + f" · {len(chart.afloat)} afloat")
            ocean.tally.show(reports.tally(chart, self.app.ascii_only))
        self.redraw_report()
        self.buttons.show(*self._buttons())
        self.refresh_bindings()
        self.app.tell_notice()

    def redraw_report(self) -> None:
        """Draw the words: the log, or the result in its place."""
        record, game = self.session.snapshot().record, self.session.snapshot().game
        if game.outcome:
            parts: list[Content | str] = [
                reports.result(record),
                self.par,
                (link.status if (link := self.session.snapshot().link) else ""),
            ]
            if game.outcome.reason != "resigned":
                parts.append(reports.log(record, 1))
        else:
            parts = [Content.styled(self._prompt(), "bold $accent"), self.par]
            parts.append(reports.log(record, 3 if game.rules.salvo else 4))
        if not game.rules.duel:
            afloat = f"{len(game.chart.afloat)} of {len(game.rules.lengths)} afloat\n"
            parts.insert(
                0, Content.styled(afloat, "bold") + reports.tally(game.chart, self.app.ascii_only)
            )
            if self.ships_on and (fleet := record.fleets[0]):
                parts.insert(2, wording.tell_fleet(fleet, game.chart))
        self.theatre.report.show(*parts)

    def _looks(self, attacker: int) -> Looks:
        game, looks = self.session.snapshot().game, Looks()
        chart, fleet = (
            game.charts[attacker],
            self.session.snapshot().record.fleets[game.rules.target(attacker)],
        )
        visible = attacker != self.seat or self.ships_on or game.outcome
        looks.add_ocean(
            chart, fleet if visible else None, wrecks=not self.session.snapshot().mode.ruled
        )
        if latest := next((turn for turn in reversed(game.turns) if turn.seat == attacker), None):
            looks.add_latest(latest.shots)
        if attacker == self.seat and not game.outcome:
            if self.odds and self.heat_on:
                looks.add_heat(chart, self.odds)
            if self.odds and len(self.odds.best) < len(chart.targets):
                looks.star(self.odds.best)
            looks.mark(self.marked, "aim")
        return looks

    def _prompt(self) -> str:
        session, game = self.session, self.session.snapshot().game
        if self.typed is not None:
            return f"Cell: {self.typed}_"
        if self.message or (link.status if (link := session.snapshot().link) else ""):
            return self.message or (link.status if (link := session.snapshot().link) else "")
        if self.must_hand_over:
            return "Your turn is over. Hand the keyboard over."
        if not self.may_fire:
            return f"{wording.player_name(session.snapshot().record, 1)} is taking aim..."
        prompt = "Your shot." if game.rules.duel else "Choose a cell."
        if game.rules.salvo:
            prompt = f"Mark your salvo: {len(self.marked)} of {game.shots_due}."
            prompt += " Ready to fire." * (len(self.marked) == game.shots_due)
        if self.heat_on and self.board.cursor in game.chart.targets:
            odds = self.odds and wording.tell_chance(
                self.odds, self.board.cursor, session.snapshot().mode
            )
            return f"{prompt} Odds: {odds or 'working...'}"
        return prompt

    def _buttons(self) -> list[Button]:
        rules, over = (
            self.session.snapshot().rules,
            self.session.snapshot().game.outcome is not None,
        )
        again = "Another board" if self.session.snapshot().record.daily else "Play again"
        offers = [
            Button("Rematch" if rules.duel else again, "again"),
            Button("Review", "review"),
            Button("Share", "share"),
            Button("Hand over", "hand_over"),
            Button("Fire", "salvo", eager=True),
            Button("Odds", "odds"),
            Button("Hint", "hint"),
            Button("Hide" if self.ships_on else "Reveal", "reveal"),
            Button("Swap", "swap"),
            Button("Resign", "resign"),
            Button("Settings", "settings"),
            *([] if over else [Button("Help", "help")]),
            Button("Menu", "menu"),
        ]
        return [button for button in offers if self.offers(button.action)]

    def offers(self, action: str) -> bool:
        """Whether an action makes sense now. The buttons and the keys both go by this."""
        session, rules = self.session, self.session.snapshot().rules
        over = session.snapshot().game.outcome is not None
        playing = not over and not self.must_hand_over
        advises = playing and session.snapshot().allows_hints and rules.marks
        return {
            "again": over and not bool((link := session.snapshot().link) and link.gone),
            "review": over,
            "share": over and not rules.duel,
            "hand_over": self.must_hand_over,
            "salvo": playing and rules.salvo,
            "type": playing,
            "odds": advises,
            "hint": advises,
            "reveal": playing and not rules.duel,
            "swap": self.theatre.one_at_a_time,
            "resign": playing,
            "settings": session.snapshot().record.opponent != "network"
            and (over or not rules.duel),
        }.get(action, True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Hide the keys of what is not on offer."""
        return self.offers(action) and super().check_action(action, parameters)
