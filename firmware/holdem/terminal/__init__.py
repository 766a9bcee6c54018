"""A terminal as the unit's keys and display, for `console.play()` and `holdem399 play`."""
