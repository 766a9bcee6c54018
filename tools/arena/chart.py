"""The results as bars, with their intervals and targets."""

import math
from collections.abc import Sequence

from arena.contests import GROUPS
from arena.matches import Result
from generate.board_pages import svg

_ZERO, _WIDTH, _ROW = 330, 760, 20


def _x(mbb: float) -> float:
    """A square-root scale: the results span three orders of magnitude."""
    return round(_ZERO + math.copysign(math.sqrt(abs(mbb)), mbb) * 2.7, 1)


def draw(results: Sequence[Result]) -> str:
    body, y, group = [], 8, ""
    for result in results:
        if result.contest.group != group:
            group, y = result.contest.group, y + _ROW + 8
            body.append(svg.text((10, y), GROUPS[group], font_weight="bold"))
        y += _ROW
        body += _row(result, y)
    body.append(svg.box((_ZERO, 46), 1, y - 36, svg.INK))
    key = "mbb a hand, on a square-root scale. Black: the 95% interval. Orange: the target."
    return svg.document("Arena results", _WIDTH, y + 20, [svg.text((10, 14), key, 12), *body])


def _row(result: Result, y: int) -> list[str]:
    left, right = sorted((_x(0), _x(result.mbb)))
    low, high = _x(result.mbb - result.margin), _x(result.mbb + result.margin)
    row = [
        svg.text((22, y), result.contest.title, 12),
        svg.box((left, y - 7), right - left, 14, svg.GREEN if result.mbb > 0 else svg.RED),
        svg.box((low, y - 1), high - low, 2, svg.INK),
        svg.text((_WIDTH - 8, y), f"{result.mbb:+,.0f}", 12, "end"),
    ]
    if result.contest.target:
        row.append(svg.box((_x(result.contest.target) - 1, y - 9), 2, 18, "#f0a030"))
    return row
