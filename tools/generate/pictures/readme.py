"""The README's animation: one hand against two computers."""

from generate.pictures.camera import Camera
from holdem import console as c


def film(camera: Camera) -> None:
    c.start(seed=2)
    c.press("1", "3", "3", "5", "5")
    c.rig(dealer=1, holes={1: "As Js", 3: "Kd Qh", 5: "8c 4d"}, board="Ks 9s 4h Qd 2s")
    camera.roll()
    _after(1_200, "START")
    while c.state()["screen"] == "handover":
        _after(700, "1")
        made_flush = len(c.state()["board"]) == 5 and "RAISE 40" in c.text()
        _after(1_500, "RAISE" if made_flush else "CALL")
    for key in ("1", "CALL", "DEAL"):
        _after(1_000, key)
    c.wait(3_500)
    camera.cut("hand")


def _after(ms: int, key: str) -> None:
    c.wait(ms)
    c.press(key)
