"""Widgets: they draw what they are given and report intent, and know no rule of the game."""
