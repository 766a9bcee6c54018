// The three places for a message. Each may offer one button, as [its words, what it does].
export const find = (selector) => document.querySelector(selector);

// Where typing plays the game, and where the focus goes when what had it has gone.
export const focusDisplay = () => find('canvas').focus({ preventScroll: true });

function place(selector, refocus) {
  const [box, words, button] = ['', ' p', ' button'].map((part) => find(selector + part));
  return (text, [label, action] = []) => {
    if (words.textContent !== text) words.textContent = text; // or it would be read out again
    box.className = text ? 'showing' : '';
    if (!label && button === document.activeElement) refocus();
    Object.assign(button, { hidden: !label, textContent: label ?? '', onclick: action });
  };
}

export const onGlass = place('#status', focusDisplay);
export const inMenu = place('#answer', () => find('#answer').focus());

// Above the display, while play goes on. Of several, the first of these topics shows.
const aboveGlass = place('#notice', focusDisplay);
const notices = { storage: [''], release: [''], offline: [''] };

export function notice(topic, ...message) {
  if (notices[topic][0] === message[0]) return;
  notices[topic] = message;
  aboveGlass(...(Object.values(notices).find(([text]) => text) ?? ['']));
}
