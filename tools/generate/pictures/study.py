"""The coach, the last hand, the record and the champion."""

from generate.pictures.camera import Camera
from generate.pictures.manual import turn
from holdem import console as c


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
    c.press("POT", "6", "2", "7")
    camera.shot("last-hand")
    c.press("FOLD", "POT", "1", "FOLD")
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


def _play_out() -> None:
    while c.state()["turn"]:
        c.press(str(c.state()["turn"]), "CALL")
