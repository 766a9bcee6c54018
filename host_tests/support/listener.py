"""Hearing the game as a player without sight does."""

import re
from contextlib import contextmanager
from unittest import mock

from holdem import speech
from holdem.app import App
from holdem.poker.cards import card_name
from support.keys import app

_RANKS = [
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
]
_CARD = re.compile(rf"\b({'|'.join(_RANKS)}) of (clubs|diamonds|hearts|spades)", re.IGNORECASE)


def cards_in(text):
    """Those that are named in words, as "As" and "Td"."""
    named = _CARD.findall(text.lower())
    return ["23456789TJQKA"[_RANKS.index(rank)] + suit[0] for rank, suit in named]


def names(cards):
    return [card_name(card) for card in cards]


def ask(question):
    return " ".join(speech.answer(app(), question))


@contextmanager
def listening(at_each_frame=lambda app: None):
    """Yields a list, to which each sentence is added as the page would announce it."""
    heard, narrator, real_step = [], speech.Narrator(), App.step

    def step(app, elapsed):
        frame = app.canvas.strings
        wait = real_step(app, elapsed)
        heard.extend(narrator.news(app))
        if app.on and app.canvas.strings is not frame:
            at_each_frame(app)
        return wait

    with mock.patch.object(App, "step", step):
        yield heard
