// The keys. Any number of fingers, the mouse and the keyboard may hold them at once.
const LETTERS = {
  d: 'DEAL',
  enter: 'DEAL',
  ' ': 'DEAL',
  v: 'REVIEW',
  n: 'REVIEW',
  f: 'FOLD',
  c: 'CALL',
  r: 'RAISE',
  m: 'MUTE',
  p: 'POWER',
};

export function fitKeys(legends, onMove) {
  const buttons = new Map(Object.entries(legends).map(([key, text]) => [key, button(key, text)]));
  const holders = new Map(); // the key that each finger, typed key or latch is holding

  function set(holder, key) {
    const before = new Set(holders.values());
    if (key) holders.set(holder, key);
    else holders.delete(holder);
    const after = new Set(holders.values());
    for (const [name, element] of buttons) {
      if (before.has(name) === after.has(name)) continue;
      element.classList.toggle('down', after.has(name));
      onMove(name, after.has(name));
    }
  }

  for (const [key, element] of buttons) {
    element.addEventListener('pointerdown', (event) => {
      if (event.button) return;
      element.setPointerCapture(event.pointerId);
      set(event.pointerId, key);
      set(`latch ${key}`, event.shiftKey && !holders.has(`latch ${key}`) && key);
    });
    element.addEventListener('lostpointercapture', (event) => set(event.pointerId));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('click', (event) => {
      if (event.detail || event.pointerType) return;
      set('assistive', key); // a screen reader sends the click alone
      set('assistive');
    });
  }
  // A clicked key must not take the focus, or Enter would press it instead of DEAL.
  document.querySelector('#unit').addEventListener('mousedown', (event) => event.preventDefault());

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? event.key.toLowerCase();
    const focused = ['enter', ' '].includes(typed) && event.target.closest('button');
    const key = focused ? focused.parentElement.dataset.key : (LETTERS[typed] ?? typed);
    if (!buttons.has(key)) return;
    event.preventDefault();
    set(`typed ${event.code}`, key);
  });
  addEventListener('keyup', (event) => set(`typed ${event.code}`));
  addEventListener('blur', () => [...holders.keys()].forEach((holder) => set(holder)));
}

function button(key, legend) {
  const element = document.createElement('button');
  const names = key === 'POWER' ? [legend] : legend.split('/');
  const others = names.filter((name) => name !== key);
  const main = names.includes(key) ? key : others.shift();
  element.type = 'button';
  element.setAttribute('aria-label', names.join(', '));
  element.appendChild(document.createElement('b')).textContent = main;
  element.appendChild(document.createElement('small')).textContent = others.join(' · ');
  document.querySelector(`[data-key="${key}"]`).append(element);
  return element;
}
