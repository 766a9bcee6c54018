// The keys. Any number of fingers, the mouse and the keyboard may hold them at once.
import { find, focusDisplay } from './messages.js';
import { character, keyFor, questionFor } from './typing.js';

const BETTING = ['FOLD', 'CALL', 'RAISE', 'DEAL'];
const REST_MS = 200; // a finger that stays this long is holding its key
const SLIDE_PX = 16; // and one that moves this far meant to scroll

export class Keys {
  off = false; // then DEAL bets nothing, and may have to be held to wake the unit
  betting = false; // a person is choosing his move
  holdable = []; // the keys that the display asks him to hold
  #buttons = new Map([...document.querySelectorAll('[data-key]')].map((b) => [b.dataset.key, b]));
  #holders = new Map(); // the key that each pointer or typed key is holding

  constructor(onMove, onQuestion) {
    Object.assign(this, { onMove, onQuestion });
    for (const button of document.querySelectorAll('[data-question]')) {
      button.addEventListener('click', () => onQuestion(button.dataset.question));
    }
    for (const [key, button] of this.#buttons) {
      button.addEventListener('pointerdown', (event) => this.#point(key, button, event));
      button.addEventListener('contextmenu', (event) => event.preventDefault());
      button.addEventListener('click', (event) => {
        if (!event.detail && !event.pointerType) this.#tap(key); // a screen reader's click
      });
    }
    // Only Tab gives a key the focus, and anything else takes it away: Enter is then DEAL again.
    const unit = find('#unit');
    unit.addEventListener('mousedown', (event) => event.preventDefault());
    unit.addEventListener('pointerdown', () => document.activeElement.blur());
    addEventListener('pointerdown', () => this.letGo(), { capture: true });
    addEventListener('click', () => this.letGo(), { capture: true }); // a screen reader's
    addEventListener('keydown', (event) => this.#type(event));
    addEventListener('keyup', (event) => this.#set(event.code));
    addEventListener('blur', () => [...this.#holders.keys()].forEach((each) => this.#set(each)));
  }

  // For somebody who cannot hold a key. Any key or tap lets go of it.
  holdFor(key, ms) {
    this.#set('timer', key);
    this.timer = setTimeout(() => this.letGo(), ms);
  }

  letGo() {
    clearTimeout(this.timer);
    this.#set('timer');
  }

  #set(holder, key) {
    if (key) this.letGo();
    const before = new Set(this.#holders.values());
    if (key) this.#holders.set(holder, key);
    else this.#holders.delete(holder);
    const after = new Set(this.#holders.values());
    for (const [name, button] of this.#buttons) {
      if (before.has(name) === after.has(name)) continue;
      button.classList.toggle('down', after.has(name));
      this.onMove(name, after.has(name));
    }
  }

  #tap(key) {
    this.#set('tap', key);
    this.#set('tap');
  }

  // A mouse presses at once, and so does the second finger of a chord. A first finger may be the
  // start of a scroll, so it presses as it lifts, or by resting on a key that costs no chips.
  #point(key, button, start) {
    if (start.button) return;
    const [id, listening] = [start.pointerId, new AbortController()];
    const on = (type, act) =>
      button.addEventListener(type, (event) => event.pointerId === id && act(event), {
        signal: listening.signal,
      });
    const isHolding = () => this.#holders.has(id);
    const mayRest = () =>
      this.off || !BETTING.includes(key) || (!this.betting && this.holdable.includes(key));
    const timer = mayRest() && setTimeout(() => mayRest() && this.#set(id, key), REST_MS);
    const end = () => {
      clearTimeout(timer);
      listening.abort();
      button.classList.remove('touched');
      this.#set(id);
    };
    button.setPointerCapture(id);
    button.classList.add('touched');
    if (start.pointerType === 'mouse' || this.#holders.size) this.#set(id, key);
    on('pointermove', ({ clientX, clientY }) => {
      const moved = Math.hypot(clientX - start.clientX, clientY - start.clientY);
      if (moved > SLIDE_PX && !isHolding()) end();
    });
    on('pointerup', () => {
      this.#set(id, key);
      end();
    });
    on('lostpointercapture', end);
  }

  #type(event) {
    // The key that stops NEW GAME does nothing else. One that repeats is the key that began it.
    if (this.#holders.has('timer')) {
      event.preventDefault();
      if (!event.repeat) this.letGo();
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey || find('dialog[open]')) return;
    const typed = character(event);
    const focused = ['enter', ' '].includes(typed) && event.target.closest('button, a');
    const key = focused ? focused.dataset.key : keyFor(typed, this.betting);
    const question = questionFor(typed);
    if (!question && !this.#buttons.has(key)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (question) return this.onQuestion(question);
    if (!focused && document.activeElement !== document.body) focusDisplay();
    this.#set(event.code, key);
  }
}
