// The 16 KB cache in front of the flash, which rp2040js lacks: two ways of 8-byte lines.
// A miss costs what the flash takes to send a line, as the boot stage has set the interface up.
const [FLASH, SSI] = [0x10, 0x18000];
const SETS = 1024;
const QUAD_CLOCKS = 8 + 4 + 16; // address and mode, waiting, data: four bits a clock
const SERIAL_CLOCKS = 8 + 24 + 64; // command, address, data: one bit a clock
const OVERHEAD_CYCLES = 2;

export class Cache {
  newer = new Int32Array(SETS);
  older = new Int32Array(SETS);
  stalled = 0; // cycles, since they were last taken

  constructor(mcu) {
    this.ssi = mcu.peripherals[SSI];
    for (const name of ['readUint8', 'readUint16', 'readUint32']) {
      const read = mcu[name].bind(mcu);
      mcu[name] = (address) => {
        if (address >>> 24 === FLASH) this.touch(address >>> 3);
        return read(address);
      };
    }
  }

  get missCycles() {
    const isQuad = ((this.ssi.crtlr0 >> 21) & 3) === 2;
    return (isQuad ? QUAD_CLOCKS : SERIAL_CLOCKS) * this.ssi.baudr + OVERHEAD_CYCLES;
  }

  touch(line) {
    const set = line & (SETS - 1);
    const newer = this.newer[set];
    if (newer === line) return;
    if (this.older[set] !== line) this.stalled += this.missCycles;
    this.older[set] = newer;
    this.newer[set] = line;
  }

  takeStall() {
    const cycles = this.stalled;
    this.stalled = 0;
    return cycles;
  }

  flush() {
    this.newer.fill(0);
    this.older.fill(0);
  }
}
