// The flash chip. rp2040js has none, so the boot ROM's flash calls are trapped and served here.
import { readFileSync } from 'node:fs';

const START = 0x10000000;
const SECTOR = 4096;
const PAGE = 256;
const PAGE_MS = 0.4;
const [ERASE, PROGRAM, FLUSH, BOOT_DRIVE] = [1, 2, 3, 4];
const [SSI, SSI_DATA] = [0x18000, 0x60];
const [READ_ID, BEFORE_ID] = [0x4b, 5]; // the command, and the bytes before its answer
const TRAP = 0xde00; // UDF #n
const RETURN = 0x4770; // BX LR
const ROM_CALLS = {
  RE: [TRAP | ERASE, RETURN],
  RP: [TRAP | PROGRAM, RETURN],
  IF: [RETURN], // connect the flash
  EX: [RETURN], // leave execute-in-place
  FC: [TRAP | FLUSH, RETURN],
  UB: [TRAP | BOOT_DRIVE, RETURN],
  CX: [RETURN], // enter execute-in-place
};

export class Flash {
  erases = 0;
  programs = 0;

  constructor(megabytes, eraseMs, id) {
    this.bytes = new Uint8Array(megabytes * 1024 * 1024).fill(0xff);
    this.eraseMs = eraseMs;
    this.id = Buffer.from(id, 'hex');
  }

  // As the boot ROM does: a sector is erased when its first page comes.
  takeUF2(uf2Path) {
    const uf2 = readFileSync(uf2Path);
    for (let block = 0; block < uf2.length; block += 512) {
      const payload = uf2.subarray(block + 32, block + 32 + uf2.readUInt32LE(block + 16));
      const offset = uf2.readUInt32LE(block + 12) - START;
      if (offset % SECTOR === 0) this.bytes.fill(0xff, offset, offset + SECTOR);
      this.bytes.set(payload, offset);
    }
  }

  attach(mcu, { spend, flush, showBootDrive }) {
    mcu.flash.set(this.bytes);
    this.bytes = mcu.flash.subarray(0, this.bytes.length);
    const rom = new Uint16Array(mcu.bootrom.buffer);
    for (let entry = rom[0x14 / 2] / 2; rom[entry]; entry += 2) {
      const code = String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8);
      rom.set(ROM_CALLS[code] ?? [], rom[entry + 1] >> 1);
    }
    this.answerWithId(mcu.peripherals[SSI]);
    mcu.onBreak = (trap) => {
      const [offset, second, third] = mcu.core.registers;
      if (trap === ERASE) spend(this.erase(offset, second));
      else if (trap === PROGRAM) spend(this.program(offset, third, (i) => mcu.readUint8(second + i)));
      else if (trap === FLUSH) flush();
      else if (trap === BOOT_DRIVE) showBootDrive();
      else throw new Error(`the program stopped at 0x${mcu.core.PC.toString(16)}`);
    };
  }

  // The chip's serial number is its flash's, and is asked for a byte at a time.
  answerWithId(ssi) {
    const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)];
    let answer = [];
    ssi.writeUint32 = (offset, value) => {
      if (offset === SSI_DATA && value === READ_ID) answer = [...Buffer.alloc(BEFORE_ID), ...this.id];
      write(offset, value);
    };
    ssi.readUint32 = (offset) => (offset === SSI_DATA && answer.length ? answer.shift() : read(offset));
  }

  erase(offset, count) {
    this.bytes.fill(0xff, offset, offset + count);
    this.erases += count / SECTOR;
    return (count / SECTOR) * this.eraseMs;
  }

  program(offset, count, byteAt) {
    for (let i = 0; i < count; i++) this.bytes[offset + i] &= byteAt(i); // it only clears bits
    this.programs += count / PAGE;
    return (count / PAGE) * PAGE_MS;
  }
}
