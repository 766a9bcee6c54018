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


@pytest.fixture
def grading():
    """For a test in which the coach is to grade the hands."""


@pytest.fixture(autouse=True)
def _no_grading_unless_asked_for(request, monkeypatch):
    """Under CPython it would make every evening several times as long."""
    if "grading" not in request.fixturenames:
        monkeypatch.setattr("holdem.study.grading.Grading.note_hand", lambda *_: None)


def pytest_runtest_setup():
    """The firmware collects often, and must not go through all of pytest's objects each time."""
    gc.collect()
    gc.freeze()
