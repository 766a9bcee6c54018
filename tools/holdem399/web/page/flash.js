// The flash, in this browser's storage: an entry for each file.
const PREFIX = 'holdem399:';

export function readFlash() {
  const ours = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
  return Object.fromEntries(ours.map(([name, hex]) => [name.slice(PREFIX.length), hex]));
}

export function writeFlash(changes) {
  for (const [path, hex] of Object.entries(changes)) {
    if (hex === null) localStorage.removeItem(PREFIX + path);
    else localStorage.setItem(PREFIX + path, hex);
  }
}

// Two tabs would overwrite each other's game, so the second waits until the first is closed.
export function ownFlash(whileWaiting) {
  if (!navigator.locks) return null; // there are none on a plain http host
  const timer = setTimeout(whileWaiting, 500);
  return new Promise((owned) =>
    navigator.locks.request(PREFIX, () => {
      clearTimeout(timer);
      owned();
      return new Promise(() => {});
    }),
  );
}
