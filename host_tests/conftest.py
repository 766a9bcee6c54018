from holdem399 import cpython

cpython.install()
