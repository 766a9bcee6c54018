"""Playing through the console, as a person at the keys does."""

from holdem import console as c
from holdem.console import checks
from holdem399 import fake
from support.engine import DRY_BOARD, pairs
from support.hardware import DEFAULT, board_file


def switch_on(board=DEFAULT, seed=1, **settings):
    """A scratch unit at setup. Returns the fake Pico under it."""
    pico = fake.install(board_file(board))
    c.start(seed=seed, **settings)
    return pico


def keys(script):
    c.press(*script.split())


def game(seats, dealer=None, ranks="", stacks=None, rigged=None, options="", **settings):
    """START with those keys of setup. `ranks` deals pairs, and a board that helps none of them."""
    pico = switch_on(**settings)
    keys(f"{options} {seats}")
    c.rig(dealer=dealer, stacks=stacks)
    if ranks:
        c.rig(holes=pairs(ranks), board=DRY_BOARD)
    c.rig(**(rigged or {}))
    keys("START")
    return pico


def now(field):
    return c.state()[field]


def words():
    return " ".join(c.text())


def passed():
    return " ".join(c.seen())


def act(script):
    """ "4 BET, 1 CALL": each is the player to act, who looks and then presses that key."""
    for seat, key in map(str.split, script.split(",")):
        assert (now("screen"), now("turn")) == ("handover", int(seat)), script
        c.press(seat, key)


def look():
    """The options of the player to act."""
    c.press(str(now("turn")))
    return now("options")


def call_down(until=5):
    """Check or call until the betting ends, or the board has passed that size. Who acted."""
    turns = []
    while now("screen") in ("handover", "acting") and len(now("board")) <= until:
        turns.append(now("turn"))
        look()
        c.press("CALL")
    return turns


def show_down():
    """Everybody shows his best five. Who showed."""
    turns = []
    while now("screen") == "showdown":
        turns.append(now("turn"))
        c.press(str(now("turn")), "CALL", "DEAL")
    return turns


def play_out():
    call_down()
    show_down()
    assert now("screen") == "result"


def app():
    """For what the console does not show: sounds, flashing, and keys in the middle of a notice."""
    return c._started().app


def tap_now(key):
    """A tap with no running on afterwards."""
    c._started().down(checks.key(key))
    c._started().up(checks.key(key))


def run(ms):
    c._started().run(ms)


def run_until(name):
    """Until the screen of that name has just come up."""
    for _ in range(10_000):
        if app().screen.name == name:
            return
        run(10)
    raise AssertionError(f"no {name} screen came up")


def flashing():
    """The areas that flash, as (x, y, width, height)."""
    return app().canvas.flashing


def unchanged_by(script):
    before = c.state(), c.text()
    for key in script.split():
        c.press(key)
        assert (c.state(), c.text()) == before, key
    return True


def refused(key):
    """The reason that is given for a key which changes nothing."""
    before = c.state()
    c.press(key)
    assert c.state() == before
    return c.text()[-1]
