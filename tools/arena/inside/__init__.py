"""The arena's side that runs on MicroPython's unix port."""
