"""A second reader of PokerStars' format, for the games that PokerKit does not read.

It knows the shape of each line and does the sums. The tests hold it to real hands, and then hold
the export to it.
"""

import re
from collections import Counter
from decimal import Decimal

from phevaluator import evaluate_cards

_PARTS = {
    "WHO": r"(?P<who>.+?)",
    "CHIPS": r"\$?(?P<chips>\d+(?:\.\d\d)?)",
    "OTHER": r"\$?(?P<other>\d+(?:\.\d\d)?)",
    "PART": r"\$?\d+(?:\.\d\d)?",
    "SHOWN": r"\[(?:[2-9TJQKA][cdhs] ?)+\]",
    "ALLIN": r"(?P<all_in> and is all-in)?",
    "SEAT": r"Seat \d+: (?P<who>.+?)(?: \(button\))?(?: \((?:small|big) blind\))?",
}
_HEAD = (
    r"PokerStars (?:Hand|Game) #\d+: (?:Tournament #.+)? Hold'em {} (?:- Level \w+ )?"
    r"\(CHIPS/OTHER(?: USD)?\) - "
)
_WHEN = r"\d{4}/\d\d/\d\d \d\d?:\d\d:\d\d (?:ET|\w+ \[.*\])"
_SHAPES = {
    **{game: _HEAD.format(game) + _WHEN for game in ("Limit", "Pot Limit", "No Limit")},
    "table": r"Table '.+' \d+-max (?:\(Play Money\) )?Seat #\d+ is the button",
    "stack": r"Seat \d+: WHO \(CHIPS in chips\)(?: is sitting out)?",
    "ante": "WHO: posts the ante CHIPSALLIN",
    "small blind": "WHO: posts small blind CHIPSALLIN",
    "big blind": "WHO: posts big blind CHIPSALLIN",
    "deal": r"\*\*\* HOLE CARDS \*\*\*",
    "hero": "Dealt to WHO SHOWN",
    "fold": "WHO: folds",
    "check": "WHO: checks",
    "call": "WHO: calls CHIPSALLIN",
    "bet": "WHO: bets CHIPSALLIN",
    "raise": "WHO: raises OTHER to CHIPSALLIN",
    "uncalled": r"Uncalled bet \(CHIPS\) returned to WHO",
    "flop": r"\*\*\* FLOP \*\*\* SHOWN",
    "later street": r"\*\*\* (?:TURN|RIVER) \*\*\* SHOWN SHOWN",
    "showdown": r"\*\*\* SHOW DOWN \*\*\*",
    "show": r"WHO: shows (?P<hole>SHOWN) \((?P<hand>.+)\)",
    "collect": "WHO collected CHIPS from pot",
    "collect a part": "WHO collected CHIPS from (?:main|side) pot",
    "collect one of many": r"WHO collected CHIPS from side pot-\d",
    "out": r"WHO finished the tournament in (?P<place>\d+)(?:st|nd|rd|th) place",
    "paid": r"WHO finished the tournament in (?P<place>\d+)\w\w place and received CHIPS\.",
    "champion": "WHO wins the tournament(?: and receives CHIPS)? - congratulations!",
    "summary": r"\*\*\* SUMMARY \*\*\*",
    "total": r"Total pot CHIPS \| Rake OTHER",
    "total of two": r"Total pot CHIPS Main pot PART\. Side pot PART\. \| Rake OTHER",
    "total of many": r"Total pot CHIPS Main pot PART\.(?: Side pot-\d PART\.)+ \| Rake OTHER",
    "board": "Board SHOWN",
    "folded at once": r"SEAT folded before Flop \(didn't bet\)",
    "folded": "SEAT folded (?:before Flop|on the (?:Flop|Turn|River))",
    "took it": r"SEAT collected \(CHIPS\)",
    "won": r"SEAT showed SHOWN and won \(CHIPS\) with .+",
    "lost": "SEAT showed SHOWN and lost with .+",
}
SHAPES = {
    name: re.compile(re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], shape))
    for name, shape in _SHAPES.items()
}
_KINDS = (  # each with the weakest of its kind, by phevaluator's ranks
    *((1, "a Royal Flush"), (10, "a straight flush, "), (166, "four of a kind, ")),
    *((322, "a full house, "), (1599, "a flush, "), (1609, "a straight, ")),
    *(
        (2467, "three of a kind, "),
        (3325, "two pair, "),
        (6185, "a pair of "),
        (7462, "high card "),
    ),
)


def hands(text):
    return [Hand(each) for each in re.split(r"\n{3,}", text.strip())]


class Hand:
    """Asserts that the sums are right. `unknown` has the lines of no shape, such as chat."""

    def __init__(self, text):
        self.shapes, self.unknown, self.stacks, self.shown = set(), [], {}, []
        self.bets, self.won, self.pot, self.folded = Counter(), Counter(), 0, set()
        self.places = {}
        for line in map(str.rstrip, text.splitlines()):
            shape = next((name for name in SHAPES if SHAPES[name].fullmatch(line)), None)
            if shape:
                self.shapes.add(shape)
                self._read(shape, SHAPES[shape].fullmatch(line).groupdict())
            else:
                self.unknown.append(line)
        board = re.search(r"^Board \[(.*)\]", text, re.MULTILINE)
        for hole, words in self.shown:
            rank = evaluate_cards(*hole[1:-1].split(), *board[1].split())
            assert words.startswith(next(kind for weakest, kind in _KINDS if rank <= weakest))

    def _read(self, shape, found):
        who, to_match = found.get("who"), max(self.bets.values(), default=0)
        chips, other = (Decimal(found.get(name) or 0) for name in ("chips", "other"))
        if shape.endswith("Limit"):
            # Limit gives the bets, not the blinds. The big one is owed even if it is posted short.
            self.game, self.big_blind = shape, chips if shape == "Limit" else other
        elif shape == "stack":
            self.stacks[who] = chips
        elif shape in ("ante", "small blind", "big blind", "check", "call", "bet", "raise"):
            self._pay(shape, who, chips - self.bets[who] * (shape == "raise"), found.get("all_in"))
            if shape == "big blind" and not found["all_in"]:
                assert chips == self.big_blind
            if shape in ("check", "call") and not found.get("all_in"):
                assert self.bets[who] in (to_match, max(to_match, self.big_blind))
            if shape in ("bet", "raise"):
                assert chips == to_match + (other or chips) and (shape == "raise") == (to_match > 0)
        elif shape == "fold":
            self.folded.add(who)
        elif shape == "uncalled":
            self._pay(shape, who, -chips, None)
            assert self.bets[who] == max(self.bets.values())
        elif shape in ("flop", "later street", "summary"):
            level = [name for name, bet in self.bets.items() if bet == to_match > 0]
            assert len(level) != 1 or level[0] in self.folded, "neither called nor returned"
            self.bets.clear()
            self.big_blind = 0
        elif shape in ("out", "paid", "champion"):
            self.places[who] = int(found.get("place", 1))
            assert bool(self.stacks[who]) == (shape == "champion")
        elif shape == "show":
            self.shown.append((found["hole"], found["hand"]))
        elif shape.startswith("collect"):
            self.stacks[who] += chips
            self.won[who] += chips
        elif shape.startswith("total"):
            assert chips == self.pot == self.won.total() + other
        elif shape in ("took it", "won", "lost"):
            assert chips == self.won[who]

    def _pay(self, shape, who, chips, all_in):
        self.stacks[who] -= chips
        self.pot += chips
        self.bets[who] += chips * (shape != "ante")
        assert self.stacks[who] >= 0 and bool(all_in) == (not self.stacks[who])
