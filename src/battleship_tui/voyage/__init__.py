"""The voyage: twelve stages, each a game that we already have, and the stars earned on them."""
