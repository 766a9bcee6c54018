"""Typed characters into presses and releases. A terminal reports no release, so they are timed."""

_KEYS = {
    "d": "DEAL",
    "\r": "DEAL",
    "\n": "DEAL",
    " ": "DEAL",
    "v": "REVIEW",
    "f": "FOLD",
    "c": "CALL",
    "r": "RAISE",
    "m": "MUTE",
    "p": "POWER",
}
_CHORDS = {"MUTE": "RAISE", "POWER": "DEAL"}  # with REVIEW held, where those keys are not fitted
_TAP_MS, _BAR_MS, _NEW_GAME_MS = 30, 850, 3_200
_BACKLOG = 8
IDLE_MS = 1_000


class Keyboard:
    def __init__(self, missing: "list[str] | tuple[()]" = ()) -> None:
        """`missing` names the optional keys that the unit lacks."""
        self._missing = missing
        self._moves: list[tuple[str, bool, int]] = []  # a key, down or up, and the pause after it
        self._pause_ms = 0
        self._last = self._sequence = ""
        self._holding_next = self._new_game = False
        self.held = ""
        self.unit_is_off = False
        self.size: tuple[int, int] | None = None  # rows and columns, if the terminal has said

    def take(self, character: str) -> str:
        """Returns a character that is no key of the unit's, in lower case, or else nothing."""
        last, self._last = self._last, character
        if character == "\x1b":
            self._sequence = character
            return ""
        if self._sequence and self._continues_sequence(character):
            return ""
        character = character.lower()
        if last + character == "\r\n" or (self._new_game and character == "n"):
            return ""
        if self._new_game:  # any other key thinks better of it
            self._pause_ms = 0
        elif character == "n":
            self._let_go()
            self._moves += [("REVIEW", True, _NEW_GAME_MS), ("REVIEW", False, _TAP_MS)]
        elif character == "h":
            self._holding_next = not (self.held or self._holding_next)
            self._let_go()
        elif character in _KEYS or character in "1234567":
            self._strike(_KEYS.get(character, character))
        else:
            return character
        return ""

    def step(self, elapsed: int) -> "tuple[str, bool] | None":
        """The key that moves now, and whether it goes down."""
        self._pause_ms = max(0, self._pause_ms - elapsed)
        if self._pause_ms or not self._moves:
            return None
        if self._moves[0][0] in self._missing:
            self._moves[:1] = self._in_place_of(self._moves[0][0])
        key, down, self._pause_ms = self._moves.pop(0)
        self._new_game = self._pause_ms == _NEW_GAME_MS
        return key, down

    def due(self) -> int:
        return self._pause_ms if self._moves else IDLE_MS

    def busy(self) -> bool:
        return bool(self._moves)

    def note(self) -> str:
        if self.unit_is_off:
            return "Switched off. P switches it on."
        if self._new_game:
            return "Holding NEW GAME. Any other key lets go."
        if self.held:
            return f"{self.held} is held down. H lets go."
        return "Type the key to hold down." if self._holding_next else ""

    def _strike(self, key: str) -> None:
        moves = self._moves
        if key == self.held:
            self._let_go()
        elif key in self._missing:
            self._let_go()
            if len(moves) < _BACKLOG:
                moves.append((key, True, 0))
        elif self._holding_next:
            self.held = key
            moves.append((key, True, _TAP_MS))
        elif len(moves) < _BACKLOG or moves[-1][0] != key:  # auto-repeat must not pile up
            moves += [(key, True, _TAP_MS), (key, False, _TAP_MS)]
        self._holding_next = False

    def _in_place_of(self, missing: str) -> list[tuple[str, bool, int]]:
        key = _CHORDS[missing]
        tap = [(key, True, _TAP_MS), (key, False, 500)]
        if self.unit_is_off:  # REVIEW held through a start would end the game
            return tap
        return [("REVIEW", True, _BAR_MS)] + tap + [("REVIEW", False, _TAP_MS)]

    def _let_go(self) -> None:
        if self.held:
            self._moves.append((self.held, False, _TAP_MS))
            self.held = ""

    def _continues_sequence(self, character: str) -> bool:
        """Arrow keys end in the letters of CALL and DEAL, so escape sequences are swallowed."""
        sequence = self._sequence + character
        self._sequence = ""
        if len(sequence) == 2 and character not in "[O":
            return False
        if len(sequence) == 2 or (character < "@" and len(sequence) < 16):
            self._sequence = sequence
        elif character == "R":
            rows, _, columns = sequence[2:-1].partition(";")
            if rows.isdigit() and columns.isdigit():
                self.size = int(rows), int(columns)
        return True
