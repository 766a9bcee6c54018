"""The handheld in a browser: the firmware on MicroPython's WebAssembly build, over the fake.

site.py         gathers the files, and serves them
webassembly.py  has npm fetch that MicroPython, as npm/ pins it
help.py         makes the page's help from docs/
inside.py       what runs in the browser's MicroPython, below the firmware
files.py        runs there too: the exports and backups that the menu offers
page/           the case, the keys, the glass, the buzzer and the voice; it knows nothing of poker
"""
