import pytest


@pytest.fixture
def no_waiting(store, monkeypatch):
    """Has the store give up at once on another program's lock."""
    for name in ("_LONG_WAIT_SECONDS", "_SHORT_WAIT_SECONDS"):
        monkeypatch.setattr(f"battleship_tui.saves.database.{name}", 0)
    monkeypatch.setattr(store.database, "_wait", 0)
