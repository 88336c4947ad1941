import multiprocessing
import os

import pytest

# START_METHOD=spawn starts the arena's processes as macOS and Windows do.
if method := os.environ.get("START_METHOD"):
    multiprocessing.set_start_method(method, force=True)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "file"
