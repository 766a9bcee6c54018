"""The river solver's loops as machine code. Unlike the other kernels, they divide."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from unittest import mock

from bench._chip_kernel import ChipKernel, viper_code
from holdem.players.river import cfr, kernel
from holdem399.building import plain

_FLOOR_DIVIDE = 46  # its entry in MicroPython's mp_fun_table
_NAMES = ("fill", "spread_range", "value_endings", "back_up", "match")  # in the order of the file
SERVICE_CYCLES = 60  # allowed for each division and each argument, which Python stands in for


class ChipRiver(ChipKernel):
    @contextmanager
    def installed(self) -> Iterator[None]:
        bodies = viper_code(plain.compiled("kernel.py", inspect.getsource(kernel).encode()))
        functions = [partial(self._call, self.cpu.load(body)) for body in bodies]
        with mock.patch.dict(vars(cfr), zip(_NAMES, functions, strict=True)):
            yield

    def cycles(self) -> int:
        return self.cpu.cycles + SERVICE_CYCLES * self.cpu.service_calls

    def _refuse(self, entry: int, *operands: int) -> Any:
        if entry != _FLOOR_DIVIDE:
            super()._refuse(entry)
        return operands[0] // operands[1]
