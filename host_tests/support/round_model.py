"""A second statement of the Casino betting rules, to judge between the engine and PokerKit."""

from collections import namedtuple

Offer = namedtuple("Offer", "call least most")  # least and most are 0 when no wager is legal
Move = namedtuple("Move", "seat level rise full")  # the level after it; a check or call rises 0


class Round:
    """What the rules allow, from the list of a round's moves. It shares no code with the engine."""

    def __init__(self, form, big_blind, street):
        self.form, self.big_blind, self.preflop = form, big_blind, street == 0
        self.unit = big_blind * (2 if form == "limit" and street >= 2 else 1)
        opening = big_blind if self.preflop else 0
        self.moves = [Move(0, opening, opening, self.preflop)]

    @property
    def level(self):
        return self.moves[-1].level

    def wagers(self):
        return [move for move in self.moves[1:] if move.rise]

    def full_wagers(self):
        return [move for move in self.moves if move.full]

    def full_level(self):
        return max([0] + [move.level for move in self.full_wagers()])

    def full_rise(self):
        return max([self.unit] + [move.rise for move in self.moves])

    def add(self, seat, total=0):
        rise = total and total - self.level
        if self.form == "limit":
            full = total - self.full_level() >= self.unit / 2
        else:
            full = rise >= self.full_rise()
        self.moves.append(Move(seat, total or self.level, rise, full))

    def since(self, seat):
        """The wagers made since that seat acted, or None if it has not."""
        acted = [at for at, move in enumerate(self.moves) if move.seat == seat]
        return [move for move in self.moves[acted[-1] + 1 :] if move.rise] if acted else None

    def is_open_to(self, seat):
        faced = self.since(seat)
        if self.form != "limit":
            return faced is None or sum(move.rise for move in faced) >= self.full_rise()
        return len(self.full_wagers()) < 4 and (faced is None or any(m.full for m in faced))

    def offer(self, peer):
        me = peer.actor_index
        rivals = [i for i in peer.player_indices if peer.statuses[i] and i != me]
        price = self.level
        if not any(peer.stacks[i] for i in rivals):
            price = max(peer.bets[i] for i in rivals)
        call, everything = price - peer.bets[me], peer.bets[me] + peer.stacks[me]
        reach = min(everything, max(peer.bets[i] + peer.stacks[i] for i in rivals))
        if reach <= self.level or not self.is_open_to(me + 1):
            return Offer(min(call, peer.stacks[me]), 0, 0)
        least = self.level + self.full_rise()
        if self.form == "limit":
            least = most = self.full_level() + self.unit
        elif self.form == "pot-limit":
            most = max(least, self.level + peer.total_pot_amount + call)
        else:
            most = everything
        return Offer(call, min(least, everything), min(most, everything))
