"""Battleship in the terminal.

The public API is what `battleship_tui.engine` and `battleship_tui.odds` list in `__all__`.
Every other module belongs to the application and may change in any release.
"""
