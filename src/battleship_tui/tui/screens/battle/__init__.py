"""The screens of a battle and its result, for solo, computer, hot-seat and network play alike."""
