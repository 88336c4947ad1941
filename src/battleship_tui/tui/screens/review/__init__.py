"""The review of a finished game: its summary, and its shots one by one."""
