// The menu: hands and backups out as files, a backup in, and the units that one has replaced.
import { ChangedElsewhere } from './flash.js';
import { toHex } from './hex.js';
import { find, focusDisplay, inMenu } from './messages.js';

const NEW_GAME_MS = 3300;
const NO_ROOM = "this browser's storage is full, with no room to keep both units";
const WHEN = { dateStyle: 'medium', timeStyle: 'short' };

export function fitMenu(python, { flash, replaced, keys, restore }) {
  const files = () => python.pyimport('holdem399.web.files'); // not needed for a start
  const onClick = (selector, action) => find(selector).addEventListener('click', guarded(action));

  function download(answer) {
    const { name, text, said } = JSON.parse(answer);
    if (text) {
      const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    inMenu(said);
  }

  const refuse = (name, reason) => inMenu(`${name} was not restored: ${reason}. Nothing changed.`);

  async function offer(file) {
    const content = await file.slice(0, files().READ_AT_MOST).arrayBuffer().catch(() => null);
    if (!content) return refuse(file.name, 'it could not be read');
    const answer = JSON.parse(files().restore(toHex(new Uint8Array(content))));
    if (answer.refusal) return refuse(file.name, answer.refusal);
    const asked = `${file.name} holds ${answer.said}. It replaces all that is here.`;
    const replace = guarded(() => swapIn(answer.restored, file.name));
    inMenu([asked, ...(answer.warnings ?? [])].join('\n'), ['Replace it all', replace]);
    find('#answer').focus();
  }

  // What is here now may be the only copy of a career, so it is kept, or nothing changes.
  function swapIn(restored, name, then = () => {}) {
    const holds = files().summary(JSON.stringify(flash.files));
    try {
      if (holds) replaced.keepThrough(flash.files, holds, () => restore(restored));
      else restore(restored);
    } catch (error) {
      if (error instanceof ChangedElsewhere) return refuse(name, 'another tab has the game');
      if (error.name === 'QuotaExceededError') return refuse(name, NO_ROOM);
      throw error;
    }
    then();
    const kept = ` What was here, ${holds}, is kept in this menu under Replaced units.`;
    inMenu(`Restored from ${name}.${holds ? kept : ''}`);
    listReplaced();
  }

  function listReplaced() {
    const options = replaced.all().map(({ name, time, holds }) => {
      return new Option(`${time.toLocaleString([], WHEN)}: ${holds}`, name);
    });
    if (!options.length && find('#replaced:focus-within')) find('#answer').focus();
    find('#replaced select').replaceChildren(...options);
    find('#replaced').hidden = !options.length;
  }

  const chosen = () => replaced.all().find(({ name }) => name === find('#replaced select').value);

  function askToDelete({ name, holds }) {
    const remove = () => {
      replaced.remove(name);
      inMenu('Deleted.');
      listReplaced();
    };
    const asked = `That unit holds ${holds}. Unless you have saved it, this is its only copy.`;
    inMenu(asked, ['Delete it for good', remove]);
    find('#answer').focus();
  }

  for (const { dataset } of document.querySelectorAll('[data-format]')) {
    onClick(`[data-format="${dataset.format}"]`, () =>
      download(files().hands(JSON.stringify(flash.files), dataset.format)),
    );
  }
  onClick('#back-up', () => download(files().back_up(JSON.stringify(flash.files))));
  onClick('#restore', () => find('#menu input').click());
  find('#menu input').addEventListener('change', async ({ target }) => {
    if (target.files.length) await guarded(offer)(target.files[0]);
    target.value = ''; // or the same file could not be chosen twice
  });
  onClick('#new-game', () => {
    find('#menu').close();
    focusDisplay();
    keys.holdFor('REVIEW', NEW_GAME_MS);
  });
  onClick('#put-back', () => {
    const unit = chosen();
    swapIn(unit.files, 'the replaced unit', () => replaced.remove(unit.name));
  });
  onClick('#save-replaced', () => download(files().back_up(JSON.stringify(chosen().files))));
  onClick('#delete-replaced', () => askToDelete(chosen()));
  onClick('[data-opens=menu]', listReplaced); // another tab may have changed them
  listReplaced();
}

// The runtime's own words for a failure go to the console, and the player gets plain ones.
function guarded(action) {
  return async (...values) => {
    try {
      await action(...values);
    } catch (error) {
      console.error(error);
      inMenu('That did not work, through a fault of the game. Nothing is lost.');
    }
  };
}
