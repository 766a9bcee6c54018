"""The one rule for code that is not always needed, all of which would not fit in the heap.

A module that is imported inside a function loads when that function runs. It is forgotten when the
scene changes: a screen closes, a street ends, or the turn passes between people and computers. If
other such modules share it, it stays until a hand begins or ends. Whatever still uses it keeps it
alive, so forgetting breaks nothing.

The build says which is which by the names of their files: see docs/code.md.
"""

import sys

from micropython import const

import holdem

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator


def forget(shared_too: bool = True) -> None:
    for name in list(holdem.__dict__):
        if name.startswith("d_") or (shared_too and name.startswith("s_")):
            delattr(holdem, name)
            del sys.modules["holdem." + name]


def load(files: tuple[str, ...]) -> "Iterator[None]":
    """The build puts this before an import in a generator, so that each file is a slice."""
    for name in files:
        if name not in sys.modules:
            __import__(name)
            yield None
