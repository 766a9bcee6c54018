"""Between hands a person may leave the table, or let a computer mind his seat."""

from holdem.poker.seats import COMPUTER, EMPTY, PERSON
from holdem.poker.table import Table


def why_not(table: Table, seat: int) -> str:
    """Why that person may do neither now, or nothing if he may."""
    if not table.hand or seat in table.newcomers:
        return "Not before your first hand"
    if table.hand_in_play() or table.champion():
        return "Only between two hands"
    if table.kinds.count(PERSON) == (table.kinds[seat] == PERSON):
        return "One person must stay"
    return ""


def leave(table: Table, seat: int) -> None:
    """His chips go with him. In a tournament he takes the lowest place that is still open."""
    if table.in_force("tournament"):
        table.places[seat] = len(table.players())
    table.taken[seat], table.chips[seat], table.kinds[seat] = table.chips[seat], 0, EMPTY
    table.bought -= table.taken[seat]
    table.minded = [each for each in table.minded if each != seat]
    if table.in_force("tournament") and table.champion():
        table.places[table.champion()] = 1


def hand_over(table: Table, seat: int) -> None:
    table.kinds[seat] = COMPUTER
    table.minded.append(seat)


def take_back(table: Table, seat: int) -> None:
    table.kinds[seat] = PERSON
    table.minded.remove(seat)
