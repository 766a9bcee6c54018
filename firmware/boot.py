"""Hold the power on: the tap on the wake key only lends it for a second or so."""

from holdem.drivers import board, latch

latch.hold(board.load(), True)
