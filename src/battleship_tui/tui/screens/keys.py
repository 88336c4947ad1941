"""What a screen's bindings come to: the actions in its bar, and the keys that Help lists.

A binding with a description is an action. With `show=False` it is a rare one, which goes behind
More before the others. A binding with only a tooltip is a key that Help lists, and no more.
"""

from collections.abc import Iterator
from typing import Any

from textual.actions import parse
from textual.binding import Binding
from textual.keys import format_key
from textual.screen import Screen

_LAST_ACTIONS = ("menu", "back", "help", "app.quit")  # they follow a page's own, in this order


def action_bindings(screen: Screen[Any]) -> list[Binding]:
    """Return a screen's own bindings that are actions, and work now. A subclass's come first.

    Textual's `active_bindings` will not do, since it changes with the focus.
    """
    offered = (
        binding
        for binding in _declared(type(screen))
        if binding.description and screen.check_action(*parse(binding.action)[1:])
    )
    return _in_order(offered)


def listed_keys(screen: Screen[Any]) -> list[Binding]:
    """Return the keys that work now and have something to say, the focused widget's among them."""
    bindings = (active.binding for active in screen.active_bindings.values())
    return _in_order(b for b in bindings if (b.description or b.tooltip) and _is_ours(b))


def key_name(binding: Binding) -> str:
    """Return a binding's key as the player sees it named."""
    is_enter = binding.key == "enter"  # Textual's sign for it is missing from many fonts
    return binding.key_display or (binding.key if is_enter else format_key(binding.key))


def _is_ours(binding: Binding) -> bool:
    """Whether a binding is the game's. Textual adds Tab and a few keys with Ctrl."""
    return "+" not in binding.key and binding.key != "tab"


def _declared(screen: type) -> Iterator[Binding]:
    """Yield the bindings of a class and its bases, but for those whose key a subclass has taken."""
    taken: set[str] = set()
    for base in screen.__mro__[: screen.__mro__.index(Screen)]:
        bindings = list(Binding.make_bindings(vars(base).get("BINDINGS", ())))
        yield from (binding for binding in bindings if binding.key not in taken)
        taken |= {binding.key for binding in bindings}


def _in_order(bindings: Iterator[Binding]) -> list[Binding]:
    """Return the first binding of each action, with those that every page has last."""
    by_action: dict[str, Binding] = {}
    for binding in bindings:
        by_action.setdefault(binding.action, binding)
    last = [by_action.pop(action) for action in _LAST_ACTIONS if action in by_action]
    return [*by_action.values(), *last]
