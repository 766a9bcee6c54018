import gc
import os

import pytest

from holdem399 import cpython

cpython.install()

LONG_SECONDS = 1_800  # the limit of every other test is in pyproject.toml


def pytest_collection_modifyitems(items):
    for item in items:
        marks = {mark.name for mark in item.iter_markers()}
        if marks & {"slow", "browser", "emulator"} or os.environ.get("SOAK"):
            item.add_marker(pytest.mark.timeout(LONG_SECONDS))


def pytest_runtest_setup():
    """The firmware collects often, and must not go through all of pytest's objects each time."""
    gc.collect()
    gc.freeze()
