import pytest


@pytest.fixture(autouse=True)
def rough_all_in_chances(monkeypatch):
    """Nearly every tournament here ends all in, and the full count is slow under CPython."""
    monkeypatch.setattr("holdem.players.odds.all_in._TRIALS", 400)
