from tests.network.table import table

__all__ = ["table"]
