"""Nemesis, the level that is made for people: it looks for habits, and remembers them.

`seeking` says where it fires, by the `habits` that its opponent may have, weighed in a `mixture`.
`hiding` says where it hides, and `observations` what it can tell the player that it has noticed.
"""
