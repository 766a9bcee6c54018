"""The machine code of the shipped .mpy files, called as if it were the Python functions."""

import inspect
import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from typing import Any, NoReturn
from unittest import mock

from bench._cortex import Cortex, words
from holdem.device import display
from holdem.players.odds import equity
from holdem.players.reading import grades, range_kernel, ranges
from holdem.poker import evaluator, kernel
from holdem.ui import canvas, ink
from holdem399.building import plain

# The entries of MicroPython's mp_fun_table that the kernel may use. None of them allocates.
_NONE, _FROM_OBJECT, _TO_OBJECT, _SUBSCRIPT = 0, 3, 4, 15
_TABLE_ENTRIES = 100
_INT = 2  # a native type
_VIPER = 2  # a kind of code
_TUPLE, _FIRST_SIZED, _STR, _BYTES = 10, 5, 5, 6  # kinds of constant
KERNELS = (kernel, range_kernel, ink, display)


@cache
def machine_code() -> dict[str, bytes]:
    """Each viper function of the files that are flashed, by name."""
    code: dict[str, bytes] = {}
    for module in KERNELS:
        # An .mpy stores functions in the order of their definitions, and without their names.
        names = re.findall(r"@micropython.viper\ndef (\w+)", inspect.getsource(module))
        bodies = viper_code(plain.compiled("kernel.py", inspect.getsource(module).encode()))
        code |= dict(zip(names, bodies, strict=True))
    return code


def viper_code(mpy: bytes) -> list[bytes]:
    """The viper functions in an .mpy file of version 6."""
    file = io.BytesIO(mpy[4:])

    def number() -> int:
        value = 0
        while (byte := file.read(1)[0]) & 0x80:
            value = (value | byte & 0x7F) << 7
        return value | byte

    def skip_constant() -> None:
        kind = file.read(1)[0]
        if kind == _TUPLE:
            for _ in range(number()):
                skip_constant()
        elif kind >= _FIRST_SIZED:
            file.read(number() + (kind in (_STR, _BYTES)))

    def functions() -> Iterator[bytes]:
        head = number()
        code = file.read(head >> 3)
        if head & 3 == _VIPER:
            number()  # its flags
            yield code
        for _ in range(number() if head & 4 else 0):
            yield from functions()

    names, constants = number(), number()
    for _ in range(names):
        if not (length := number()) & 1:
            file.read((length >> 1) + 1)
    for _ in range(constants):
        skip_constant()
    return list(functions())


class ChipKernel:
    """Python stands in for the few services that the code asks of MicroPython."""

    def __init__(self) -> None:
        self.cpu = cpu = Cortex()
        code = machine_code().items()
        self.functions = {name: partial(self._call, cpu.load(body)) for name, body in code}
        self._objects: list[Any] = [None]
        self._placed: dict[int, int] = {}  # an object's address, by its handle

        table = [cpu.service(partial(self._refuse, entry)) for entry in range(_TABLE_ENTRIES)]
        table[_NONE] = self._box(None)
        table[_FROM_OBJECT] = cpu.service(self._from_object)
        table[_TO_OBJECT] = cpu.service(
            lambda n, kind: self._box((n ^ 1 << 31) - (1 << 31)) if kind == _INT else n
        )
        table[_SUBSCRIPT] = cpu.service(lambda a, n: self._box(self._unbox(a)[self._unbox(n)]))
        # A function leads to its module, that to its constants, and the code's one constant is
        # the table. Every slot points onwards, so the layout of each does not matter.
        address = cpu.load(words(*table))
        for _ in range(3):
            address = cpu.load(words(*[address] * 32))
        self._function = address

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Meanwhile all that calls a viper function runs on this machine code."""
        with ExitStack() as stack:
            for module in (evaluator, equity, grades, ranges, canvas, display):
                ours = {name: f for name, f in self.functions.items() if hasattr(module, name)}
                stack.enter_context(mock.patch.dict(vars(module), ours))
            yield

    def _call(self, address: int, *arguments: object) -> Any:
        self._objects, self._placed = [None], {}
        vector = self.cpu.put(words(*map(self._box, arguments)))
        result = self.cpu.call(address, self._function, len(arguments), 0, vector)
        for handle, place in self._placed.items():
            view = memoryview(self._unbox(handle)).cast("B")
            if not view.readonly:
                view[:] = self.cpu.read(place, len(view))
        return self._unbox(result)

    def _box(self, value: object) -> int:
        if isinstance(value, int):
            if not -(1 << 30) <= value < 1 << 30:
                raise OverflowError(f"{value} is not a small int on the chip")
            return (value << 1 | 1) & 0xFFFF_FFFF
        for index, known in enumerate(self._objects):
            if known is value:
                return index << 2
        self._objects.append(value)
        return len(self._objects) - 1 << 2

    def _unbox(self, handle: int) -> Any:
        return (handle ^ 1 << 31) - (1 << 31) >> 1 if handle & 1 else self._objects[handle >> 2]

    def _from_object(self, handle: int, kind: int) -> int:
        if kind == _INT:
            return int(self._unbox(handle)) & 0xFFFF_FFFF
        if handle not in self._placed:
            self._placed[handle] = self.cpu.put(bytes(self._unbox(handle)))
        return self._placed[handle]

    def _refuse(self, entry: int, *_: int) -> NoReturn:
        raise RuntimeError(f"the kernel called entry {entry} of mp_fun_table, which may allocate")
