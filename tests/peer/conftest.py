from tests.peer.table import table

__all__ = ["table"]
