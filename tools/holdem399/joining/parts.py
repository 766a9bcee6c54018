"""Which modules share a file, and which files the firmware may forget.

All that a start loads makes one part for each of its stages. Any other module is wanted by some
set of *entries*, the modules that a function imports or that no file does, and modules with the
same set make a part. So a part seldom brings in code that its importer has no use for.
"""

from collections import defaultdict
from dataclasses import dataclass

from holdem399.errors import UserError
from holdem399.joining.modules import Module

# boot.py must reach the power latch at once, and the runner must outlive an app that cannot load.
STAGES = ("boot", "holdem.runner", "holdem.app")
# firmware/holdem/on_demand.py knows the last two. Both are forgotten, and the shared less often.
KEPT, SHARED, FORGOTTEN = "holdem.joined_", "holdem.s_", "holdem.d_"


@dataclass(eq=False)
class Part:
    modules: list[Module]  # each after those that it imports
    prefix: str  # of its name, or nothing for a module that stays as and where it is
    number: int = 0  # the rest of its name, if it may be forgotten: the heap keeps a name thrice

    @property
    def is_joined(self) -> bool:
        """Whether its names may be changed. Viper reads some of them as types."""
        return bool(self.prefix) and not self.modules[0].has_viper

    @property
    def name(self) -> str:
        last = str(self.number or self.modules[-1].name)
        return self.prefix + last.removeprefix("holdem.").replace(".", "_") if self.prefix else last

    @property
    def path(self) -> str:
        return self.name.replace(".", "/") + ".py" if self.prefix else self.modules[0].path


def divide(firmware: dict[str, Module]) -> list[Part]:
    loads = _loads(firmware)
    imported = {other for name in firmware for other in loads[name] if other != name}
    on_demand = {name for module in firmware.values() for name in _imports(module, False)}
    # Such as a driver, which the board file names, and a package or a start file.
    by_path = {
        name
        for name, module in firmware.items()
        if name not in imported | on_demand or module.path.endswith("__init__.py")
    }
    # Machine code suits only the chip: the simulator compiles these files for itself.
    alone = by_path | {name for name, module in firmware.items() if module.has_viper}
    entries = alone | (firmware.keys() & on_demand)
    # What a file that stays alone imports must be loaded before it, and its importers after it.
    dividers = alone & {name for stage in STAGES for name in loads.get(stage, ()) if name != stage}
    # MicroPython never frees machine code, and what is saved outlives a hand.
    lasting = {name for name, each in firmware.items() if each.has_viper or each.has_saved_class}
    kept = {name for each in (*STAGES, *lasting) for name in loads.get(each, ())}
    forgotten = _reached_from_the_app(firmware, loads) - kept

    groups = defaultdict(list)
    for name in loads:
        stage = next((stage for stage in STAGES if name in loads.get(stage, ())), None)
        users = dividers if stage else alone | lasting if name in kept else entries
        wanted_by = frozenset(each for each in users if name in loads[each])
        prefix = "" if name in by_path else FORGOTTEN if name in forgotten else KEPT
        groups[prefix, name if name in alone else (stage, wanted_by)].append(firmware[name])
    parts = [Part(modules, prefix) for (prefix, _), modules in groups.items()]
    for number, part in enumerate([part for part in parts if part.prefix == FORGOTTEN], 1):
        part.number = number
        own = {module.name for module in part.modules}
        if any(own & set(loads[name]) for name in forgotten - own):
            part.prefix = SHARED
    return parts


def loaded_later(firmware: dict[str, Module], parts: list[Part]) -> list[Part]:
    """Those that the game loads when it first needs them."""
    loads = _loads(firmware)
    at_the_start = {name for stage in STAGES for name in loads.get(stage, ())}
    later = _reached_from_the_app(firmware, loads) - at_the_start
    return [part for part in parts if part.prefix and part.modules[0].name in later]


def needed_later(firmware: dict[str, Module], parts: list[Part]) -> dict[str, list[Part]]:
    """For each module, those of its own and its imports' parts, in the order of their loading."""
    part_of = {each.name: part for part in loaded_later(firmware, parts) for each in part.modules}
    return {
        name: [part_of[each] for each in loads if _ends(part_of.get(each), each)]
        for name, loads in _loads(firmware).items()
    }


def _ends(part: Part | None, name: str) -> bool:
    return part is not None and part.modules[-1].name == name


def _loads(firmware: dict[str, Module]) -> dict[str, list[str]]:
    """For each module, all that importing it runs."""
    loads: dict[str, list[str]] = {}
    for name in firmware:
        _follow(name, firmware, loads, ())
    return loads


def _reached_from_the_app(firmware: dict[str, Module], loads: dict[str, list[str]]) -> set[str]:
    reached = [name for name in STAGES[-1:] if name in firmware]
    for name in reached:
        wanted = {*loads[name], *_imports(firmware[name], False)}
        reached += (wanted & firmware.keys()) - set(reached)
    return set(reached)


def _imports(module: Module, at_the_top: bool) -> list[str]:
    found = [each for each in module.imports if each.is_global == at_the_top]
    return [origin.module for each in found for origin in each.names.values()]


def _follow(
    name: str, firmware: dict[str, Module], loads: dict[str, list[str]], trail: tuple[str, ...]
) -> list[str]:
    """Note in `loads` all that importing a module runs. Its keys end up in the order of running."""
    if name in trail:
        circle = " -> ".join([*trail[trail.index(name) :], name])
        raise UserError(f"a circle of imports cannot be joined: {circle}")
    if name not in loads:
        ours = [other for other in _imports(firmware[name], True) if other in firmware]
        found = [each for other in ours for each in _follow(other, firmware, loads, (*trail, name))]
        loads[name] = list(dict.fromkeys([*found, name]))
    return loads[name]
