"""The README's animation: one hand against two computers."""

from generate.pictures.camera import Camera
from holdem import console as c


def film(camera: Camera) -> None:
    c.start(seed=2, level="hard")
    c.press("1", "3", "3", "5", "5")
    c.rig(dealer=1, holes={1: "As Js", 3: "Kd 7h", 5: "7c 2d"}, board="Ks 9s 4h Qd 2s")
    camera.roll()
    _after(1_200, "START")
    while c.state()["screen"] == "handover":
        _after(700, "1")
        made_flush = len(c.state()["board"]) == 5 and "BET" in c.state()["options"]
        _after(1_500, "BET" if made_flush else "CALL")
    for key in ("1", "CALL", "DEAL"):
        _after(1_000, key)
    c.wait(3_500)
    camera.cut("hand")


def _after(ms: int, key: str) -> None:
    c.wait(ms)
    c.press(key)
