"""The computer players, and the odds that they and the coach work from."""
