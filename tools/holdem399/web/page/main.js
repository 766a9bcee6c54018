// Wires the page's parts to one another.
import { Buzzer } from './buzzer.js';
import { ignoreStraySecondTaps } from './double_tap.js';
import { ChangedElsewhere, Flash } from './flash.js';
import { paint } from './glass.js';
import { Keys } from './keys.js';
import { fitMenu } from './menu.js';
import { find, focusDisplay, notice, onGlass } from './messages.js';
import { keepOffline } from './offline.js';
import { loadFirmware } from './python.js';
import { Replaced } from './replaced.js';
import { fitSheets } from './sheets.js';
import { Tabs } from './tabs.js';
import { Unit } from './unit.js';
import { Voice } from './voice.js';

const OFF = 'Switched off. ON/OFF switches it on.';
const FULL = "Not saved: this browser's storage is full. You can still play.";
const BLOCKED = 'Not saved: this browser blocks site data. You can still play.';
const NO_WEBASSEMBLY = 'The game needs WebAssembly, which this browser lacks or has switched off.';
const NOT_ARRIVED = 'Part of the game did not arrive. Check the connection.';
const STOPPED = 'The game has stopped, through a fault of its own. What was saved is kept.';
const WELCOME = 'Choose Learn, Quick game or Career, or press a key to set a table yourself.';

ignoreStraySecondTaps(); // first, so that no other listener hears of such a tap
const [flash, buzzer, voice] = [new Flash(), new Buzzer(), new Voice()];
const keys = new Keys(onKey, (question) => voice.say(unit?.ask(question) ?? []));
let unit, tabs;
let unsaved = false;

function onKey(key, down) {
  buzzer.wake();
  if (down) voice.forget();
  if (down) welcome(false);
  unit?.move(key, down);
}

function welcome(shown) {
  if (find('#welcome:focus-within')) focusDisplay();
  find('#welcome').hidden = !shown;
  if (shown) voice.say([WELCOME]);
}

function play() {
  if (tabs) flash.load();
  find('#menu fieldset').disabled = false;
  unit.start(flash.files);
  welcome(unit.isUnused());
}

function stop(...message) {
  unit?.stop();
  buzzer.play(null);
  voice.forget();
  welcome(false);
  find('#words').textContent = '';
  onGlass(...message);
}

function wait() {
  find('#menu').close();
  find('#menu fieldset').disabled = true;
  stop('The game is open in another tab.', ['Play here', () => tabs.take()]);
}

// The runtime's own words go to the console, and the player gets plain ones.
function fail(words, error) {
  console.error(error);
  stop(words, ['Try again', () => location.reload()]);
}

function onNews({ tone, wait, files, frame, said }) {
  buzzer.play(tone, wait);
  if (frame) show(frame);
  voice.say(said);
  flash.change(files);
  unsaved ||= Object.keys(files).length > 0;
  if (unsaved && tabs) save();
}

function show(frame) {
  paint(find('canvas'), frame);
  find('#words').textContent = frame.on ? frame.words.join(', ') : OFF;
  Object.assign(keys, { off: !frame.on, betting: frame.betting, holdable: frame.holdable });
  onGlass(frame.on ? '' : OFF);
  if (frame.on) return;
  voice.forget();
  welcome(false);
}

// Until it works, this is tried again at every turn of the loop.
function save() {
  try {
    flash.keep();
    unsaved = false;
    notice('storage', '');
  } catch (error) {
    if (error instanceof ChangedElsewhere) tabs.giveUp();
    else notice('storage', error.name === 'QuotaExceededError' ? FULL : BLOCKED);
  }
}

function restore(files) {
  if (tabs) flash.keep(files);
  else flash.files = files;
  voice.forget();
  welcome(false);
  unit.start(flash.files);
}

async function start({ python, bundle }) {
  const inside = python.pyimport('holdem399.web.inside');
  unit = new Unit(inside, bundle.files['board.json'], onNews, (error) => fail(STOPPED, error));
  find('#reset').addEventListener('click', () => {
    keys.letGo();
    voice.forget();
    unit.reset();
  });
  for (const button of document.querySelectorAll('#welcome button')) {
    button.addEventListener('click', () => {
      buzzer.wake();
      welcome(false);
      unit.choose(button.textContent);
    });
  }
  try {
    flash.load();
    tabs = new Tabs({ play, wait });
  } catch {
    notice('storage', BLOCKED); // nothing is stored, so there is nothing to share with other tabs
  }
  fitMenu(python, { flash, replaced: new Replaced(tabs ? localStorage : {}), keys, restore });
  if (tabs) await tabs.ask();
  else play();
}

fitSheets();
loadFirmware()
  .then(start, (error) => fail(globalThis.WebAssembly ? NOT_ARRIVED : NO_WEBASSEMBLY, error))
  .catch((error) => fail(STOPPED, error))
  .finally(keepOffline); // a new release may be the cure for one that cannot start
