"""All that the app sees of the hardware."""

from micropython import const

from holdem.device.display import Display
from holdem.device.history import History
from holdem.device.ram import RamFolder
from holdem.device.saves import CareerSaves, ProgressSaves, Saves
from holdem.device.sound import Sound

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from holdem.device.folder import Folder
    from holdem.device.tuning import Tuning


class Unit:
    def __init__(
        self,
        keys: tuple[str, ...],
        display: Display,
        sound: Sound,
        folder: "Folder",
        history: History,
        entropy: "Callable[[], bytes]",
    ) -> None:
        self.keys = keys
        self.wake_key = "POWER" if "POWER" in keys else "DEAL"
        self.display = display
        self.sound = sound
        self.folder = folder
        self.saves = Saves(folder, history.give_way)
        self.careers = CareerSaves(folder, history.give_way)
        self.progress = ProgressSaves(folder, history.give_way)
        self.history = history
        self.entropy = entropy

    def tuning(self) -> "Tuning":
        from holdem.device.tuning import Tuning

        return Tuning(self.display)

    def scratch(self) -> "Unit":
        """A silent, repeatable unit on the same display, which never touches the flash."""
        history = History(RamFolder(), files=1, each=1)  # more would fill the heap
        return Unit(self.keys, self.display, Sound(None), RamFolder(), history, bytes)
