"""A calendar of one month, with a mark for each daily board and puzzle that was done."""

from calendar import Calendar
from datetime import date

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...saves.days import Days, counts_for_streak
from .text import SELECTED

BOARD, PUZZLE = Content.styled("■", "$success"), Content.styled("▲", "$primary")
_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")


class Month(Widget):
    """The month that holds `today`, spread over whatever room it is given."""

    today = reactive(date.min)
    days = reactive(Days({}, {}))

    def render(self) -> Content:
        today, gap = self.today, Content(" " * (self.size.width // len(_WEEKDAYS) - 2))
        weeks = Calendar().monthdatescalendar(today.year, today.month)
        rows = [
            Content.styled(f"{today:%B}\n", "bold")
            + gap.join(Content.styled(name, "$secondary") for name in _WEEKDAYS)
        ]
        for week in weeks:
            numbers, marks = zip(*map(self._day, week), strict=True)
            rows.append(gap.join(numbers) + "\n" + gap.join(marks))
        is_roomy = self.size.height >= 3 * len(rows) - 1
        return Content("\n\n" if is_roomy else "\n").join(rows)

    def _day(self, day: date) -> tuple[Content, Content]:
        """A day's number, and the marks that go under it."""
        if day.month != self.today.month:
            return Content("  "), Content("  ")
        board = BOARD if counts_for_streak(self.days.boards.get(day)) else Content(" ")
        puzzle = PUZZLE if counts_for_streak(self.days.puzzles.get(day)) else Content(" ")
        style = "" if (board + puzzle).plain.strip() else "$secondary"
        number = Content.styled(f"{day.day:2}", SELECTED if day == self.today else style)
        return number, board + puzzle
