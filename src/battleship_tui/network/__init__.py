"""A game between two machines. docs/network.md describes the protocol.

All that one side knows is a value, `match.Match`. The functions of `greeting` and `protocol` give
the next value when this player acts or a message comes, and do no I/O. A `link.Link` carries the
messages over an encrypted `channel.Channel`, and knows no rules. `play.remote` joins the two.
"""
