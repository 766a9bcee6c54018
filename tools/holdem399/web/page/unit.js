// Turns the firmware's loop, and passes on what it shows, says, sounds and writes.
import { toHex } from './hex.js';

const CONTACT_MS = 20; // a key that moved again any sooner would be taken for bounce
const randomHex = (count) => toHex(crypto.getRandomValues(new Uint8Array(count)));

export class Unit {
  #handheld = null;
  #moves = [];
  #movedAt = -Infinity;
  #timer = 0;

  // `onFailure` hears of an error that the firmware's own crash screen could not catch.
  constructor(inside, board, onNews, onFailure) {
    Object.assign(this, { inside, board, onNews, onFailure });
  }

  start(files) {
    this.#turn(() => {
      this.#handheld = this.inside.Handheld(this.board, JSON.stringify(files), randomHex);
    });
  }

  stop() {
    clearTimeout(this.#timer);
    [this.#handheld, this.#moves] = [null, []];
  }

  reset() {
    if (!this.#handheld) return;
    this.#turn(() => {
      for (const move of this.#moves.splice(0)) this.#handheld.move(...move);
      this.#handheld.reset();
    });
  }

  move(key, down) {
    if (!this.#handheld) return;
    this.#moves.push([key, down]);
    this.#turn();
  }

  isUnused() {
    return Boolean(this.#handheld?.is_unused());
  }

  // An entry of the unit's own menu.
  choose(label) {
    this.#turn(() => this.#handheld.choose(label));
  }

  // Returns sentences.
  ask(question) {
    return this.#handheld ? JSON.parse(this.#handheld.ask(question)) : [];
  }

  #turn(first = () => {}) {
    clearTimeout(this.#timer);
    try {
      first();
      if (this.#moves.length && performance.now() - this.#movedAt >= CONTACT_MS) {
        this.#handheld.move(...this.#moves.shift());
        this.#movedAt = performance.now();
      }
      const news = JSON.parse(this.#handheld.turn());
      const wait = this.#moves.length ? Math.min(news.wait, CONTACT_MS) : news.wait;
      this.#timer = setTimeout(() => this.#turn(), wait);
      this.onNews(news);
    } catch (error) {
      this.onFailure(error);
    }
  }
}
