// Installs worker.js, keeps its files whole, and moves to a new release once all of it has arrived.
import { notice } from './messages.js';

let touched = false;
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (touched = true));
let lastTrouble = '';

export function keepOffline() {
  if (!navigator.serviceWorker) return; // on a plain http host the page needs its server
  navigator.serviceWorker.onmessage = ({ data }) => tell(data);
  if (matchMedia('(display-mode: standalone)').matches) navigator.storage.persist?.();
  // On a home screen the page may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || look());
  look();
}

function tell(trouble) {
  if (trouble === lastTrouble) return;
  lastTrouble = trouble;
  const close = ['OK', () => notice('offline', '')];
  if (trouble) notice('offline', `It will not play offline: ${trouble}.`, close);
  else notice('offline', '');
}

async function look() {
  const registration = await navigator.serviceWorker.register('worker.js').catch((error) => {
    // Any other error means that site data is blocked, which has a notice of its own.
    if (error instanceof TypeError) tell('worker.js did not arrive');
  });
  if (!registration) return;
  // The first worker has no release to replace.
  registration.onupdatefound = () => registration.active && follow(registration);
  if (!registration.active) return;
  follow(registration);
  await registration.update().catch(() => 'offline');
  if (!registration.installing && !registration.waiting) refill(registration);
}

function refill(registration) {
  registration.active?.postMessage('refill');
}

// A worker waits to be told, so that no release is swapped under a page that is still loading.
function follow(registration) {
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return;
  worker.onstatechange = () => {
    if (worker.state === 'installed') worker.postMessage('take over');
    if (worker.state === 'redundant') refill(registration);
    if (worker.state !== 'activated') return;
    if (touched) notice('release', 'A new release is ready.', ['Start it', () => location.reload()]);
    else location.reload();
  };
  worker.onstatechange();
}
