"""The puzzle: its settings, its board and its screen."""
