"""Small programs, by their modules, each of which a careless joining would change."""

PROGRAMS = {
    "names that collide": {
        "a": "LIMIT = 1\ndef size(): return LIMIT\nclass Box:\n  def size(self): return size()",
        "b": "LIMIT = 2\ndef size(): return LIMIT\nclass Box:\n  LIMIT = LIMIT + 5\n  x = LIMIT",
        "app": """
            from holdem import a, b
            from holdem.b import size as other
            def size(): return 3
            print(a.size(), b.size(), other(), size(), a.Box().size(), b.Box.LIMIT, b.Box.x)
            print(f"é{a.LIMIT} {b.LIMIT:>{size()}} {a.LIMIT}")
        """,
    },
    "locals that hide a name": {
        "a": "def chips(): return 1\nrank = 2\nother = 3",
        "app": """
            from holdem import a
            from holdem.a import other as mine
            rank = 4
            def f(chips, *, rank=rank):
                other = 9
                return a.chips(), chips, rank, [rank for rank in (a.rank, rank)], mine, other
            print(f(5), f(6, rank=7), (lambda a: a.real)(1j), [rank for rank in [rank + 1]])
        """,
    },
    "builtins that another module defines": {
        "a": "def max(*_): return 'ours'\nprint(max(1, 2))",
        "app": "from holdem import a\nprint(max(1, 2), a.max())",
    },
    "constants": {
        "a": "from micropython import const\n_N = const(1)\nROW = const(2)\nx = _N + ROW",
        "app": """
            from micropython import const
            from holdem.a import x
            _N = const(10)
            class Grid:
                ROW = 7
            def f(ROW): return ROW + _N
            print(x, f(5), Grid.ROW)
        """,
    },
    "globals that change": {
        "a": "count = 0\nerror = 5\ndef add():\n  global count\n  count += 1",
        "app": """
            from holdem import a
            count = 10
            def add():
                global count
                count += 1
            a.add(); add(); a.count += 100
            try:
                1 // 0
            except ZeroDivisionError as error:
                print(type(error).__name__)
            print(a.count, count, a.error)
        """,
    },
    "modules on demand": {
        "a": "def name(): return 'a'\nprint('a loaded')",
        "b": "from holdem.a import name as passed_on\ndef name(): return 'b'",
        "helper": "def name(): return 'helper'",
        "rare": """
            from holdem import b, helper
            from holdem.b import (
                name,
                passed_on,
            )
            print('rare loaded', name(), b.name(), passed_on(), b.passed_on(), helper.name())
        """,
        "app": """
            from holdem import b
            def later():
                from holdem import a, rare
                from holdem.b import name
                return a.name(), name()
            print('started')
        """,
        "main": "from holdem.app import later\nprint(later())",
    },
    "private attributes": {
        "a": """
            class Base:
                def __init__(self): self._one, self._shared = 1, 2
                def total(self): return self._one + self._hook()
                def _hook(self): return 0
        """,
        "b": """
            from holdem.a import Base
            class Middle(Base):
                def _hook(self):
                    self._another = 10
                    return self._another + self._shared
        """,
        "app": """
            from holdem import b
            class Last(b.Middle):
                def __init__(self):
                    self._aardvark = self._named = self._reached = 100
                    super().__init__()
                def total(self): return super().total() + self._aardvark
            last = Last()
            print(last.total(), getattr(last, "_named"), last._reached)
        """,
    },
    "globals that borrow a name": {
        "a": """
            from micropython import const
            A_LONG_CONSTANT = const(3)
            def a_long_function(big=1): return big * A_LONG_CONSTANT
            class Box:
                def __init__(self): self.big, self.lid, self.nail = 1, 2, 3
                def fill(self): self.red = self.green = self.blue = self.white = 0
        """,
        "app": """
            from holdem.a import A_LONG_CONSTANT, Box, a_long_function
            another_long_name = 4
            def f(lid):
                nail = Box().nail
                return lid, nail, another_long_name, a_long_function(big=A_LONG_CONSTANT)
            print(f(Box().lid))
        """,
    },
    "libraries and types": {
        "a": """
            import json
            from array import array
            TYPE_CHECKING = False
            if TYPE_CHECKING:
                from holdem.app import struct
            def f(x: "struct") -> array: return json.dumps(list(array("B", x)))
        """,
        "app": """
            import array, json as struct
            from holdem.a import f
            json = 1
            print(f([1]), array.array("B"), struct.dumps(json))
        """,
    },
}
