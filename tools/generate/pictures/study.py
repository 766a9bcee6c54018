"""The coach, its grades and the rating, and the champion."""

from generate.pictures.camera import Camera
from generate.pictures.manual import turn
from holdem import console as c

_TRIALS = 40  # of the thinking in a long game, which is slow under CPython
_HANDS = 44


def film(camera: Camera) -> None:
    c.start(seed=5, rules="casino", betting="no-limit")
    c.press("1", "3", "6", "POT", "POT", "1", "FOLD")
    c.rig(dealer=1, holes={1: "Jh Th", 3: "Ac Qd", 6: "Ks 4s"}, board="Qh 9h 2c 5d 8s")
    c.press("START")
    for key in ("CALL", "CALL", "CHECK", "BET"):
        turn(key)
    c.raise_to(20)
    turn("FOLD")
    c.press("1")
    camera.shot("coach")
    c.press("CALL")
    _play_out()
    c.press("POT", "POT", "1", "FOLD")
    while len(c.state()["seats"]) > 1:
        c.press("DEAL")
        c.press(str(c.state()["turn"]))
        if "RAISE" in c.state()["options"]:
            c.press("RAISE")
            c.hold("7", 2_500)
            c.press("DEAL")
        _play_out()
    c.press("DEAL")
    camera.shot("champion")
    _film_grades(camera)


def _film_grades(camera: Camera) -> None:
    """He calls down with a weak pair and calls everything for a while, and then takes advice."""
    c.start(seed=3, rules="casino", level="easy", trials=_TRIALS)
    c.press("1", "2", "2")
    c.rig(dealer=1, holes={1: "8c 4d", 2: "Ks Kd"}, board="Kh 9s 4c Qd Ah")
    c.press("START")
    _play_out()
    c.press("POT", "6", "4", "CALL")
    camera.shot("last-hand")
    c.press("FOLD", "FOLD")
    for hand in range(_HANDS):
        c.press("DEAL")
        while c.state()["turn"]:
            c.press("1")
            c.press("CALL" if hand < 12 else c.advice()["action"])
    c.press("POT", "CALL", "6")
    camera.shot("rating")
    c.press("6")
    camera.shot("costliest")


def _play_out() -> None:
    while c.state()["turn"]:
        c.press(str(c.state()["turn"]), "CALL")
