"""Run the game until Ctrl-C."""

from holdem.drivers import board
from holdem.drivers.supply import hold_latch

wiring = board.load()
if wiring["keys"]:
    try:
        hold_latch(wiring, True)
        from holdem.runner import Runner  # not at the top: the latch cannot wait for it

        Runner(wiring).run()
    except MemoryError as error:
        from holdem import heap_notice

        heap_notice.show(wiring, str(error))
    finally:
        # USB keeps the prompt alive. Without USB, a prompt would only empty the cells.
        hold_latch(wiring, False)
else:
    print("Hold'em 399. This board has no keys, so play it from here:")
    print("  from holdem import console; console.play()")
