// What each key of a keyboard stands for. docs/browser.md has the table.
const KEYS = {
  d: 'DEAL',
  b: 'DEAL',
  enter: 'DEAL',
  ' ': 'DEAL',
  v: 'REVIEW',
  n: 'REVIEW',
  f: 'FOLD',
  c: 'CALL',
  r: 'RAISE',
  m: 'MUTE',
  o: 'POWER',
};
// START, LIMIT, AMOUNT and POT. One who types P to hear the pot must not raise by it.
const UNLESS_BETTING = { s: 'DEAL', l: 'FOLD', a: 'CALL', p: 'RAISE' };
// The five keys after 7, far from any that bets.
const QUESTIONS = { 8: 'cards', 9: 'board', 0: 'pot', '-': 'stacks', '=': 'screen' };
const BY_PLACE = { Minus: '-', Equal: '=' };

// Digits go by their place, and so do the letters of an alphabet that is not Latin.
export function character({ key, code }) {
  const place = /^([ -~]|Enter)$/.test(key) ? /^(?:Digit|Numpad)(\d)$/ : /^(?:Digit|Numpad|Key)(.)$/;
  return (BY_PLACE[code] ?? code.match(place)?.[1] ?? key).toLowerCase();
}

export function keyFor(typed, betting) {
  return KEYS[typed] || (!betting && UNLESS_BETTING[typed]) || typed;
}

export function questionFor(typed) {
  return QUESTIONS[typed];
}
