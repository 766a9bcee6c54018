// A Pico around rp2040js: flash, pins, cells and USB, which all outlive a reset of the chip.
import { ConsoleLogger, GPIOPinState, LogLevel, RP2040, USBCDC } from 'rp2040js';
import { attachI2C, attachSPI } from './buses.js';
import { Flash } from './flash.js';

const BOOT_STAGE_2 = 0x10000000;
const [WATCHDOG, ROSC] = [0x40058, 0x40060];
const RANDOMBIT = 0x1c;
const [USB_POWER_PIN, VSYS_CHANNEL] = [24, 3];
const CRYSTAL_HZ = 12e6; // only lightsleep() runs the core straight from the crystal
const USB_FRAME_NANOS = 1e6;

export class Pico {
  grounded = new Set();
  fromHost = [];
  events = [];
  spent = { lightsleep: 0, idle: 0, flash: 0 };
  resets = 0;
  earlierMs = 0;

  constructor(options) {
    this.options = options;
    this.noise = options.seed;
    this.flash = new Flash(options.uf2, options.erase_ms);
    this.start();
  }

  get ms() {
    return this.earlierMs + this.mcu.clock.nanos / 1e6;
  }

  start() {
    const mcu = (this.mcu = new RP2040());
    mcu.logger = new ConsoleLogger(LogLevel.Error, true);
    mcu.loadBootrom(this.options.rom);
    this.flash.attach(mcu, (ms) => this.pass('flash', ms * 1e6));
    mcu.core.PC = BOOT_STAGE_2;
    // rp2040js would enter a handler on waking even with interrupts masked; run() wakes instead.
    mcu.core.setInterrupt = (irq, raised) => {
      if (raised) mcu.core.pendingInterrupts |= 1 << irq;
      else mcu.core.pendingInterrupts &= ~(1 << irq);
      mcu.core.interruptsUpdated = true;
    };
    mcu.peripherals[WATCHDOG].onWatchdogTrigger = () => (this.watchdogFired = true);
    mcu.peripherals[ROSC].readUint32 = (offset) => (offset === RANDOMBIT ? this.randomBit() : ~0);
    mcu.uart[0].onByte = (byte) => this.report('mark', [byte]);
    mcu.adc.channelValues[VSYS_CHANNEL] = Math.round((this.options.millivolts / 9900) * 4095);
    for (const pin of mcu.gpio) {
      pin.addListener(() => this.settle(pin.index));
      this.settle(pin.index);
    }
    this.attachPanel(this.options.display);
    if (this.options.usb) this.attachUSB();
  }

  reset(byWatchdog = false) {
    const { reason } = this.mcu.peripherals[WATCHDOG];
    this.earlierMs = this.ms;
    this.watchdogFired = false;
    this.fromHost = [];
    this.resets += 1;
    this.start();
    if (byWatchdog) this.mcu.peripherals[WATCHDOG].reason = reason;
  }

  attachPanel(display) {
    const onTransfer = (bytes, isData) =>
      this.report(isData === null ? 'i2c' : isData ? 'spi_data' : 'spi_commands', bytes);
    if (display?.bus === 'i2c') attachI2C(this.mcu, display.id, onTransfer);
    if (display?.bus === 'spi') attachSPI(this.mcu, display.id, display.pins, onTransfer);
  }

  attachUSB() {
    const cdc = new USBCDC(this.mcu.usbCtrl);
    const frame = this.mcu.clock.createAlarm(() => {
      while (this.fromHost.length && !cdc.txFIFO.full) cdc.sendSerialByte(this.fromHost.shift());
      frame.schedule(USB_FRAME_NANOS);
    });
    cdc.onDeviceConnected = () => frame.schedule(USB_FRAME_NANOS);
    cdc.onSerialData = (bytes) => this.report('usb', bytes);
  }

  report(kind, bytes) {
    this.events.push([this.ms, kind, Buffer.from(bytes).toString('hex')]);
  }

  // rp2040js has no pull resistors, and a pin does not read back what it drives.
  settle(index) {
    const pin = this.mcu.gpio[index];
    const free = pin.value === GPIOPinState.High || pin.value === GPIOPinState.InputPullUp;
    const high = index === USB_POWER_PIN ? this.options.usb : free && !this.grounded.has(index);
    if (high !== pin.rawInputValue) pin.setInputValue(high);
  }

  ground(index, grounded) {
    if (grounded) this.grounded.add(index);
    else this.grounded.delete(index);
    this.settle(index);
  }

  randomBit() {
    this.noise = (Math.imul(this.noise, 1664525) + 1013904223) >>> 0;
    return this.noise >>> 31;
  }

  pass(account, nanos) {
    this.spent[account] += nanos / 1e6;
    this.mcu.clock.tick(nanos);
  }

  run(ms) {
    const until = this.ms + ms;
    do {
      if (this.watchdogFired) this.reset(true);
      this.runChip((until - this.earlierMs) * 1e6);
    } while (this.watchdogFired);
  }

  runChip(untilNanos) {
    const { mcu } = this;
    const { clock, core } = mcu;
    while (clock.nanos < untilNanos && !this.watchdogFired) {
      if (core.waiting && !(core.pendingInterrupts & core.enabledInterrupts)) {
        const left = Math.max(untilNanos - clock.nanos, 1);
        const nanos = clock.nextAlarm ? Math.min(left, clock.nanosToNextAlarm) : left;
        this.pass(mcu.clkSys === CRYSTAL_HZ ? 'lightsleep' : 'idle', nanos);
      } else {
        core.waiting = false;
        clock.tick((core.executeInstruction() * 1e9) / mcu.clkSys);
      }
    }
  }
}
