"""Going through the lessons by what the screen says alone. It also runs on MicroPython."""

from holdem import console as c

_KEYS = ("REVIEW", "DEAL", "CALL", "CHECK", "RAISE", "FOLD", "1", "4", "5")


def is_in_a_lesson():
    return c._started().app.screen.name == "lesson"


def keys_asked_for():
    """A quiz is answered with the console's own `best`, from the cards on the screen."""
    text = c.text()
    if "WHICH WINS?" in text:
        first, second = [c.best(" ".join(text[at : at + 5]))["score"] for at in (2, 8)]
        return ["1" if first > second else "2" if first < second else "3"]
    if text[-1] == "NEXT":
        return ["DEAL"]
    if text[-1].startswith("Pick"):
        return ["CALL", "DEAL"]
    named = [word.strip(",:") for word in text[-1].split() if word.strip(",:") in _KEYS]
    return ["REVIEW", "REVIEW", "DEAL"] if named[0] == "REVIEW" else named[:1]


def take_a_step():
    for key in keys_asked_for():
        c.press(key)


def go_on_until(words):
    while words not in " ".join(c.text()):
        assert is_in_a_lesson(), words
        take_a_step()
