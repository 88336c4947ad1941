"""What a key means, whatever the keyboard's layout and however the terminal reports it."""

from textual import events

# The kitty keyboard protocol reports these as keys of their own, even in the middle of typing.
_MODIFIER_ENDINGS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")
# The Latin letter on the same key as each letter of the Russian and the Greek layouts.
_SAME_KEY = str.maketrans(
    "йцукенгшщзфывапролдячсмитьςερτυθιοπασδφγηξκλζχψωβνμ",
    "qwertyuiopasdfghjklzxcvbnmwertyuiopasdfghjklzxcvbnm",
)


def means_nothing(key: events.Key) -> bool:
    """Whether a key is a modifier on its own, or was pressed with Alt, which the game never uses.

    Textual gives Alt+H the character "h", so it would pass for that letter.
    """
    return key.key.endswith(_MODIFIER_ENDINGS) or "alt+" in key.key


def as_shortcut(key: events.Key) -> events.Key:
    """Return the shortcut that a key stands for.

    Space is Enter, and the keypad's `/` is the usual one. A letter is taken in lower case, and a
    Russian or Greek letter as the Latin one on the same key.
    """
    if key.key == "space":
        return events.Key("enter", "\r")
    if key.key == "divide":
        return events.Key("slash", "/")
    name = key.character.lower() if key.character and key.character.isalpha() else key.key
    latin = name.translate(_SAME_KEY)
    return key if latin == key.key else events.Key(latin, latin if len(latin) == 1 else None)
