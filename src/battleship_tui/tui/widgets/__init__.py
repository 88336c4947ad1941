"""Widgets: they get values and post messages, and know nothing of the app or of a session."""
