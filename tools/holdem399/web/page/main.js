// Wires the page to the fake hardware, and turns the firmware's loop.
import { Buzzer } from './buzzer.js';
import { ownFlash, readFlash, writeFlash } from './flash.js';
import { Glass } from './glass.js';
import { fitKeys } from './keys.js';
import { loadFirmware } from './python.js';

const CONTACT_MS = 20; // a key that moved again any sooner would be taken for bounce
const find = (selector) => document.querySelector(selector);
const say = (text) => (find('#status').textContent = text);

function randomHex(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function withStorage(use) {
  try {
    return use();
  } catch (error) {
    say(`This browser will not keep the game (${error.name}). You can still play.`);
    return {};
  }
}

async function start() {
  const { python, bundle } = await loadFirmware();
  const glass = new Glass(find('#glass'), bundle.controller);
  const buzzer = new Buzzer();
  const moves = [];
  let [unit, timer, movedAt] = [null, 0, -Infinity];

  function turn() {
    clearTimeout(timer);
    if (moves.length && performance.now() - movedAt >= CONTACT_MS) {
      unit.move(...moves.shift());
      movedAt = performance.now();
    }
    const { wait, tone, files, frame } = JSON.parse(unit.turn());
    withStorage(() => writeFlash(files));
    buzzer.play(tone);
    if (frame) show(frame);
    timer = setTimeout(turn, moves.length ? Math.min(wait, CONTACT_MS) : wait);
  }

  function show(frame) {
    const wakeKey = bundle.legends.POWER ?? 'DEAL';
    const words = frame.on ? frame.words.join(', ') : `Switched off. ${wakeKey} switches it on.`;
    glass.show(frame);
    if (find('#words').textContent === words) return;
    if (!frame.on) say(words);
    else if (find('#status').textContent === find('#words').textContent) say('');
    find('#words').textContent = words;
  }

  fitKeys(bundle.legends, (key, down) => {
    if (!unit) return;
    buzzer.wake();
    moves.push([key, down]);
    turn();
  });
  await ownFlash(() => say('The game is open in another tab. Close that one to play here.'));
  say('');
  const flash = JSON.stringify(withStorage(readFlash));
  unit = python
    .pyimport('holdem399.web.inside')
    .Handheld(bundle.files['board.json'], flash, randomHex);
  find('#reset').addEventListener('click', () => {
    unit.reset();
    turn();
  });
  turn();
}

start().catch((error) => {
  say(`It could not start: ${error.message}`);
  throw error;
});
