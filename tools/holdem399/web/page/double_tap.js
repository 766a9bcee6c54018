// The first tap of a double tap may open or close a sheet, and put another button under the
// finger. The second tap was not meant for that one, so it does nothing.
const SOON_MS = 600;
const NEAR_PX = 30;

export function ignoreStraySecondTaps() {
  let first = null;
  let stray = false;
  const control = ({ target }) => target.closest('button, summary, a, select');
  const swallow = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = (type, act) => addEventListener(type, act, { capture: true });

  listen('pointerdown', (event) => {
    stray =
      first !== null &&
      performance.now() - first.at < SOON_MS &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < NEAR_PX &&
      (control(event) !== first.control || first.words !== first.control?.textContent);
    if (stray) swallow(event);
  });
  listen('mousedown', (event) => stray && swallow(event)); // it would move the focus
  listen('click', (event) => {
    if (!event.detail) return; // from the keyboard
    if (stray) {
      stray = false;
      return swallow(event);
    }
    const tapped = control(event);
    const [at, x, y] = [performance.now(), event.clientX, event.clientY];
    // The unit's own keys never move.
    first = tapped?.dataset.key ? null : { at, x, y, control: tapped, words: tapped?.textContent };
  });
}
