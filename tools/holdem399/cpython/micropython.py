"""MicroPython's compiler hints, which mean nothing to CPython."""

from typing import TypeVar

T = TypeVar("T")


def const(value: T) -> T:
    return value


viper = native = const


def heap_lock() -> None:
    """CPython cannot forbid allocation."""


heap_unlock = heap_lock


def kbd_intr(character: int) -> None:
    """`holdem399 run --cpython` replaces this with one that sets the terminal's mode."""
