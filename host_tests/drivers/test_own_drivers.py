"""The board with drivers of its own that docs/extending.md works through."""

import pytest

from holdem399 import boards
from holdem399.building import plain
from support.docs import examples
from support.simulated import printed

TOUCH_3 = """
from holdem.runner import Runner
from holdem399 import fake
pico, runner = fake.Pico.current, Runner()
for touched in (0, 1, 0):
    pico.outputs[2] = touched  # the fake has no touch pads, so the test drives the pin
    if runner.app:
        pico.interrupt(pico.handlers[2])
    pico.clock.sleep(50)
    runner.turn()
print("P3" in " ".join(runner.app.canvas.strings))
print(pico.panel.pixels() == runner.app.canvas.buffer, pico.panel.ratio, pico.panel.contrast)
"""


@pytest.fixture
def folder(tmp_path):
    texts = examples("extending.md", "A board with a driver of its own")
    (tmp_path / "my-board").mkdir()
    for name, text in zip(("board.json", "uc1701.py", "touch.py"), texts, strict=True):
        (tmp_path / "my-board" / name).write_text(text)
    return tmp_path / "my-board"


def test_on_micropython_a_touch_seats_a_player_and_the_panel_shows_it(folder, tmp_path):
    assert printed(TOUCH_3, tmp_path, "--board", folder) == ["True", "True 4.5 39"]


def test_both_drivers_are_compiled_for_the_flash(folder):
    files = plain.contents(boards.load(folder))
    assert {"own_drivers/uc1701.mpy", "own_drivers/touch.mpy"} <= set(files)
