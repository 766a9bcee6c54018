"""A lesson's hand: the real engine and screens, on a game of its own that is never saved."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.cards import parse_cards
from holdem.poker.hand import BETTING, PAYOUT, Hand
from holdem.ui.screens import answers, notices
from holdem.ui.screens.acting import Acting
from holdem.ui.screens.all_in import AllIn
from holdem.ui.screens.dealer import Dealer
from holdem.ui.screens.handover import Handover
from holdem.ui.screens.result import Result
from holdem.ui.screens.screen import Screen
from holdem.ui.screens.showdown import Showdown, Shown

LEARNER = const(1)  # his seat


class SetHand:
    """`view` is the screen that the game would show."""

    def __init__(
        self,
        pace: str,
        rules: str,
        form: str,
        dealer: int,
        stacks: tuple[int, ...],
        holes: str,
        board: str,
        names: tuple[str, ...] = (),  # of the computers
    ) -> None:
        game = self.game = Game()
        table, rig, dealt = game.table, game.rig, parse_cards(holes)
        game.options.pace, table.rules_name, table.form = pace, rules, form
        rig.dealer, rig.board = dealer, parse_cards(board)
        for seat, chips in enumerate(stacks, LEARNER):
            table.cycle_seat(seat)
            if seat != LEARNER:
                table.cycle_seat(seat)  # on to a computer
            rig.stacks[seat], rig.holes[seat] = chips, dealt[2 * seat - 2 : 2 * seat]
        table.names[LEARNER + 1 : LEARNER + 1 + len(names)] = list(names)
        game.deal(b"")
        self.view: Screen = Dealer(game)
        self._viewer = 0  # his cards stay up once he has looked

    @property
    def hand(self) -> Hand:
        return self.view.hand

    def play(self, event: str) -> None:
        """One word of a "watch" or "skip" step."""
        game, hand = self.game, self.hand
        if event == "look":
            self._viewer = LEARNER
        elif event == "turn up":
            self.view = AllIn(game)
        elif event == "show":
            self._show(None)
        elif event in ("flop", "turn", "river"):
            hand.next_street()
            self.view = AllIn(game) if hand.is_face_up() else notices.of_street(game, self._viewer)
        else:
            action, _, total = event.partition(" ")
            self._act(action, int(total or 0))

    def come_to_rest(self) -> None:
        """Put up the screen that waits for the learner, if the hand does."""
        game, hand = self.game, self.hand
        if not self.view.passing:
            return
        if hand.stage() == PAYOUT:
            game.settle(hand)
            self.view = Result(game)
        elif game.awaited() and hand.stage() == BETTING:
            self.view = Acting(game) if self._viewer else Handover(game)
        elif game.awaited():
            self.view = Showdown(game)

    def press(self, key: str) -> None:
        """Do what the view answers to that key. A result's answer is left undone."""
        answer = self.view.key(key)
        if answer is answers.LOOK:
            self._viewer, self.view = LEARNER, Acting(self.game)
        elif isinstance(answer, answers.Open):
            self.view = answer.screen
        elif isinstance(answer, answers.Play):
            self._act(answer.action, answer.total)
        elif isinstance(answer, answers.ShowFive):
            self._show(answer.picked)

    def _act(self, action: str, total: int) -> None:
        self.hand.betting.act(action, total)
        self.view = notices.of_last_move(self.game, self._viewer)[0]

    def _show(self, picked: "list[int] | None") -> None:
        seat = self.hand.next_to_show()
        self.hand.show(picked)
        self.view = Shown(self.game, seat)
