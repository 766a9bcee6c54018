"""Benchmarks. Each module is a section with `main()`, unless its name begins with `_`.

A section prints its figures with `report`, beside the project's targets.
"""


def report(
    work: str,
    figure: float,
    unit: str,
    most: float | None = None,
    least: float | None = None,
    aim: float | None = None,
) -> bool:
    """Print one figure. False if it misses its target; an aim is only shown."""
    met, verdict = True, ""
    if most is not None:
        met, verdict = figure <= most, f"at most {most:,}"
    elif least is not None:
        met, verdict = figure >= least, f"at least {least:,}"
    verdict += (": met" if met else ": MISSED") * bool(verdict)
    verdict += f" (aim: {aim:,})" if aim else ""
    number = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
    print(f"  {work:<56} {number:>8} {unit:<7} {verdict}".rstrip(), flush=True)
    return met
