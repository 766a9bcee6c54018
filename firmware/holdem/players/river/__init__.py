"""Solving the river for two players at pot-limit and no-limit. Begin with strategy.py."""
