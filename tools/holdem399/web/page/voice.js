// What a screen reader says. Each line is added to a log, so that it waits for the one before.
import { find } from './messages.js';

const NOTICED_MS = 300; // a line that went any sooner might never reach the reader

export class Voice {
  #log = find('#said');
  #lines = []; // each with the time at which it was added
  #held = [];

  constructor() {
    // Behind an open sheet the log is not read.
    addEventListener('close', () => this.say(this.#held.splice(0)), { capture: true });
  }

  say(sentences) {
    if (!sentences.length) return;
    if (find('dialog[open]')) return void this.#held.push(...sentences);
    const line = Object.assign(document.createElement('p'), { textContent: sentences.join(' ') });
    this.#lines.push([line, performance.now()]);
    this.#log.append(line);
  }

  // The log can be read back, and may hold the cards of somebody who has passed the unit on.
  forget() {
    this.#held = [];
    for (const [line, at] of this.#lines.splice(0)) {
      const wait = at + NOTICED_MS - performance.now();
      if (wait > 0) setTimeout(() => line.remove(), wait);
      else line.remove();
    }
  }
}
