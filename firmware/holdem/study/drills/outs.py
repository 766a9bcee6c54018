"""Outs and pot odds. The opponent's cards are face up, so every count is exact."""

from array import array

from micropython import const

from holdem.poker.evaluator import FLUSH, PAIR, STRAIGHT, category, score, score_pairs
from holdem.study.drills.question import DECK, Question, draw, percent, pick

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.poker.shuffle import Stream

INTRO = (
    "An out is a card that puts you ahead. Call when your chance of winning "
    "is more than your part of the final pot."
)
TOPICS = (
    "outs of flush draws",
    "outs of straight draws",
    "outs of pairs and high cards",
    "pot odds",
    "calls on the turn",
    "calls on the flop",
)
_FLUSH_DRAW, _STRAIGHT_DRAW, _NO_DRAW, _POT_ODDS, _TURN, _FLOP = range(6)
_BETS = const((2, 3, 4, 6, 8, 12, 24))  # in twelfths of the pot
_CLEAR = const(50)  # thousandths between the chance and the pot odds, or the spot is too close
_MOST_OUTS = const(15)  # that the screen can list
_DEALS_A_SLICE = const(3)
_CARDS_A_SLICE = const(13)


def deal(topic: int, stream: "Stream") -> "Generator[None, None, Question]":
    calls = stream.below(2)
    while True:
        kind = topic if topic < _POT_ODDS else stream.below(3)
        question, outs = yield from _behind(kind, 3 if topic == _FLOP else 4, stream)
        if topic < _POT_ODDS:
            return _count_them(question, outs, stream)
        if topic == _POT_ODDS:
            return _name_the_odds(question, stream)
        wins, deals = (yield from _play_out(question)) if topic == _FLOP else (len(outs), 44)
        chance = 1000 * wins // deals
        guess = 40 * len(outs) if topic == _FLOP else chance  # by the rule of four
        for twelfths in reversed(_BETS) if calls else _BETS:  # so the size alone tells little
            question.bet_into_pot(twelfths, stream)
            gaps = [(each - question.needed()) * (1 if calls else -1) for each in (chance, guess)]
            if min(gaps) >= _CLEAR and abs(chance - guess) < _CLEAR:
                return _call_or_fold(question, outs, percent(wins, deals), bool(calls))


def _behind(
    kind: int, shown: int, stream: "Stream"
) -> "Generator[None, None, tuple[Question, list[int]]]":
    """A hand with that kind of draw against a pair or better, and its outs."""
    while True:
        yield None
        deck = _deck_for(kind, stream)
        for _ in range(_DEALS_A_SLICE):
            cards = draw(4 + shown, stream, deck)
            hole, board, rival = cards[:2], cards[2:-2], cards[-2:]
            mine, his = score(hole + board), score(rival + board)
            if mine < his and category(score(board)) < PAIR <= category(his) < STRAIGHT:
                question = Question("", sorted(hole, reverse=True), board)
                question.rival = sorted(rival, reverse=True)
                best_draw, outs = yield from _find_outs(question)
                if best_draw == kind and 2 <= len(outs) <= _MOST_OUTS:
                    return question, outs


def _deck_for(kind: int, stream: "Stream") -> list[int]:
    """One in which such draws are common."""
    if kind == _NO_DRAW:
        return list(DECK)
    lowest = 4 * stream.below(7)
    more = range(stream.below(4), 52, 4) if kind == _FLUSH_DRAW else range(lowest, lowest + 24)
    return list(DECK) + list(more) * 3


def _find_outs(question: Question) -> "Generator[None, None, tuple[int, list[int]]]":
    """His best draw, and his outs: none if a card would tie. It sets the question's exhibits."""
    mine, his = question.hole + question.board, question.rival + question.board
    outs, made, spoilt = [], [], []
    for card in range(51, -1, -1):
        if card % _CARDS_A_SLICE == _CARDS_A_SLICE - 1:
            yield None
        if card not in mine and card not in his:
            with_mine, with_his = score(mine + [card]), score(his + [card])
            if with_mine == with_his:
                return _NO_DRAW, []
            if with_mine > with_his:
                outs.append(card)
                made.append(category(with_mine))
            elif category(with_mine) in (STRAIGHT, FLUSH):
                spoilt.append(card)
    yield None
    question.exhibits = [("Outs", outs)] + [("Not", spoilt)] * bool(spoilt)
    return _FLUSH_DRAW if FLUSH in made else _STRAIGHT_DRAW if STRAIGHT in made else _NO_DRAW, outs


def _play_out(question: Question) -> "Generator[None, None, tuple[int, int]]":
    """Halves of the pot that he wins over every turn and river, and all the halves."""
    seen = question.hole + question.rival + question.board
    unseen = [card for card in range(52) if card not in seen]
    mine, his = array("I", bytes(4 * len(unseen))), array("I", bytes(4 * len(unseen)))
    halves = 0
    for at, turn in enumerate(unseen):
        if at % 2 == 0:
            yield None
        # Any two of the seven cards may be scored as the pair, and the other five as the board.
        runouts = bytes([card for river in unseen[:at] for card in (turn, river)])
        score_pairs(runouts, question.hole + question.board, mine)
        score_pairs(runouts, question.rival + question.board, his)
        halves += sum([(mine[each] > his[each]) + (mine[each] >= his[each]) for each in range(at)])
    return halves, len(unseen) * (len(unseen) - 1)


def _count_them(question: Question, outs: list[int], stream: "Stream") -> Question:
    count = len(outs)
    question.text = "You are behind. How many river cards win for you?"
    others = [each for each in range(max(1, count - 6), count + 7) if abs(each - count) > 1]
    counts = sorted(draw(2, stream, others) + [count])
    question.one_of(
        [f"{each} OUTS" if each > 1 else "1 OUT" for each in counts], counts.index(count)
    )
    question.reasons = [f"{count} of the 44 unseen cards win: {percent(count, 44)}."]
    if len(question.exhibits) > 1:
        question.reasons.append("The others make your draw, but he still wins.")
    return question


def _name_the_odds(question: Question, stream: "Stream") -> Question:
    bets = sorted(draw(4, stream, _BETS[1:]))
    twelfths = pick(bets, stream)
    question.bet_into_pot(twelfths, stream)
    question.text = f"He is all in for {question.to_call:,}. What chance do you need?"
    question.one_of([percent(each, 12 + 2 * each) for each in bets], bets.index(twelfths))
    pot, call = question.pot, question.to_call
    question.exhibits = []
    question.reasons = [
        f"The pot of {pot:,} holds his bet, and your call adds {call:,}.",
        question.pot_odds(),
    ]
    return question


def _call_or_fold(question: Question, outs: list[int], chance: str, calls: bool) -> Question:
    question.text = f"He is all in for {question.to_call:,}. Is your draw worth a call?"
    question.call_or_fold(calls)
    del question.exhibits[1:]
    count = len(outs)
    if len(question.board) == 4:
        question.reasons = [f"{count} outs in 44 cards win {chance}."]
    else:
        question.reasons = [
            f"With two cards to come, {count} outs win about 4 x {count} = {4 * count}%.",
            f"Here it is {chance}.",
        ]
    question.reasons.append(question.pot_odds())
    return question
