"""The Battleships puzzle: find the fleet from the number of ship cells in each row and column.

Read it in this order:

- `puzzle`: the clues, and the marks that a solver makes;
- `position`: what can be read off some marks, such as the ships that are still to find;
- `packing`: how much room is left for them;
- `breaches`: the ways in which marks can break the rules;
- `deductions` and `techniques`: solving as a person does;
- `search`, `room` and `solving`: solving as a computer does;
- `making`: the generator;
- `glance` and `attempt`: what a player sees at once, and one player's moves;
- `drafts` and `flaws`: a puzzle that is being typed in, and why it has no solution.

A set of cells is a mask throughout: see `engine.bitboard`.
"""
