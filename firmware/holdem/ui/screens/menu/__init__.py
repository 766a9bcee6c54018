"""Menus as data: what an item is, the main menu, and the two games that it starts."""
