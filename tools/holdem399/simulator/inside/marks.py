"""What the unix port tells the host, in among its output. Each is one write, so it comes whole."""

PREFIX = b"\x1b_holdem399:"
END = b"\x1b\\"

ASLEEP = b"asleep"  # for the first time since the start
PROMPT = b"prompt"  # boot.py and main.py have ended
RESET = b"reset"
CTRL_C_IS_DATA = b"ctrl-c is data"
CTRL_C_INTERRUPTS = b"ctrl-c interrupts"
FRAME = b"frame "  # and the pixels
DARK = b"dark"
