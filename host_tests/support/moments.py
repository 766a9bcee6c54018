"""Random keys at random moments, and most of all just as a screen goes by itself."""

import re

from holdem import console as c
from support.keys import app, run
from support.monkey import KEYS, onwards

_TICK_MS = 20
_MOMENT_MS, _LONG_REST_MS, _NEWS_MS = 600, 1_500, 1_500
_NEWS = re.compile(r".* (IS OUT|HAS WON)|BLINDS (DOUBLE|GO UP)|THE BUBBLE|IN THE MONEY")


def stakes():
    """All that only a person's key can change."""
    game, table = app().game, app().game.table
    log = table.hand.betting.log if table.hand else []
    moves = [event for event in log if event.chosen and table.dealt_kinds[event.seat] == "P"]
    house = [getattr(table, name) for name in table.SETTINGS]
    options = [getattr(game.options, name) for name in game.options.SETTINGS if name != "volume"]
    return moves, table.hands, table.bought, table.crowned, house, options, game.career.changes


class Player:
    """He keeps his own account of which keys were meant for an earlier screen."""

    def __init__(self, dice):
        self.dice, self.ms = dice, 0
        self.late_keys = self.hands = self.news = 0  # met so far
        self._strays = {}  # for each key: until when it must cost nothing
        self._unread = {}  # for each heading of news: how much longer it must stand
        self._hands = app().game.table.hands

    def play(self, steps):
        for _ in range(steps):
            if app().screen.passing and self.dice.random() < 0.5:
                self._wait_for_a_change()
            else:
                self._wait(self.dice.choice([0, 100, 400, 800, 800, 1_600, 2_500]))
            self._tap(self._choose())
        c.wait(0)

    def _choose(self):
        chance, late = self.dice.random(), [k for k, ms in self._strays.items() if ms > self.ms]
        if late and chance < 0.4:
            return self.dice.choice(late)
        if chance > 0.85:
            return self.dice.choice([key for key in KEYS if key != "POWER"])
        return "DEAL" if app().screen.passing else onwards(self.dice, c.state())

    def _tap(self, key):
        screen, before, driver = app().screen, stakes(), c._started()
        stray = self._strays.get(key, 0) > self.ms and not screen.passing
        driver.down(key)
        if stray:
            self.late_keys += 1
            assert stakes() == before, (key, c.text())
        if not screen.passing and key in screen.live_keys() and not stray:
            self._strays.clear()  # he has shown that he sees this screen
        if app().screen is not screen and not screen.passing:
            self._strays.clear()
        self._check()
        self._wait(self.dice.choice([40, 40, 100, 700 if key == "FOLD" else 200]))
        driver.up(key)
        if screen.passing or (stray and key in self._strays):
            self._strays[key] = self.ms + _LONG_REST_MS - _TICK_MS

    def _wait_for_a_change(self):
        for _ in range(3_000):
            if app().screen.passing:
                self._wait(_TICK_MS)
        self._wait(self.dice.choice([0, 60, 300, 500]))

    def _wait(self, ms):
        for _ in range(ms // _TICK_MS):
            screen, shown = app().screen, c.text()
            run(_TICK_MS)
            self.ms += _TICK_MS
            if screen.passing and app().screen is not screen:
                until = self.ms + _MOMENT_MS - _TICK_MS
                self._strays["DEAL"] = max(self._strays.get("DEAL", 0), until)
            for heading in self._unread.keys() & shown:
                self._unread[heading] -= _TICK_MS
            self._check()

    def _check(self):
        table, screen = app().game.table, app().screen
        assert sum(table.stacks()) + table.pot() + table.aside == table.bought
        for seat in re.findall(r"Press (\d) to come back", " ".join(c.text())):
            assert table.is_free(int(seat)) and not table.hand_in_play()
        if table.hands > self._hands:
            assert all(ms <= _TICK_MS for ms in self._unread.values()), self._unread
            self.hands, self.news = self.hands + 1, self.news + len(self._unread)
        if table.hands != self._hands:
            self._unread = {}
        self._hands = table.hands
        if screen.name == "result":
            news = [page.heading for page in screen.pages if _NEWS.fullmatch(page.heading)]
            self._unread = {heading: self._unread.get(heading, _NEWS_MS) for heading in news}
