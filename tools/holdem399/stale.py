"""Which files on a flash an update removes. The save, the history and the user's own files stay."""

from collections.abc import Collection, Iterable


def stale_files(present: Iterable[str], wanted: Collection[str]) -> list[str]:
    """Whatever else MicroPython could import under one of our names, from / or from /lib."""
    ours = {_imported_as(path) for path in wanted} - {None}
    return sorted(path for path in present if path not in wanted and _imported_as(path) in ours)


def _imported_as(path: str) -> str | None:
    if path in ("boot.py", "main.py"):
        return None
    top, inside, _ = path.removeprefix("lib/").partition("/")
    name, _, suffix = top.partition(".")
    return top if inside else name if suffix in ("py", "mpy") else None
