"""The handheld in a browser: the firmware on MicroPython's WebAssembly build, over the fake.

site.py    gathers the files, and serves them or writes them out
inside.py  what runs in the browser's MicroPython, below the firmware
page/      the case, the keys, the glass and the buzzer; it knows nothing of poker
"""
