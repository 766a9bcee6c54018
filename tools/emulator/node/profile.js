// For each instruction's address: the cycles that it ran for, and those that it waited for the flash.
const [FLASH, RAM] = [0x10000000, 0x20000000];
const SLOTS = 1 << 19; // of each of the ROM, the flash and the RAM: one for two bytes

export class Profile {
  ran = new Float64Array(3 * SLOTS);
  stalled = new Float64Array(3 * SLOTS);

  add(address, ran, stalled) {
    const slot = (address >>> 28) * SLOTS + ((address >>> 1) & (SLOTS - 1));
    this.ran[slot] += ran;
    this.stalled[slot] += stalled;
  }

  rows() {
    const rows = [];
    this.ran.forEach((ran, slot) => {
      const address = [0, FLASH, RAM][Math.floor(slot / SLOTS)] + 2 * (slot % SLOTS);
      if (ran) rows.push([address, ran, this.stalled[slot]]);
    });
    return rows;
  }
}
