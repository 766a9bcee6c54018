"""The simulator: MicroPython's unix port over the fake hardware, with its flash in a file.

flash.py     the flash file: made, checked and locked
runtime.py   finds the unix port, or fetches it
launch.py    the unix port's command line
port.py      the serial port that mpremote talks to
handheld.py  `holdem399 play`: this terminal as the keys and the display
inside/      what runs in the unix port, below the firmware
"""
