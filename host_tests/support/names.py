"""Giving people names, by the keys."""

from support.keys import keys, now

_GROUPS = ("ABCD", "EFGH", "IJKL", "MNOP", "QRST", "UVW", "XYZ")
WIDEST = ("WWWWWW", "MMMMMM", "WWWWWM", "MWMWMW", "WMWMWM", "MMMWWW", "WWWMMM")


def typed(name):
    """The keys that spell it."""
    places = [(at, group.find(letter)) for letter in name for at, group in enumerate(_GROUPS)]
    return " ".join(f"{group + 1} {place + 1}" for group, place in places if place >= 0)


def at_his_seat(seat, script):
    """From setup or a result to that seat's own screen, those keys there, and back again."""
    left = now("screen")
    keys(f"{'REVIEW' if left == 'setup' else 'POT CALL'} 7 {seat} {script}")
    for _ in range(5):
        if now("screen") != left:
            keys("FOLD")


def name_seats(names):
    for seat, name in names.items():
        at_his_seat(seat, f"1 {typed(name)} DEAL")
