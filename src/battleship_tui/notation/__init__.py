"""Positions and puzzles as people write and paste them.

- `lines`: how a text is split into lines, and a grid's line into cells;
- `position`: a position, which is a list of `shots`, perhaps from a `spreadsheet`, or a `grid`;
- `puzzle`: a puzzle as text, with its `fleet_line`, or as one of puzz.link's `links`.

The names of cells, ships and shots belong to the engine.
"""
