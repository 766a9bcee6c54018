"""A unit as an update meets it, with a folder for its boot drive, and a cable that can be cut."""

from contextlib import contextmanager

from holdem399 import boards
from holdem399.building import uf2
from holdem399.building.image import Image
from holdem399.building.wiring import Wiring
from holdem399.errors import UserError
from holdem399.unit import owners_files
from holdem399.unit.usb import Usb

STOCK, OURS = "Raspberry Pi Pico with RP2040", "Hold'em 399 with RP2040"


class CutError(Exception):
    pass


def image_of(board, program=b"the program"):
    """With no compiler: only an update reads it."""
    return Image(program, {"holdem/tables/a.txt": b"rows"}, Wiring.of_board(boards.load(board)))


class Unit:
    """It has the calls of unit/connection.py. `image` is None on a stock MicroPython."""

    def __init__(self, serial, files, image=None):
        self.id, self.files, self.image = serial, dict(files), image
        self.machine = OURS if image else STOCK
        self.at_boot_drive = self.restored = False
        self.step = bool

    @property
    def is_frozen(self):
        return self.machine == OURS

    def wiring_files(self):
        self.step()
        if self.image:
            return self.image.wiring.files
        return {name: data for name, data in self.files.items() if name == "board.json"}

    def has(self, image):
        self.step()
        return self.image == image

    def owners_files(self):
        self.step()
        if self.is_frozen:
            return dict(self.files)
        has_game = "board.json" in self.files
        return (owners_files.chosen if has_game else owners_files.of_another_program)(self.files)

    def restore(self, files):
        self.step()
        self.files = {}
        for path, data in files.items():
            self.files[path] = data[:1]
            self.step()
            self.files[path] = data
        self.restored = True
        self.step()

    def is_restored(self):
        return self.restored

    def forget_restore(self):
        self.step()
        self.restored = False

    def enter_boot_drive(self):
        self.step()
        self.at_boot_drive = True
        self.step()

    def take(self, file):
        if not self.is_frozen:
            self.files = {}
        self.machine, self.image = OURS, None
        self.step()  # half written, it starts no more, and its owner holds the boot button
        assert len(uf2.decode(file.read_bytes())) <= 1280 << 10
        self.image, self.at_boot_drive = Image.read(file), False
        self.step()


class Cable(Usb):
    """It is cut at the unit's step of that number, if there are so many."""

    def __init__(self, unit, drive, cut_at=None, mounts=True):
        super().__init__(drive=drive)
        drive.mkdir(exist_ok=True)
        self.unit, self.steps, self.cut_at, self.mounts = unit, 0, cut_at, mounts
        unit.step = self.step

    def step(self):
        self.steps += 1
        if self.steps == self.cut_at:
            raise CutError

    def is_running(self):
        return not self.unit.at_boot_drive

    @contextmanager
    def connected(self):
        if self.unit.at_boot_drive:
            raise UserError("no board found")
        yield self.unit

    def boot_drives(self):
        about = self.drive / "INFO_UF2.TXT"
        about.unlink(missing_ok=True)
        if self.unit.at_boot_drive and self.mounts:
            about.write_text("Board-ID: RPI-RP2")
        return super().boot_drives()

    def copy(self, content, drive):
        super().copy(content, drive)
        (file,) = drive.glob("*.uf2")
        self.unit.take(file)
