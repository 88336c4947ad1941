"""A row of buttons, one line high."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content

from .base import Part


class Button(NamedTuple):
    """A label and the screen's action. An `eager` one takes even a press that is a repeat."""

    label: str
    action: str
    eager: bool = False


class Buttons(Part, can_focus=True):
    """Left and right choose, Enter or a click presses, and Up goes back."""

    BINDINGS = [
        Binding("left", "step(-1)", "Move", key_display="←↑→"),
        Binding("right", "step(1)", show=False),
        Binding("up", "leave", show=False),
        Binding("enter", "press", "Choose"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.buttons: Sequence[Button] = ()
        self.index = 0
        self._hovered: int | None = None

    def show(self, *buttons: Button) -> None:
        """Offer these buttons. The one in hand stays so, if it is still among them."""
        if buttons != self.buttons:
            in_hand = self.buttons[self.index].action if self.buttons else ""
            self.index = next((n for n, b in enumerate(buttons) if b.action == in_hand), 0)
            self.buttons = buttons
            self.refresh()

    def take_focus(self) -> None:
        """Put the keys on the first button."""
        self.index = 0
        self.screen.set_focus(self)
        self.refresh()

    def render(self) -> Content:
        """The row, centred. The brackets and the reverse video show the focus without colour."""
        faces = []
        for index, face in enumerate(self._faces):
            if self.has_focus and index == self.index:
                faces.append(
                    Content.styled(f"[{face[1:-1]}]", "bold reverse $accent on $background")
                )
            else:
                ink = "bold underline $accent" if index == self._hovered else "$foreground"
                faces.append(Content.styled(face, f"{ink} on $panel"))
        return Content(" " * self._margin) + Content(" ").join(faces)

    def action_step(self, step: int) -> None:
        """Move along the row."""
        self.app.guard.release()
        self.index = (self.index + step) % len(self.buttons)
        self.refresh()

    def action_leave(self) -> None:
        """Go back to what is above."""
        self.app.guard.release()
        self.screen.focus_previous()

    async def action_press(self) -> None:
        """Run the action of the button in hand."""
        if self._takes_press(self.index):
            await self.screen.run_action(self.buttons[self.index].action)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        """Light the button under the mouse."""
        starts = accumulate((len(face) + 1 for face in self._faces), initial=self._margin)
        spans = (range(x, x + len(face)) for x, face in zip(starts, self._faces, strict=False))
        hovered = next((n for n, span in enumerate(spans) if event.x in span), None)
        if hovered != self._hovered:
            self._hovered = hovered
            self.app.guard.follow(event)
            self.refresh()

    def on_leave(self) -> None:
        """The mouse is elsewhere."""
        self._hovered = None
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        """Press the button under the mouse. The keys stay where they were."""
        self.on_mouse_move(event)
        if self._hovered is not None and self._takes_press(self._hovered):
            self.run_on_screen(self.buttons[self._hovered].action, event)

    def focus_on_click(self) -> bool:
        """A click on Hint must not take the keys off the board."""
        return False

    def _takes_press(self, index: int) -> bool:
        return self.buttons[index].eager or not self.app.guard.swallows()

    @property
    def _faces(self) -> list[str]:
        roomy = sum(len(button.label) + 5 for button in self.buttons) <= self.size.width
        padding = "  " if roomy else " "
        return [f"{padding}{button.label}{padding}" for button in self.buttons]

    @property
    def _margin(self) -> int:
        return max(0, self.size.width - len(" ".join(self._faces))) // 2
