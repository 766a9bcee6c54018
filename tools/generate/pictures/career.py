"""The career's menus, its table, and a tournament played to its end."""

from generate.pictures.camera import Camera
from holdem import console as c


def film(camera: Camera) -> None:
    c.start(seed=1)
    c.press("POT", "5")
    camera.shot("lobby")
    c.press("6", "6", "6", "6", "6")
    camera.shot("rival")
    c.press("FOLD", "DEAL")
    camera.shot("room")
    c.press("DEAL", "1", "RAISE")
    camera.shot("career-table", "DEAL: hurry")
    c.hold("NEW GAME", 3_000)
    c.press("POT", "5")
    camera.shot("set-aside")
    c.press("CALL")
    camera.shot("giving-up")
    c.press("FOLD", "DEAL")
    while c.state()["turn"]:
        c.press("1", "CALL")
    c.rig(stacks={1: 30, 2: 40, 3: 10, 4: 20, 5: 5}, ante=40)
    c.rig(holes={1: "Ks Kh", 2: "As Ah"}, board="Ad Ac Kd Kc 2c")
    c.press("DEAL", "DEAL")
    camera.shot("standings")
