"""A game over the network. docs/network.md describes the protocol.

The game is a value, `match.Match`: `moves` gives the next one when this player acts, and `replies`
when a message comes. None of them does I/O. A `link.Link` carries the messages, and knows no rules.
"""
