// Keeps one whole release in the browser, so that the page starts with no network.
// site.py puts RELEASE and FILES, each file's address and its hash, above this line.
const FAMILY = `holdem399 ${registration.scope} `; // other folders of a host have their own
const CACHE = FAMILY + RELEASE;
const PAGE = new URL('index.html', location).href;
const CARRIAGE_RETURN = 13;

// Its message is for the player.
class HostFault extends Error {
  constructor(address, fault) {
    super(`${new URL(address, location).pathname.split('/').pop()} ${fault}`);
  }
}

async function download(address) {
  const reply = await fetch(address, { cache: 'reload' }).catch(() => null);
  const content = reply?.ok && (await reply.blob().catch(() => null));
  if (!content) throw new HostFault(address, 'did not arrive');
  return content;
}

// An upload may change the line ends of a text file, which does it no harm.
async function checked(address, { sha256, isText }) {
  const content = await download(address);
  let bytes = new Uint8Array(await content.arrayBuffer());
  if (isText) bytes = bytes.filter((byte) => byte !== CARRIAGE_RETURN);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if (btoa(String.fromCharCode(...digest)) !== sha256) throw new HostFault(address, 'is altered');
  return [address, content];
}

// A file that is missing or from another release fails it, and nothing is kept.
async function fill() {
  const files = await Promise.all(Object.entries(FILES).map((file) => checked(...file)));
  // Some hosts add to a page, so it has no hash.
  const page = await (await download(PAGE)).text();
  if (!page.includes(RELEASE)) throw new HostFault(PAGE, 'is altered');
  files.push([PAGE, new Blob([page], { type: 'text/html' })]);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, content]) => cache.put(address, new Response(content))));
}

// Another app of the same host may empty every cache, and this worker is not installed again.
async function refill() {
  const kept = await Promise.all([PAGE, ...Object.keys(FILES)].map(fromCache));
  if (!kept.every(Boolean)) await fill();
}

// Tells the pages why they will not start offline, or '' if they will.
async function report(filling) {
  const reason = (error) => (error instanceof HostFault ? error.message : 'the storage is full');
  const trouble = await filling.then(() => '', reason);
  for (const page of await clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(registration.scope)) page.postMessage(trouble);
  }
  return filling;
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

function fromCache(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

async function answer(request) {
  const isPage = [PAGE, registration.scope].includes(request.url.split(/[?#]/)[0]);
  return (await fromCache(isPage ? PAGE : request)) ?? fetch(request);
}

// If a new release fails, the old one still plays, and the player need not hear of it.
addEventListener('install', (event) => event.waitUntil(registration.active ? fill() : report(fill())));
addEventListener('message', (event) => {
  event.waitUntil(event.data === 'take over' ? skipWaiting() : report(refill()));
});
addEventListener('activate', (event) => event.waitUntil(dropOthers()));
addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
