"""A Cortex-M0+ in Unicorn that counts cycles, as on an RP2040 running from RAM."""

import struct
from collections.abc import Callable
from typing import Any

import unicorn
from unicorn import arm_const

_RAM, _RAM_BYTES = 0x2000_0000, 0x10_0000
_CODE, _CODE_BYTES = 0x1000_0000, 0x1_0000
_ARGUMENTS = [getattr(arm_const, f"UC_ARM_REG_R{number}") for number in range(4)]
_BX_LR = b"\x70\x47"


def timing(op: int) -> int:
    """Cycles of the instruction that begins with this halfword; a conditional branch not taken."""
    if op >= 0xE800:
        return 3  # bl, and the other 32-bit instructions
    if op >= 0xE000:
        return 2  # b
    if op >> 12 == 0xC:
        return 1 + (op & 0xFF).bit_count()  # ldm, stm
    if op >> 8 == 0xBD:
        return 3 + (op & 0x1FF).bit_count()  # pop with pc
    if op >> 8 in (0xB4, 0xB5, 0xBC):
        return 1 + (op & 0x1FF).bit_count()  # push, pop
    if 0x4700 <= op < 0xA000 or op & 0xFD87 == 0x4487:
        return 2  # bx, blx, loads, stores, and a mov or add to pc
    return 1  # the RP2040 has the one-cycle multiplier


class Cortex:
    def __init__(self) -> None:
        self.cycles = 0
        self.service_calls = 0
        self._cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        self._cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M0)  # refuses ARMv7-M code
        self._cpu.mem_map(_CODE, _CODE_BYTES)
        self._cpu.mem_map(_RAM, _RAM_BYTES)
        self._cpu.hook_add(unicorn.UC_HOOK_BLOCK, self._enter_block)
        self._code_end, self._data_end = _CODE, _RAM
        self._services: dict[int, Callable[[int, int], int]] = {}
        self._blocks: dict[tuple[int, int], tuple[int, int]] = {}
        self._fall_through = 0  # the address after the conditional branch just run, if any
        self._home = self.load(_BX_LR)

    def load(self, code: bytes) -> int:
        """Place code or constants for good. Returns their address."""
        address = self._code_end
        self._cpu.mem_write(address, code)
        self._code_end += len(code) + 7 & ~7
        return address

    def service(self, function: Callable[[int, int], int]) -> int:
        """A Thumb address at which Python maps r0 and r1 to r0. Its own time is not counted."""
        address = self.load(_BX_LR)
        self._services[address] = function
        return address | 1

    def put(self, data: bytes) -> int:
        """Place data for the next call only. Returns its address."""
        address = self._data_end
        self._cpu.mem_write(address, data)
        self._data_end += len(data) + 7 & ~7
        return address

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._cpu.mem_read(address, size))

    def call(self, address: int, *arguments: int) -> int:
        for register, value in zip(_ARGUMENTS, arguments):
            self._cpu.reg_write(register, value)
        stack = _RAM + _RAM_BYTES - 64
        self._cpu.mem_write(stack, words(*arguments[4:]))
        self._cpu.reg_write(arm_const.UC_ARM_REG_SP, stack)
        self._cpu.reg_write(arm_const.UC_ARM_REG_LR, self._home | 1)
        self._cpu.emu_start(address | 1, self._home)
        self._data_end = _RAM
        return int(self._cpu.reg_read(_ARGUMENTS[0]))

    def _enter_block(self, cpu: Any, address: int, size: int, _: object) -> None:
        if address in self._services:
            self.service_calls += 1
            inputs = (cpu.reg_read(register) for register in _ARGUMENTS[:2])
            cpu.reg_write(_ARGUMENTS[0], self._services[address](*inputs))
        if self._fall_through and self._fall_through != address:
            self.cycles += 1  # the branch was taken
        if (address, size) not in self._blocks:
            self._blocks[address, size] = self._time_block(address, size)
        cycles, self._fall_through = self._blocks[address, size]
        self.cycles += cycles

    def _time_block(self, address: int, size: int) -> tuple[int, int]:
        halfwords = iter(struct.unpack(f"<{size // 2}H", self.read(address, size)))
        cycles = op = 0
        for op in halfwords:
            cycles += timing(op)
            if op >= 0xE800:
                next(halfwords)
        return cycles, address + size if op >> 12 == 0xD else 0


def words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)
