"""The names and faces that people have chosen, and who sat where. They outlast a game."""

from micropython import const

from holdem.fields import list_of, per_seat, whole
from holdem.poker.seats import NAME

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

FACE_COUNT = const(10)
_REMEMBERED = const(12)  # names; past that the one that was chosen longest ago is forgotten


def _is_person(person: "Any") -> bool:
    if type(person) is not list or len(person) != 2:
        return False
    return bool(person[0]) and NAME(person[0]) and whole(0, FACE_COUNT - 1)(person[1])


class Family:
    SAVED = {"people": list_of(_is_person, _REMEMBERED), "seats": per_seat(NAME)}

    def __init__(self) -> None:
        self.people: list[list[Any]] = []  # [name, face], the oldest first
        self.seats = [""] * 8  # the name that a person gets by sitting down there

    def names(self) -> list[str]:
        return [person[0] for person in self.people]

    def face(self, name: str) -> "int | None":
        for known, face in self.people:
            if known == name:
                return int(face)
        return None

    def seat(self, seat: int, name: str) -> None:
        """That seat is his from now on; with no name it is nobody's. A new name gets a face."""
        self.seats = ["" if each == name else each for each in self.seats]
        self.seats[seat] = name
        if name and name not in self.names():
            if len(self.people) == _REMEMBERED:
                self.forget(next(each for each in self.names() if each not in self.seats))
            used = [person[1] for person in self.people]
            self.people.append([name, min(range(FACE_COUNT), key=used.count)])

    def next_face(self, name: str) -> None:
        person = self.people[self.names().index(name)]
        person[1] = (person[1] + 1) % FACE_COUNT

    def forget(self, name: str) -> None:
        self.people = [person for person in self.people if person[0] != name]
        self.seats = ["" if each == name else each for each in self.seats]
