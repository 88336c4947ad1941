"""Placing a fleet: the screen, and the value that it edits."""
