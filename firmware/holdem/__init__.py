"""Hold'em 399: a pocket Texas Hold'em. `holdem.console` is the public interface."""

__version__ = "2.0.0"
