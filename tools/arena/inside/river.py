"""Hard with its river solver, beside the same player without it."""

from arena.inside import match, roster
from arena.inside.players import Shipped, finished, stay, wager
from arena.inside.replay import copy_of
from holdem.players.characters import LEVELS
from holdem.players.computers import Computers
from holdem.poker.actions import CALL, FOLD, RIVER
from holdem.poker.evaluator import score
from holdem.poker.hand import BETTING, DEALING, SHOWDOWN
from holdem.poker.shuffle import Stream, mix, shuffled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from arena.inside.players import Player
    from holdem.players.decision import Chooser
    from holdem.players.view import Move
    from holdem.poker.hand import Hand

SOLVED, UNSOLVED = "hard", "hard without the solver"
_BETS, _RAISES = (1, 2, 4, 8, 1_000), (2, 4, 1_000)  # the best response's, in quarters of the pot
_MOST_WAGERS = 3  # after which he only folds, calls or goes all in
_TRIALS = 200  # of a computer's, for each hand of a range


class _Unsolved:
    plays_solved = False

    def __getattr__(self, name: str) -> object:
        return getattr(LEVELS[SOLVED], name)


LEVELS[UNSOLVED] = _Unsolved()  # type: ignore[assignment]


class _Remembering(Shipped):
    def begin(self, seed: bytes, newcomers: list[int]) -> None:
        super().begin(seed, newcomers)
        self.turns: list[tuple[Hand, str]] = []  # the hand as it stood, and what he did

    def choose(self, hand: "Hand") -> "Move":
        move = super().choose(hand)
        self.turns.append((copy_of(hand), move[0]))
        return move


def _is_one_of_two(live: list[int], seat: int) -> bool:
    return sum(live) == 2 and live[seat] == 1


def _play(hand: "Hand", seat: int, hero: "Player", rival: "Player", to_the_end: bool) -> bool:
    """Unless `to_the_end`, it stops when he is one of two who can bet on the river, and says so."""
    betting = hand.betting
    while (stage := hand.stage()) in (BETTING, DEALING, SHOWDOWN):
        if stage == DEALING:
            hand.next_street()
        elif stage == SHOWDOWN:
            hand.show()
        elif not to_the_end and betting.street == RIVER and _is_one_of_two(betting.live, seat):
            return True
        else:
            betting.act(*(hero if betting.turn == seat else rival).choose(hand))
    hand.pay_out()
    return False


def gains(terms: "dict[str, Any]") -> "dict[str, Any]":
    """The chips that the solver adds in each hand whose river it could solve.

    Each such river is played twice, with the same cards and dice, so nothing else adds any luck.
    """
    hero, rival = Shipped(SOLVED), roster.rival(terms["rival"], Shipped(SOLVED))
    added = []
    for deal in range(terms["deals"]):
        seed = mix(f"{terms['seed']} {deal}".encode())
        hand = match.deal(terms, deal, seed)
        newcomers = [] if deal else list(range(1, terms["seats"] + 1))
        hero.begin(mix(seed + b"hero"), newcomers)
        rival.begin(mix(seed + b"rival"), newcomers)
        if _play(hand, 1, hero, rival, False):
            copy = copy_of(hand)
            for hero.level, each in ((UNSOLVED, copy), (SOLVED, hand)):
                hero.begin(mix(seed + b"hero"), [])
                rival.begin(mix(seed + b"river"), [])
                _play(each, 1, hero, rival, True)
            added.append(hand.betting.stacks[1] - copy.betting.stacks[1])
        hero.end(hand)
        rival.end(hand)
    return {"added": added}


def choices(terms: "dict[str, Any]") -> "dict[str, Any]":
    """One river that two strangers have reached, and all that hard would do on it in each seat."""
    deal, player = 0, _Remembering(UNSOLVED)
    while True:
        seed = mix(f"{terms['seed']} {deal}".encode())
        hand, deal = match.deal(terms, deal, seed), deal + 1
        player.begin(seed, [])
        if _play(hand, 1, player, player, False) and not hand.betting.to_match:
            break
    seats = hand.acting_order()
    ranges = [_range_of(hand, seat, player, terms["hands"], seed) for seat in seats]
    trees = {
        level: [
            _tree(hand, seat, level, holes, list(range(len(holes))), seed)
            for seat, holes in zip(seats, ranges)
        ]
        for level in (SOLVED, UNSOLVED)
    }
    scores = [[score(hole + hand.board()) for hole in holes] for holes in ranges]
    return {"pot": hand.betting.pot(), "ranges": ranges, "scores": scores, "trees": trees}


def _chooser(hand: "Hand", level: str) -> "Chooser":
    return finished(Computers().size_up(hand, level))


def _ask(chooser: "Chooser", hole: list[int], dice: bytes) -> "Move":
    return finished(chooser.choose(hole, mix(dice), _TRIALS)).move


def _range_of(
    hand: "Hand", seat: int, player: _Remembering, count: int, seed: bytes
) -> list[list[int]]:
    """Random hands with which he would really have played as he did, and not his guess at them."""
    turns = [(_chooser(at, UNSOLVED), did) for at, did in player.turns if at.betting.turn == seat]
    stream, holes = Stream(seed + bytes([seat])), []
    for deck in range(40 * count // 23):
        cards = [card for card in shuffled(stream) if card not in hand.full_board]
        for at in range(0, 46, 2):
            hole = cards[at : at + 2]
            if all(
                _ask(chooser, hole, f"{deck} {at} {turn}".encode() + seed)[0] == kind
                for turn, (chooser, kind) in enumerate(turns)
            ):
                holes.append(hole)
        if len(holes) >= count:
            break
    return holes or [hand.holes[seat]]


def _tree(
    hand: "Hand", seat: int, level: str, holes: list[list[int]], held: list[int], seed: bytes
) -> "dict[str, Any]":
    """How the betting can go on, if he has come this far with the hands that `held` numbers."""
    betting = hand.betting
    if not betting.turn:
        left = "both" if sum(betting.live) == 2 else "hard" if betting.live[seat] else "rival"
        return {"held": held, "left": left, "bet": betting.bets[seat]}
    branches: dict[Move, list[int]] = {}
    if betting.turn == seat:
        chooser = _chooser(hand, level)
        for at in held:
            dice = f"{at} {len(betting.log)}".encode() + seed
            branches.setdefault(_ask(chooser, holes[at], dice), []).append(at)
    else:
        quarters: tuple[int, ...] = _RAISES if betting.wagers else _BETS
        quarters = quarters if betting.wagers < _MOST_WAGERS else quarters[-1:]
        moves = [stay(hand)] + [wager(hand, betting.pot_share(each, 4)) for each in quarters]
        branches = dict.fromkeys(moves + [(FOLD, 0)] * (CALL in betting.options()), held)
    children = []
    for move, those in branches.items():
        copy = copy_of(hand)
        copy.betting.act(*move)
        children.append(_tree(copy, seat, level, holes, those, seed))
    return {"hard" if betting.turn == seat else "rival": children}
