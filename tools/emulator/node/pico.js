// A Pico around rp2040js: flash, pins, cells and USB, which all outlive a reset of the chip.
import { ConsoleLogger, GPIOPinState, LogLevel, RP2040, USBCDC } from 'rp2040js';
import { attachI2C, attachLights, attachSPI } from './buses.js';
import { Cache } from './cache.js';
import { Flash } from './flash.js';

const BOOT_STAGE_2 = 0x10000000;
const [WATCHDOG, ROSC] = [0x40058, 0x40060];
const RANDOMBIT = 0x1c;
const [GROUND, FIRST_ADC_PIN, USB_MV] = [-1, 26, 4800];
const [USB_CLOCK_CONTROL, CLOCK_ENABLE] = [0x40008054, 1 << 11];
const CRYSTAL_HZ = 12e6; // only lightsleep() runs the core straight from the crystal
const USB_FRAME_NANOS = 1e6;

export class Pico {
  contacts = new Map(); // the closed ones, each as the two pins that it joins
  lights = [];
  fromHost = [];
  events = [];
  spent = { lightsleep: 0, usbClock: 0, idle: 0, flash: 0 };
  resets = 0;
  earlierMs = 0;
  profile = null;

  constructor(options) {
    this.options = options;
    this.noise = options.seed;
    this.flash = new Flash(options.flash_mb, options.erase_ms, options.id);
    this.flash.takeUF2(options.uf2);
    this.start();
  }

  get ms() {
    return this.earlierMs + this.mcu.clock.nanos / 1e6;
  }

  start() {
    const mcu = (this.mcu = new RP2040());
    mcu.logger = new ConsoleLogger(LogLevel.Error, true);
    mcu.loadBootrom(this.options.rom);
    this.cache = new Cache(mcu);
    this.atBootDrive = false;
    this.flash.attach(mcu, {
      spend: (ms) => this.pass('flash', ms * 1e6),
      flush: () => this.cache.flush(),
      showBootDrive: () => (this.atBootDrive = true),
    });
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
    for (const pin of mcu.gpio) pin.addListener(() => this.settle());
    this.settle();
    if (this.options.lights_pin !== null) attachLights(mcu, this.options.lights_pin, this.lights);
    this.attachPanel(this.options.display);
    if (this.options.usb) this.attachUSB();
  }

  reset(byWatchdog = false) {
    const { reason, scratchData } = this.mcu.peripherals[WATCHDOG];
    this.earlierMs = this.ms;
    this.watchdogFired = false;
    this.fromHost = [];
    this.resets += 1;
    this.start();
    if (byWatchdog) Object.assign(this.mcu.peripherals[WATCHDOG], { reason, scratchData });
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
  settle() {
    const { gpio, adc } = this.mcu;
    const { usb, usb_pin, supply_pin, supply_switch_pin, millivolts, drop_mv } = this.options;
    const low = new Set([GROUND]);
    const isLow = (index) => low.has(index) || gpio[index].value === GPIOPinState.Low;
    for (let pass = 0; pass < this.contacts.size; pass++) {
      for (const ends of this.contacts.values()) {
        if (ends.some(isLow)) ends.forEach((end) => low.add(end));
      }
    }
    for (const pin of gpio) {
      const free = pin.value === GPIOPinState.High || pin.value === GPIOPinState.InputPullUp;
      const high = pin.index === usb_pin ? usb : free && !low.has(pin.index);
      if (high !== pin.rawInputValue) pin.setInputValue(high);
    }
    if (supply_pin === null) return;
    const connected = supply_switch_pin === null || gpio[supply_switch_pin].rawInputValue;
    const supply = connected * (usb ? USB_MV : millivolts - drop_mv);
    adc.channelValues[supply_pin - FIRST_ADC_PIN] = Math.round((supply / 9900) * 4095);
  }

  contact(place, closed) {
    if (closed) this.contacts.set(`${place}`, Array.isArray(place) ? place : [place, GROUND]);
    else this.contacts.delete(`${place}`);
    this.settle();
  }

  unplug() {
    this.options.usb = false; // as on a real Pico, the USB controller is not told
    this.settle();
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
      if (this.atBootDrive) {
        this.earlierMs += (untilNanos - clock.nanos) / 1e6;
        return;
      }
      if (core.waiting && !(core.pendingInterrupts & core.enabledInterrupts)) {
        const left = Math.max(untilNanos - clock.nanos, 1);
        const nanos = clock.nextAlarm ? Math.min(left, clock.nanosToNextAlarm) : left;
        const asleep = mcu.clkSys === CRYSTAL_HZ;
        if (asleep && mcu.readUint32(USB_CLOCK_CONTROL) & CLOCK_ENABLE) this.spent.usbClock += nanos / 1e6;
        this.pass(asleep ? 'lightsleep' : 'idle', nanos);
      } else {
        core.waiting = false;
        const address = core.PC;
        const ran = core.executeInstruction();
        const stalled = this.cache.takeStall();
        this.profile?.add(address, ran, stalled);
        clock.tick(((ran + stalled) * 1e9) / mcu.clkSys);
      }
    }
  }
}
