"""Play with every sum of the game checked: on the board a float or a 32nd bit allocates or wraps.

Run as a program, which prints the number of sums; or give it a statement to check.
"""

import ast
import random
import sys
from importlib.machinery import SourceFileLoader

from holdem399 import cpython
from holdem399.paths import FIRMWARE

checked = 0


def small(value):
    global checked
    checked += 1
    if type(value) is float or (type(value) is int and not -(1 << 30) <= value < 1 << 30):
        raise OverflowError(f"{value} is not a small int")
    return value


class Checking(ast.NodeTransformer):
    def visit_BinOp(self, node):
        return ast.Call(ast.Name("_small", ast.Load()), [self.generic_visit(node)], [])

    def visit_AugAssign(self, node):
        return [self.generic_visit(node), *ast.parse(f"_small({ast.unparse(node.target)})").body]


def compiled(source, name):
    return compile(
        ast.unparse(ast.fix_missing_locations(Checking().visit(ast.parse(source)))), name, "exec"
    )


def get_code(loader, name, usual=SourceFileLoader.get_code):
    ours = loader.path.startswith(str(FIRMWARE)) and "drivers" not in name
    return compiled(loader.get_source(name), loader.path) if ours else usual(loader, name)


def decide_for_prizes():
    from support import engine
    from support.spots import decided

    chance = random.Random(1)
    for number in range(12):
        blind = chance.choice([10, 400, 1_000_000])
        stacks = [chance.choice([3, 12, 25, 14_000_000 // blind]) * blind for _ in range(4)]
        form = ("no-limit", "limit")[number % 2]
        table = engine.deal("casino", stacks, form, blinds=(blind // 2, blind), ante=blind // 10)
        while engine.next_turn(table):
            decision = decided(table.hand, "hard", (5_000, 5_000, 5_000), 2)
            action = max(decision.values, key=decision.chips)
            table.hand.betting.act(
                *decision.move_of(chance.choice([action, *list(decision.values)[1:]]))
            )


def main():
    from holdem import console as c
    from support.keys import keys, switch_on
    from support.monkey import press_at_random

    games = [("399", "limit", 3), ("casino", "no-limit", 3_000_000), ("casino", "pot-limit", 10)]
    for seed, (rules, betting, blind) in enumerate(games):
        level = ("hard", "normal", "easy")[seed]
        switch_on(seed=seed, rules=rules, betting=betting, level=level, trials=20)
        keys("1 2 2 3 3 4")
        c.rig(stacks={1: 40_000_000, 2: 30_000_000, 3: 29_000_000, 4: 900}, blinds=(1, blind))
        keys("START")
        press_at_random(random.Random(seed), 120)
    c.odds("As Ah", opponents=6)
    decide_for_prizes()
    print(checked)


if __name__ == "__main__":
    cpython.install()
    vars(sys.modules["builtins"])["_small"] = small
    SourceFileLoader.get_code = get_code
    if sys.argv[1:]:
        exec(compiled(sys.argv[1], "statement"))
    else:
        main()
