"""A game against a player on another machine, and how to host, join or rejoin one."""

import secrets
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace

from ..engine import Fleet, Location, Rules
from ..network import greeting, protocol
from ..network.address import SECRET_BYTES, Address, JoinCode, NetworkError, listen
from ..network.dialer import Dialer
from ..network.interfaces import Invitation, invitations
from ..network.listener import Listener
from ..network.match import Match
from ..network.messages import Message, Presence
from ..network.status import NEVER_SHOWN, describe, why_not_joined
from ..saves.database import StoreError
from ..saves.games import Games
from ..saves.record import Record
from ..saves.store import Store
from ..saves.table import Slot
from .session import LinkState, Session, Snapshot

JOIN_SECONDS = 6.0
OPENING_SECONDS = 8.0  # how long a finished game waits to see the other fleet


class NetworkSession(Session):
    """A duel in which seat 1 is on another machine. No call waits for the other player.

    Every change is saved before it is sent or shown. The session is its link's `Owner`, so the
    `on_...` methods, and `on_change`, are called from the link's thread.
    """

    def __init__(
        self, match: Match, slot: Slot[Record], listening: socket.socket | None = None
    ) -> None:
        super().__init__(slot)
        self._match = match
        self._lock = threading.RLock()
        self._presence = Presence.AWAITED
        self._overdue = False
        self._closed = False
        self._answered = threading.Event()
        self._link = Listener(self, listening) if listening else Dialer(self)
        self._await_opening()
        self._link.start()

    @property
    def match(self) -> Match:
        """The state of the protocol now."""
        with self._lock:
            return self._match

    @property
    def invitations(self) -> tuple[Invitation, ...]:
        """The ways in which a guest can reach this host now, likeliest first."""
        return invitations(self.match.address, self.match.code.secret)

    def snapshot(self) -> Snapshot:
        """Return the session's state now, which the link's thread cannot change midway."""
        with self._lock:
            match, presence = self._match, self._presence
            gone = match.met and presence.is_proved
            overdue = bool(match.game.outcome) and (gone or self._overdue)
            verdict = match.progress.verdict  # a fleet that comes late is still judged
            connected = match.met and presence is Presence.CONNECTED
            inviting = match.hosting and not connected
            has_parted = presence.is_final or (gone and bool(match.game.outcome))
            unanswered = not (match.hosting or connected or has_parted)
            link = LinkState(
                met=match.met,
                connected=connected,
                gone=gone,
                settled=overdue or (bool(verdict) and not match.awaits_receipt),
                news=describe(match, presence, overdue=overdue),
                verdict=verdict or (NEVER_SHOWN if overdue else ""),
                invitations=self.invitations if inviting else (),
                dialling=str(match.address) if unanswered else "",
            )
            return self._snapshot_of(match.record, match.may_fire, link)

    def suggest_fleet(self) -> Fleet:
        return protocol.secret_fleet(self.match.game.rules)

    def place(self, fleet: Fleet) -> None:
        self._advance(lambda match: protocol.place(match, fleet))

    def fire(self, cells: Sequence[Location]) -> None:
        """Send our shots. The turn appears in the game when they are answered."""
        self._advance(lambda match: protocol.fire(match, cells))

    def resign(self) -> None:
        self._advance(protocol.resign)

    def rematch(self) -> None:
        """Ask for another game. When both have asked, this session moves on to it."""
        self._advance(protocol.ask_rematch)

    def redirect(self, via: str) -> None:
        """Dial the host at this address from now on."""
        self._advance(lambda match: _at(match, via))

    def close(self) -> None:
        """Say goodbye and stop the link. The game can be rejoined."""
        self._closed = True
        self._link.close()
        with self._lock:
            self._slot.retry()

    def on_message(self, message: Message) -> None:
        self._advance(lambda match: protocol.receive(match, message))
        self._announce()

    def on_receipt(self) -> None:
        self._advance(lambda match: match.with_progress(receipt="open" in match.progress.said))
        self._announce()

    def on_presence(self, presence: Presence) -> None:
        # A goodbye stands until the player is back, whatever becomes of our calls meanwhile.
        is_back = presence is Presence.CONNECTED or presence.is_proved
        stands = self._presence is Presence.LEFT and not is_back
        if not (self._closed or stands or presence is self._presence):
            self._presence = presence
            self._announce()

    def _advance(self, step: Callable[[Match], Match]) -> None:
        """Move the match on by one step, save it, and have the link send any new messages."""
        with self._lock:
            before, after = self._match, step(self._match)
            just_ended = after.game.outcome and not before.game.outcome
            if before.game.outcome and not after.game.outcome:
                self._move_to_new_slot(after)
            elif after.met:
                self._save(after)
            self._match = after
            if just_ended:
                self._await_opening()
        self._link.flush()

    def _save(self, match: Match) -> None:
        """Save the game, together with what is needed to rejoin it."""
        self._slot.link = match.to_json()
        self._slot.save(match.record)

    def _move_to_new_slot(self, rematch: Match) -> None:
        """Save a rematch as a game of its own, and mark the finished game as not to be rejoined."""
        # The rematch is saved first, so that a crash in between still leaves a game to rejoin.
        finished = self._slot
        self._begin_rematch(self._match.record)
        self._save(rematch)
        finished.link = None
        finished.save(self._match.record)

    def _await_opening(self) -> None:
        """If the game is over, start a timer on the other player's showing their fleet.

        When it runs out, or at once if the link is lost, that fleet counts as overdue.
        """
        self._overdue = self._presence not in (Presence.AWAITED, Presence.CONNECTED)
        slot = self._slot

        def give_up() -> None:
            with self._lock:
                if self._slot is not slot:  # a rematch has begun
                    return
                self._overdue = True
            self._announce()

        if self._match.game.outcome:
            self._link.later(OPENING_SECONDS, give_up)

    def _announce(self) -> None:
        """Tell whoever is waiting that something has changed: `join`, or the front end."""
        if self.match.met or self._presence is not Presence.CONNECTED:
            self._answered.set()
        if not self._closed:
            self.on_change()

    def _await_terms(self) -> None:
        """Wait for the host to send the rules. If it does not, close and raise `NetworkError`."""
        self._answered.wait(JOIN_SECONDS)
        if not self.match.met:
            self.close()
            raise NetworkError(why_not_joined(self._presence, self.match.address))


def host(
    store: Store,
    mode: str,
    rules: Rules,
    *,
    name: str,
    bind: str | None = None,
    port: int | None = None,
) -> NetworkSession:
    """Start a game that listens for a guest.

    By default it listens on every interface, and on the usual port if that is free.
    """
    listening, address = listen(bind, port)
    with ExitStack() as on_failure:
        on_failure.enter_context(listening)
        code = invitations(address, secrets.token_hex(SECRET_BYTES))[0].code
        match = greeting.as_host(mode, rules, name, code, address)
        on_failure.pop_all()
    return NetworkSession(match, Slot(Games(store)), listening)


def join(store: Store, code: str, *, name: str, via: str | None = None) -> NetworkSession:
    """Join a game by its code, waiting a few seconds at most for the host's rules.

    `via` is an address to dial instead of the one in the code. It may also follow the code, as it
    does in the command.
    """
    code, _, pasted_via = code.partition("--via")
    join_code = JoinCode.parse(code)
    match = _at(greeting.as_guest(name, join_code, join_code.address), via or pasted_via)
    session = NetworkSession(match, Slot(Games(store)))
    session._await_terms()
    return session


def rejoin(record: Record, slot: Slot[Record], via: str | None = None) -> NetworkSession:
    """Resume a saved network game.

    The host listens, and the guest dials, at `via` or else where they did before.
    """
    if slot.link is None:
        raise NetworkError("This game cannot be rejoined from here.")
    match = _at(Match.from_json(slot.link, record), via)
    try:
        listening = listen(*match.address)[0] if match.hosting else None
    except NetworkError as error:
        raise NetworkError(f"{error} To listen elsewhere, resume with --via HOST:PORT.") from None
    session = NetworkSession(match, slot, listening)
    if via:
        session.redirect(via)  # which saves it
    return session


def rejoin_free_side(record: Record, slot: Slot[Record], via: str | None = None) -> NetworkSession:
    """Rejoin a game. If the store holds both of its sides, take one that is free.

    The first to ask gets the host's side. The second finds its port taken, and gets the guest's.
    """
    sides = _sides(record, slot)
    if len(sides) < 2:
        return rejoin(record, slot, via)
    try:
        return rejoin(*sides["host"], via)
    except NetworkError:
        return rejoin(*sides["guest"], via)


def resume_via(store: Store, label: str | None, via: str) -> NetworkSession:
    """Rejoin a game whose host has a new address: the one with this id, or the last one played."""
    games = Games(store)
    entries = games.history() if label else games.unfinished()
    wanted = [e for e in entries if e.opponent == "network" and label in (None, e.label)]
    if not wanted:
        raise NetworkError("--via is for a network game, and there is no such game to resume.")
    record, slot = games.load(max(wanted, key=lambda entry: entry.saved).id)
    return (rejoin if label else rejoin_free_side)(record, slot, via)


def _at(match: Match, via: str | None) -> Match:
    """Return the match with its host at this address, if one is given."""
    return replace(match, address=Address.parse(via, match.address.port)) if via else match


def _sides(record: Record, slot: Slot[Record]) -> dict[str, tuple[Record, Slot[Record]]]:
    """Return the latest saves that have this game's secret, under `host` and `guest`."""
    secret = Match.from_json(slot.link or "", record).code.secret
    sides: dict[str, tuple[Record, Slot[Record]]] = {}
    games = Games(slot.store)
    for entry in sorted(games.unfinished(), key=lambda entry: entry.saved, reverse=True):
        with suppress(StoreError):  # a game at this keyboard has no link to read
            other_record, other_slot = games.load(entry.id)
            match = Match.from_json(other_slot.link or "", other_record)
            if match.code.secret == secret:
                sides.setdefault("host" if match.hosting else "guest", (other_record, other_slot))
    return sides
