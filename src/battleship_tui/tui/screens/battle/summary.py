"""The words that end a game: what happened, how well it was played, and the opponent's word."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from textual.content import Content

from ....coach.rank import Rank
from ....coach.story import has_story
from ....play.challenge import Challenge
from ....play.session import Snapshot
from ....saves.days import Days
from ....saves.games import Games
from ....saves.stats import is_best_efficiency, is_personal_best
from ....saves.store import Store
from ....text import luck, narration, today, wording
from ....text.occasion import Occasion
from ....text.rank import tell_promotion
from ...widgets.text import SELECTED, Block
from ..efficiency import efficiency_blocks

if TYPE_CHECKING:  # it loads numpy
    from ....coach.review import Review


@dataclass(frozen=True)
class Figures:
    """The figures of a finished game that take a moment to work out.

    Attributes:
        reviews: The review of each player at this keyboard, by seat.
        luck: How the game compares with all others of its kind, where they can be counted.
    """

    reviews: dict[int, "Review"] = field(default_factory=dict)
    has_best_efficiency: bool = False
    has_fewest_shots: bool = False
    luck: str = ""
    par: int | None = None
    streak: int = 0
    promotion: Rank | None = None

    @staticmethod
    def of(now: Snapshot, store: Store) -> "Figures":
        """Work the figures out, which also keeps the game's grade."""
        from ....coach.grading import keep_review, promotion, weigh  # loads numpy

        record, board = now.record, Challenge.of(now.record)
        reviews = {seat: weigh(record, seat) for seat in (now.rules.seats if now.hot_seat else [0])}
        is_best, is_fewest, rank = False, False, None
        if now.saved and now.game_id:
            keep_review(store, now.game_id, reviews[0])
            rank = promotion(store, now.game_id)
            with store.tolerantly():
                alike = Games(store).under(record.mode, now.rules)
                is_best = is_best_efficiency(alike, now.game_id)
                is_fewest = not now.hot_seat and is_personal_best(alike, now.game_id)
        par = board.par(store) if board and Occasion.of(record).has_par else None
        streak = Days.of(store).streak(date.today()) if par else 0
        how_lucky = luck.tell_luck(now.game)
        return Figures(reviews, is_best, is_fewest, how_lucky, par, streak, rank)


def is_victory(now: Snapshot) -> bool:
    """Whether someone at this keyboard won."""
    outcome = now.game.outcome
    return now.hot_seat or (outcome is not None and outcome.winner == 0)


def headline(now: Snapshot) -> Content:
    """Who won, and in how many shots."""
    colour = "$success" if is_victory(now) else "$error"
    return Content.styled(wording.tell_result(now.record), f"bold {colour}")


def what_happened(now: Snapshot, figures: Figures) -> list[Block]:
    """How a game ended, and all that belongs with that. A duel's `headline` stands apart."""
    record = now.record
    blocks: list[Block] = [] if now.rules.duel else [(0, headline(now))]
    if now.settled:  # an honest winner's fleet is a moment behind the last shot
        blocks.append((0, Content.styled(wording.tell_why_void(record), "bold $warning")))
    blocks += [(1, today.tell_admiral(figures.par)), (3, today.tell_streak(figures.streak))]
    if figures.promotion:
        blocks.append((0, Content.styled(f" {tell_promotion(figures.promotion)} ", SELECTED)))
    if figures.has_fewest_shots:
        blocks.append((2, Content.styled(" Your fewest shots yet! ", SELECTED)))
    blocks += [(5 if has_story(record) else 3, narration.tell_margin(record)), (3, figures.luck)]
    if link := now.link:
        blocks += [(1, link.verdict), (0, Content.styled(link.news, "bold $accent"))]
    return blocks


def how_well(now: Snapshot, figures: Figures) -> list[list[Block]]:
    """The player's efficiency, what was good, and one thing to work on. Friends get a line each.

    A game that was resigned may have had only a shot or two, so it is left to the review.
    """
    if not figures.reviews or now.game.was_resigned:
        return []
    from ....text import review as sentences

    if now.hot_seat:
        told = {seat: sentences.tell_efficiency(one) for seat, one in figures.reviews.items()}
        names = (wording.player_name(now.record, seat) for seat in told)
        return [
            [
                (1, line and f"{name}: {line}")
                for name, line in zip(names, told.values(), strict=True)
            ]
        ]
    review = figures.reviews[0]
    fact, praise, advice = sentences.verdict(now.record, 0, review)
    words: list[Block] = [(1, fact), (4, praise), (4, Content.styled(advice, "$accent"))]
    blocks = efficiency_blocks(review, is_best=figures.has_best_efficiency)
    if has_story(now.record):  # the graph leaves little room, and the opponent's face comes first
        blocks = [(rank, text) for rank, (_, text) in zip((1, 3, 5), blocks, strict=False)]
    return [blocks, words]
