"""Play and script the unit from a REPL: `from holdem import console as c`, then `c.start()`.

It feeds the real app its keys, in virtual time. docs/console.md is the reference.
"""

from micropython import const

from holdem import heap  # noqa: F401
from holdem.console import checks
from holdem.console.driver import Driver
from holdem.console.report import report
from holdem.players.odds.equity import Equity
from holdem.poker.actions import BET, RAISE
from holdem.poker.cards import card_name, check_distinct
from holdem.poker.evaluator import best_five, rank_name, score
from holdem.poker.rules import LIMIT, RULES
from holdem.terminal.view import half_blocks
from holdem.ui.screens.answers import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_driver: "Driver | None" = None


def _started() -> Driver:
    if not _driver:
        raise ValueError("no unit is running: call start() first")
    return _driver


def start(
    seed: "int | None" = None,
    rules: "str | None" = None,
    betting: "str | None" = None,
    level: "str | None" = None,
    trials: "int | None" = None,
    room: "int | None" = None,
) -> None:
    """The owner's unit from its save or, given a seed, a repeatable scratch unit."""
    global _driver
    game = checks.scratch_game(seed, rules, betting, level)
    if room is not None:
        checks.enter_room(game, room, (rules, betting, level))
    if trials is not None:
        checks.whole("trials", trials, 1, checks.MOST_TRIALS)
    _driver = None  # two apps need not fit in the heap at once
    _driver = Driver(game, trials)


def restart() -> None:
    """As RESET or a change of cells."""
    _started().restart()


def press(*keys: str) -> None:
    """Tap each key, and after each run until the unit waits for a person."""
    driver = _started()
    names = [driver.idle_key(key) for key in keys]
    driver.seen = []
    for name in names:
        driver.tap(name, 0)


def hold(key: str, ms: int) -> None:
    driver = _started()
    name, ms = driver.idle_key(key), checks.time(ms)
    driver.seen = []
    driver.tap(name, ms)


def wait(ms: int) -> None:
    driver, ms = _started(), checks.time(ms)
    driver.seen = []
    driver.run(ms)
    driver.settle()


def down(key: str) -> None:
    """Keep a key down across other calls, for chords."""
    driver = _started()
    name = driver.idle_key(key)
    driver.seen = []
    driver.down(name)
    driver.settle()


def up(key: str) -> None:
    driver, name = _started(), checks.key(key)
    if name not in driver.held:
        raise ValueError(f"{name} is not down")
    driver.seen = []
    driver.up(name)
    driver.settle()


def raise_to(chips: int) -> None:
    """At pot-limit and no-limit, bet or raise to that total for the round."""
    driver = _started()
    hand = driver.app.game.table.hand
    if not hand or driver.screen_name() not in ("acting", "sizing"):
        raise ValueError(f"raise_to needs a person acting, not the {driver.screen_name()} screen")
    if hand.betting.form == LIMIT:
        raise ValueError("raise_to needs pot-limit or no-limit betting, and this game is limit")
    hand.betting.check_total(chips)
    driver.seen = []
    driver.app.ui.obey(Play(RAISE if hand.betting.to_match else BET, chips))
    driver.app.note_activity()
    driver.settle()


def rig(
    dealer: "int | None" = None,
    stacks: "dict[int, int] | None" = None,
    holes: "dict[int, str] | None" = None,
    board: "str | None" = None,
    blinds: "tuple[int, int] | None" = None,
    ante: "int | None" = None,
) -> None:
    """Fix parts of the next deal. Calls add up until then."""
    driver = _started()
    if not driver.scratch:
        raise ValueError("rig works on a scratch unit only: use start(seed=...)")
    game = driver.app.game
    extended = checks.extended_rig(game.rig, dealer, stacks, holes, board, blinds, ante)
    if ante is not None:
        extended.check_rules(RULES[game.table.rules_name])
    game.rig = extended


def state() -> "dict[str, Any]":
    """What the people at the table can know now."""
    return report(_started())


def text() -> list[str]:
    """The strings on the screen now."""
    return _started().app.canvas.strings[:]


def seen() -> list[str]:
    """Every string drawn during the last call that pressed a key or let time pass."""
    return _started().seen[:]


def pixels() -> bytes:
    """The picture: eight rows of 128 bytes, each byte a column with its lowest bit on top."""
    return bytes(_started().app.canvas.buffer)


def screen() -> None:
    """Print the pixels."""
    picture = pixels()
    for at in range(0, len(picture), 128):
        print("\n".join(half_blocks(picture[at : at + 128])))


def best(cards: str) -> "dict[str, Any]":
    """The best five of five to seven cards. The higher score wins."""
    given = checks.cards("cards", cards, (5, 6, 7))
    value = score(given)
    five = [card_name(card) for card in best_five(given)]
    return {"name": rank_name(value), "five": five, "score": value}


def odds(hole: str, board: str = "", opponents: int = 1, trials: int = 2000) -> int:
    """That hand's share of the pot against random hands, in thousandths."""
    own, shared = checks.cards("hole", hole, (2,)), checks.cards("board", board, (0, 3, 4, 5))
    check_distinct(own + shared)
    equity = Equity(own, shared, checks.whole("opponents", opponents, 1, 6), 1)
    equity.run(checks.whole("trials", trials, 1, checks.MOST_TRIALS))
    return equity.share()


def advice() -> "dict[str, Any]":
    """The coach's finished view of the decision in hand, whether or not it is switched on."""
    driver = _started()
    if driver.screen_name() != "acting":
        raise ValueError(f"advice needs a person acting, not the {driver.screen_name()} screen")
    work = driver.app.game.advise()
    try:
        while True:
            next(work)
    except StopIteration as end:
        given = end.value
    return {
        "action": given.action,
        "to": given.total,
        "win": given.win,
        "need": given.need,
        "grades": dict(given.grades),
        "reason": given.reason,
    }


def play() -> None:
    """Play from the keyboard, in real time. Ctrl-C returns to the prompt."""
    from holdem.console import live

    if not _driver:
        start()
    driver = _started()
    try:
        live.play(driver.app)
    finally:
        driver.settle()
