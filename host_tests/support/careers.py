"""Playing tournaments through the console. It also runs on MicroPython."""

from holdem import console as c

LOBBY = ("POT", "5")
_PAIRS = ("As Ah", "Ks Kh", "Qs Qh", "Js Jh", "Ts Th", "8s 8h", "6s 6h")


def fold_the_hand():
    """Everybody checks or folds, up to the result."""
    for _ in range(200):
        turn = c.state()["turn"]
        if not turn:
            return
        c.press(str(turn))
        if c.state()["screen"] == "choosing":
            c.press("CALL", "DEAL")
        else:
            c.press("CHECK" if "CHECK" in c.state()["options"] else "FOLD")
    raise AssertionError("the hand does not end")


def all_in_on_the_ante(order, stacks=None, ante=None):
    """Deal a hand that ends the tournament with the seats in that order, the winner first."""
    stacks = stacks or [100 - place for place in range(len(order))]
    c.rig(stacks=dict(zip(order, stacks)), holes=dict(zip(order, _PAIRS)))
    c.rig(board="2c 3d 7c 9d 4c", ante=ante or max(stacks))
    c.press("DEAL")


def finish(place):
    """From a hand of a career tournament to the result that gives the owner that place."""
    fold_the_hand()
    rivals = [seat for seat in sorted(c.state()["seats"]) if seat != 1]
    all_in_on_the_ante(rivals[: place - 1] + [1] + rivals[place - 1 :])


def play_again(room):
    """From that result, by way of the standings and the lobby."""
    c.press("DEAL", "DEAL", str(room), "DEAL")
