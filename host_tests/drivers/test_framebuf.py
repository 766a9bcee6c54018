"""The CPython stand-in for `framebuf` against the real module."""

import json
import random

from support.hardware import on_micropython

DRAW = """
import framebuf

def pictures(cases):
    for width, height, calls in cases:
        buffer = bytearray(width * ((height + 7) // 8))
        frame = framebuf.FrameBuffer(buffer, width, height, framebuf.MONO_VLSB)
        for name, *args in calls:
            if name == "blit":
                data, wide, high = args[0]
                args[0] = framebuf.FrameBuffer(bytearray(data), wide, high, framebuf.MONO_VLSB)
            getattr(frame, name)(*args)
            yield buffer.hex()
"""


def any_call(rng, width, height):
    x, y = rng.randint(-20, width + 3), rng.randint(-20, height + 3)
    wide, high, colour = rng.randint(-2, 40), rng.randint(-2, 30), rng.choice((0, 1, 1))
    size = rng.randint(1, 30), rng.randint(1, 20)
    source = [list(rng.randbytes(size[0] * ((size[1] + 7) // 8))), *size]
    calls = [
        ["fill", colour],
        ["pixel", x, y, colour],
        ["hline", x, y, wide, colour],
        ["vline", x, y, high, colour],
        ["fill_rect", x, y, wide, high, colour],
        ["line", x, y, x + wide - 10, y + high - 10, colour],
        ["blit", source, x, y, 0],
    ]
    return rng.choices(calls, (1, 4, 4, 4, 10, 8, 20))[0]


def test_every_modelled_call_draws_what_micropython_draws_clipping_included(tmp_path):
    rng = random.Random(1)
    sizes = [(128, 64), (21, 13), (9, 30), (40, 8)] * 15
    cases = [[*size, [any_call(rng, *size) for _ in range(25)]] for size in sizes]
    report = f"import json\nprint(json.dumps(list(pictures(json.loads({json.dumps(cases)!r})))))"
    here = {}
    exec(DRAW, here)
    real = on_micropython(DRAW + report, folder=tmp_path, image=False)
    assert list(here["pictures"](cases)) == real
    assert len(set(real)) > 500
