"""The way by which every key and click reaches the app.

`queue` delivers the events in order and one at a time, so that typing ahead is safe. On the way,
`held_keys` drops the repeats of a held key, `mouse` drops the clicks that the player is unlikely to
have meant, and `shortcuts` makes a key mean the same on every keyboard.
"""
