import pytest

from support.hardware import Handheld


@pytest.fixture
def handheld():
    made = []

    def make(*arguments, **more):
        made.append(Handheld(*arguments, **more))
        return made[-1]

    yield make
    made[-1].stop()
