"""The player's manual. Only people are seated for a hand, so the computers cannot change these."""

from generate.pictures.camera import Camera
from holdem import console as c


def turn(key: str) -> None:
    c.press(str(c.state()["turn"]), key)


def film(camera: Camera) -> None:
    _learning(camera)
    _a_seat(camera)
    _the_399(camera)
    _no_limit(camera)


def _learning(camera: Camera) -> None:
    c.start(seed=1)
    c.press("REVIEW")
    camera.shot("menu")
    c.press("1", "4", "DEAL", "CHECK")
    camera.shot("lesson")


def _a_seat(camera: Camera) -> None:
    c.start(seed=1)
    c.press("1", "POT", "DEAL", "1", "1")
    c.press("1", "1", "4", "2", "4", "2", "DEAL")  # ANN
    camera.shot("seat")


def _the_399(camera: Camera) -> None:
    c.start(seed=1)
    c.press("1", "2", "2", "3", "3", "5", "7", "7")
    camera.shot("setup")
    c.press("2", "2", "3", "3", "7", "7")
    c.rig(dealer=5, holes={1: "As Ks", 7: "Kd 9d"}, board="Kh 9s 4c Js 2s")
    c.press("START")
    camera.shot("dealer", "DEALER")
    for key in ("BET", "FOLD", "CALL", "CALL"):
        turn(key)
    c.press("1")
    camera.shot("first-round")
    c.press("CALL")
    for key in ("CHECK", "BET", "FOLD", "RAISE"):
        turn(key)
    camera.shot("handover")
    c.press("1")
    camera.shot("acting")
    c.press("REVIEW")
    camera.shot("review")
    c.press("REVIEW")
    camera.shot("help")
    c.press("DEAL", "CALL")
    turn("FOLD")
    for _ in range(4):
        turn("CHECK")
    c.press("7", "CALL", "DEAL")
    camera.shot("showdown")
    c.press("1", "CALL")
    camera.shot("choosing")
    c.press("DEAL")
    camera.shot("result")
    c.down("REVIEW")
    c.wait(2_000)
    camera.shot("holding")
    c.up("REVIEW")


def _no_limit(camera: Camera) -> None:
    c.start(seed=3)
    c.press("1", "2", "4", "6", "POT", "1", "1", "2", "2")
    camera.shot("options")
    c.press("FOLD", "START")
    camera.shot("cut", "HIGH CARD")
    for _ in range(3):
        turn("FOLD")
    c.rig(dealer=1, stacks={2: 300}, holes={2: "Ah Ad", 4: "Kc Kd", 6: "Qs Th"})
    c.rig(board="Ks 7d 2c Ac Td")
    c.press("DEAL")
    for _ in range(4):
        turn("CALL")
    turn("BET")
    c.press("5", "DEAL")
    turn("RAISE")
    c.press("4")
    camera.shot("sizing")
    c.press("DEAL")
    for key in ("CALL", "FOLD", "CHECK", "CHECK", "CHECK", "CHECK"):
        turn(key)
    camera.shot("side-pot", "SIDE POT")
    c.rig(dealer=1, stacks={1: 400, 2: 900, 4: 400}, board="Th 9h 2c 5s Qh")
    c.rig(holes={1: "Ah Kh", 2: "Jc Js", 4: "Qd Qc"})
    c.press("DEAL")
    turn("FOLD")
    turn("RAISE")
    c.press("5", "DEAL")
    turn("CALL")
    turn("CALL")
    camera.shot("all-in", "2c ALL IN")
    camera.shot("out", "IS OUT")
