"""The computer players. A bot sees a `Chart` and never a `Fleet`, so it cannot cheat."""
