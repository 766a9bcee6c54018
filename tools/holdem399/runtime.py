"""Find MicroPython's unix port, fetching it once if this machine has none."""

import asyncio
import os
import shutil
from pathlib import Path

import platformdirs

VERSION = "1.29.0"


def micropython() -> Path:
    chosen = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if chosen:
        return Path(chosen)
    prefix = platformdirs.user_cache_path("holdem399") / f"micropython-{VERSION}"
    program = prefix / "bin" / "micropython"
    if not program.exists():
        asyncio.run(_install(prefix))
    return program


async def _install(prefix: Path) -> None:
    import rattler

    packages = await rattler.solve(
        ["conda-forge"],
        [f"micropython=={VERSION}"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(packages, prefix)


if __name__ == "__main__":
    micropython()
