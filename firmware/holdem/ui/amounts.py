"""Amounts at the table are written in chips or, with that option, in big blinds."""

from holdem.ui import words


class Amounts:
    def __init__(self, big_blind: int = 0) -> None:
        """With no big blind they are chips."""
        self._big_blind = big_blind

    def are_chips(self) -> bool:
        return not self._big_blind

    def full(self, chips: int) -> str:
        """ "1,250", or "62.5BB"."""
        if not self._big_blind:
            return words.chips(chips)
        return (self._with_tenths(chips, 100) or words.chips(chips // self._big_blind)) + "BB"

    def brief(self, chips: int) -> str:
        """ "1.2k", or "62"."""
        if not self._big_blind:
            return words.brief(chips)
        return self._with_tenths(chips, 10) or words.brief(chips // self._big_blind)

    def said(self, chips: int) -> str:
        """ "1,250", or "62.5 big blinds"."""
        return self.full(chips).replace("BB", " big blind" + "s" * (chips != self._big_blind))

    def _with_tenths(self, chips: int, below: int) -> str:
        """Rounded down, but never to nothing. Empty if whole big blinds will do."""
        whole, tenths = divmod(max(10 * chips // self._big_blind, bool(chips)), 10)
        return f"{whole}.{tenths}" if tenths and whole < below else ""


CHIPS = Amounts()
