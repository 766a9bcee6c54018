"""Train, a question and its explanation."""

from generate.pictures.camera import Camera
from holdem import console as c


def film(camera: Camera) -> None:
    c.start(seed=1)
    c.press("REVIEW", "4")
    camera.shot("train")
    c.press("6", "DEAL")
    camera.shot("drill-question")
    c.press("CALL")
    camera.shot("drill-answer")
