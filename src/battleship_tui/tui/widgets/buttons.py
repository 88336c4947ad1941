"""The old names of the action bar, for the screens that are not yet made from their bindings."""

from .actions import Action, ActionBar

Button = Action


class Buttons(ActionBar):
    """An action bar whose actions are given by hand."""

    def show(self, *buttons: Action) -> None:
        self.actions = buttons
