"""Nemesis, the level that is made for people: it looks for habits, and remembers them."""
