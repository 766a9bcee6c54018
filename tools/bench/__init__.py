"""Benchmarks. Each module is a section with `main(args)`, unless its name begins with `_`.

`args.firmware` is the path of a stock UF2, or None. A section prints its figures with `report`.
"""


def report(
    work: str, figure: float, unit: str, most: float | None = None, least: float | None = None
) -> None:
    """Print one figure, and whether it meets its target if it has one."""
    verdict = ""
    if most is not None:
        verdict = f"at most {most:,}: {'met' if figure <= most else 'MISSED'}"
    elif least is not None:
        verdict = f"at least {least:,}: {'met' if figure >= least else 'MISSED'}"
    number = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
    print(f"  {work:<56} {number:>8} {unit:<7} {verdict}".rstrip(), flush=True)
