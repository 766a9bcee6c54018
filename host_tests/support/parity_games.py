"""Seeded games by key, as a console script: every runtime must print the same lines."""

import binascii

from holdem import console as c

# seed, rules, betting, level, the keys of setup, steps
GAMES = (
    (1, "399", "limit", "normal", "1 2 2 3 4 4 5 5 6 6 7 7", 70),
    (2, "booklet", "pot-limit", "easy", "2 4 4 6 POT POT 1 FOLD", 50),
    (3, "casino", "no-limit", "hard", "1 3 3 5 5 AMOUNT AMOUNT AMOUNT AMOUNT", 50),
    (4, "casino", "limit", "hard", "1 2 2 LIMIT LIMIT LIMIT LIMIT", 50),
)
KEYS = {
    "acting": "CALL CALL CALL CALL DEAL RAISE FOLD REVIEW",
    "sizing": "1 2 3 4 6 7 DEAL DEAL DEAL FOLD",
    "choosing": "1 4 7 CALL CALL DEAL DEAL",
    "review": "1 2 FOLD CALL RAISE DEAL",
    "result": "DEAL DEAL DEAL 1 RAISE",
    "options": "6 7 7 RAISE FOLD FOLD",
}


def in_order(value):
    """MicroPython's dicts have an order of their own."""
    if isinstance(value, dict):
        return [(key, in_order(value[key])) for key in sorted(value)]
    return value


def play(seed, rules, betting, level, setup, steps):
    c.start(seed=seed, rules=rules, betting=betting, level=level)
    c.press(*setup.split())
    c.press("START")
    dice = seed
    for step in range(steps):
        state = c.state()
        picture = f"{binascii.crc32(c.pixels()):08x}"
        print(seed, step, picture, in_order(state), c.seen())
        dice = (75 * dice + 74) % 65537
        keys = KEYS.get(state["screen"], str(state["turn"] or "DEAL")).split()
        if step % 23 == 22:
            c.restart()
        else:
            c.press(keys[dice % len(keys)])


for game in GAMES:
    play(*game)
