"""Hand histories on the host: fetched from a flash, then printed or exported.

They are read by the firmware's own code, so that the stored format is written down once.
"""

from holdem399 import cpython

cpython.install()
