"""Making what goes on a board: our own MicroPython as a UF2, or plain modules for mip."""
