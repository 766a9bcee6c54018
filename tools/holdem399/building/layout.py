"""Where things lie on the flash of every module. port/HOLDEM399/mpconfigboard.h says the same."""

PROGRAM = 0  # MicroPython, with the game frozen in
ROM = 896 << 10
FILESYSTEM = 1280 << 10
END = 2048 << 10
