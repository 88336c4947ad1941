"""The base of the pages that show what is in the store."""

from datetime import date

from .page import Context, Page

CHECK_SECONDS = 5  # one timer set for midnight would be late after the machine had slept


class StoredPage(Page):
    """A page that reads the store on opening, whenever the player comes back, and at midnight."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.today, self._was_left = date.today(), False

    def read(self) -> None:
        """Set the page's state from the store."""

    def on_mount(self) -> None:
        self.read()
        self.set_interval(CHECK_SECONDS, self._check_the_date)

    def on_screen_suspend(self) -> None:
        self._was_left = True

    def on_screen_resume(self) -> None:
        if self._was_left:
            self.today = date.today()
            self.read()

    def _check_the_date(self) -> None:
        if self.is_current and self.today != date.today():
            self.today = date.today()
            self.read()
