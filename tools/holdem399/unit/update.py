"""Put a new UF2 on a unit, through its boot drive, and lose nothing that its owner has stored.

Our MicroPython's filesystem lies where no UF2 writes. Any other's lies in the way, so its files
are saved on the computer first and put back afterwards. Cut at any step, it can be run again.
"""

import sys
from collections.abc import Callable
from pathlib import Path

from littlefs import LittleFSError

from holdem399 import cpython, output
from holdem399.building import flash_image
from holdem399.building.image import Image
from holdem399.building.wiring import Wiring
from holdem399.errors import UserError
from holdem399.unit import unfinished
from holdem399.unit.connection import Connection
from holdem399.unit.unfinished import Unfinished
from holdem399.unit.usb import Usb

cpython.install()

from holdem399.unit import backup  # noqa: E402 (the firmware is importable from here on)

_LEFT_FREE = 64 << 10  # for the game to go on saving


def update(usb: Usb, wiring: Wiring | None, make_image: Callable[[Wiring | None], Image]) -> None:
    """With no `wiring` the unit keeps its own. `make_image` gets None if it has none."""
    was_running = usb.is_running()
    if not was_running:
        _start_from_the_boot_drive(usb)
    with usb.connected() if was_running else usb.reconnected() as unit:
        job = Unfinished(unit.id)
        image = make_image(wiring or _own_wiring(unit, job))
        _check_module(unit, image)
        if unit.has(image):
            _finish(unit, job, image, "is up to date")
            return
        content = image.uf2()
        if not unit.is_frozen:
            _save_files(unit, job)
        job.hold_uf2(content)
        other_drives = usb.boot_drives() if not usb.drive else []
        unit.enter_boot_drive()
    if not (drive := usb.wait_for_drive(other_drives)):
        raise UserError(
            f"no boot drive has been mounted: copy {job.uf2} to the drive "
            f"{image.wiring.module.drive}, and then run this again to finish"
        )
    usb.copy(content, drive)
    with usb.reconnected() as restarted:
        if restarted.id != unit.id:
            raise UserError(
                "another unit has answered: plug in the first alone, and run this again"
            )
        if not restarted.has(image):
            raise UserError("the unit's flash does not hold what was sent: run this again")
        _finish(restarted, job, image, "is updated")


def _start_from_the_boot_drive(usb: Usb) -> None:
    """A unit cannot be read or told from another there, so only a cut update goes on."""
    drives, waiting = usb.boot_drives(), unfinished.uf2_files()
    if not drives:
        hint = ". If its update was cut short, hold its boot button as you plug it in" * bool(
            waiting
        )
        raise UserError(f"no board found: plug one in with a data cable, or name its --port{hint}")
    if not waiting:
        raise UserError(
            f"the board at {drives[0]} shows its boot drive, where its save cannot be read: "
            "press RESET and run this again. A new board takes the file of `holdem399 uf2`"
        )
    if drives[1:] or waiting[1:]:
        choices = " or ".join(f"{file} ({Image.read(file).wiring.name})" for file in waiting)
        raise UserError(f"copy {choices} to the unit that it is for, and run this again")
    if sys.stdin.isatty() and not _confirmed(drives[0]):
        raise UserError("nothing was written: press its RESET, and run this again")
    usb.copy(waiting[0].read_bytes(), drives[0])


def _confirmed(drive: Path) -> bool:
    answer = input(f"Is the board at {drive} the unit whose update was cut short? [y/N] ")
    return answer.strip().lower() in ("y", "yes")


def _own_wiring(unit: Connection, job: Unfinished) -> Wiring | None:
    if job.uf2.exists():  # what the unit says may be half written
        return Image.read(job.uf2).wiring
    files = unit.wiring_files()
    return Wiring.of_unit(files) if files else None


def _check_module(unit: Connection, image: Image) -> None:
    module = image.wiring.module
    title, _, chip = unit.machine.rpartition(" with ")
    # A radio takes pins that mean something else on the other modules.
    has_radio = title.startswith("Raspberry Pi") and title.endswith(" W")
    if not chip.startswith(module.chip) or (has_radio and title != module.title):
        raise UserError(
            f"the board is a {unit.machine}, and {image.wiring.name} has the {module.title}: "
            'set "module" in a board file, and name that with --board'
        )


def _save_files(unit: Connection, job: Unfinished) -> None:
    files = job.files() | unit.owners_files()  # an earlier try may have cost the unit some
    if not files:
        return
    try:
        flash_image.pack(files, flash_image.SIZE - _LEFT_FREE)
    except LittleFSError:
        largest = max(files, key=lambda path: len(files[path]))
        raise UserError(
            f"the unit's files would not fit its new filesystem of {flash_image.SIZE >> 10} KB, "
            f"and nothing was written: move some off it, such as /{largest}"
        ) from None
    _keep("before-update", files, "The unit's files are")
    job.hold_files(files)


def _finish(unit: Connection, job: Unfinished, image: Image, outcome: str) -> None:
    files = job.files()
    if files and not unit.is_restored():
        since = unit.owners_files()
        if not since.items() <= files.items():
            _keep("before-restore", since, "What it has stored since its update began is")
        unit.restore(files)
        print(f"The unit has its {len(files)} files back.")
        for name in ("boot.py", "main.py"):
            if name in files:
                print(f"Your edited {name} is among them, and runs in place of the game's.")
            elif f"{name}.old" in files:
                print(f"Your {name} would not start this game, so it is kept as {name}.old.")
    job.close()
    if unit.is_restored():
        unit.forget_restore()
    print(f"It {outcome}, and is starting as {image.wiring.name}. Any saved game is kept.")


def _keep(name: str, files: dict[str, bytes], what: str) -> None:
    print(f"{what} saved in {output.keep(f'{name}.zip', unfinished.zipped(files))}.")
    if stored := backup.chosen({f"/{path}": data for path, data in files.items()}):
        kept = output.keep(f"{name}.json", backup.dumps(stored).encode())
        print(f"`holdem399 restore {kept}` would bring that game back.")
