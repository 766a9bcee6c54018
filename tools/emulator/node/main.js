// Serves one emulated Pico: a JSON line [name, ...arguments] in, a JSON line of its state out.
import { createInterface } from 'node:readline';
import { Pico } from './pico.js';
import { Profile } from './profile.js';

console.warn = () => {}; // rp2040js has one core, and complains when a soft reset stops the other

const CRYSTAL_STARTUP = 0x4002400c;

let pico;
const calls = {
  start: (options) => void (pico = new Pico(options)),
  run: (ms) => pico.run(ms),
  reset: () => pico.reset(),
  contact: (place, closed) => pico.contact(place, closed),
  takeUF2: (path) => pico.flash.takeUF2(path),
  atBootDrive: () => pico.atBootDrive,
  missCycles: () => pico.cache.missCycles,
  crystalWait: () => pico.mcu.readUint32(CRYSTAL_STARTUP) & 0x3fff,
  startProfile: () => void (pico.profile = new Profile()),
  profile: () => pico.profile.rows(),
  unplug: () => pico.unplug(),
  lights: () => Buffer.from(pico.lights).toString('hex'),
  read: (pin) => pico.mcu.gpio[pin].rawInputValue,
  send: (hex) => void (pico.fromHost = pico.fromHost.concat([...Buffer.from(hex, 'hex')])),
  flash: (start, end) => Buffer.from(pico.flash.bytes.subarray(start, end)).toString('hex'),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  const result = calls[name](...values) ?? null;
  const counters = {
    ms: pico.ms,
    lightsleep_ms: pico.spent.lightsleep,
    usb_clock_ms: pico.spent.usbClock,
    idle_ms: pico.spent.idle,
    flash_ms: pico.spent.flash,
    erases: pico.flash.erases,
    programs: pico.flash.programs,
    resets: pico.resets,
  };
  console.log(JSON.stringify({ result, counters, events: pico.events.splice(0) }));
}
